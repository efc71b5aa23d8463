#pragma once

#include <memory>
#include <vector>

#include "app/analyses/spans/selection.h"

namespace tactus::app {

layout::Layout layOutSpans(const std::shared_ptr<const SpansResult>& result,
                           const layout::View& view, const Progress& progress);

// Its parts.
std::vector<layout::Table> spanTables(const std::shared_ptr<const SpansResult>& result,
                                      const SpanSelection& selection);
std::vector<layout::Figure> distanceTrackFigures(const SpansResult& result,
                                                 const SpanSelection& selection);
std::vector<layout::Figure> takeTimeFigures(const SpansResult& result,
                                            const SpanSelection& selection);
std::vector<layout::Figure> takeSceneFigures(const std::shared_ptr<const SpansResult>& result,
                                             const SpanSelection& selection);
std::vector<layout::Action> spanActions(const SpansResult& result, const SpanSelection& selection);
/// The two ends of a span, to drag along the time axis.
std::vector<layout::Handle> endHandles(const contacts::Span& span, Range whole);

}  // namespace tactus::app
