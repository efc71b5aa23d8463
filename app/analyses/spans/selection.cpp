#include "app/analyses/spans/selection.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace tactus::app {

SpanSelection::SpanSelection(const SpansResult& result, const layout::Key& selected) {
    const contacts::Script& script = result.script;
    for (const contacts::Probe& probe : result.probes->all) {
        lanes.push_back(probe.pairing);
    }
    for (const contacts::Span& one : script.spans) {
        if (std::ranges::find(lanes, one.pairing) == lanes.end()) {
            lanes.push_back(one.pairing);
        }
    }
    std::ranges::stable_sort(std::span(lanes).subspan(result.probes->all.size()), {},
                             &contacts::Pairing::effector);
    std::vector<std::size_t> counts(lanes.size());
    for (const contacts::Span& one : script.spans) {
        const std::size_t own = std::ranges::find(lanes, one.pairing) - lanes.begin();
        spanKeys.push_back(fmt::format("span:{}:{}", one.pairing.name(), counts[own]++));
        spanLanes.push_back(own);
        if (spanKeys.back() == selected) {
            span = spanKeys.size() - 1;
        }
    }
    for (std::size_t index = 0; index < script.audit.size(); ++index) {
        if (findingKey(index) == selected) {
            finding = index;
            span = script.audit[index].span;
        }
    }
    const auto track = std::ranges::find(lanes, selected, trackKey);
    lane = span                   ? spanLanes[*span]
           : track != lanes.end() ? track - lanes.begin()
           : spanLanes.empty()    ? 0
                                  : std::ranges::min(spanLanes);
}

layout::Key findingKey(std::size_t index) {
    return fmt::format("finding:{}", index);
}

layout::Key trackKey(const contacts::Pairing& pairing) {
    return fmt::format("track:{}", pairing.name());
}

}  // namespace tactus::app
