#pragma once

#include <optional>
#include <vector>

#include "analysis/layout/layout.h"
#include "app/analyses/spans/result.h"

namespace tactus::app {

/// The keys of a script's parts, and what the selected key stands for.
struct SpanSelection {
    SpanSelection(const SpansResult& result, const layout::Key& selected);

    /// Every probe's pairing in their order, then those that only spans have.
    std::vector<contacts::Pairing> lanes;
    /// By span. A key counts within its lane, so it holds while a span's ends are dragged.
    std::vector<layout::Key> spanKeys;
    std::vector<std::size_t> spanLanes;

    std::optional<std::size_t> span;  ///< selected, or the subject of the selected finding
    std::optional<std::size_t> finding;
    std::size_t lane = 0;  ///< the selection's; else the first that has a span
};

layout::Key findingKey(std::size_t index);
layout::Key trackKey(const contacts::Pairing& pairing);

}  // namespace tactus::app
