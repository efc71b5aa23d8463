#pragma once

#include "app/analyses/spans/selection.h"

// The plots that distance tracks and takes share. `probe` is an index into the probes.
namespace tactus::app {

/// A lane for each effector, then the weight, the inversions and the audit's findings.
layout::Plot timelinePlot(const SpansResult& result, const SpanSelection& selection);

/// The distance over time, with its band. Both edges can be dragged.
layout::Plot distancePlot(const SpansResult& result, std::size_t probe);

/// How long each distance lasts, with the same band and edges.
layout::Plot histogramPlot(const SpansResult& result, std::size_t probe);

}  // namespace tactus::app
