#pragma once

#include <algorithm>
#include <cmath>

#include "analysis/layout/figure.h"
#include "widgets/plot/min_max_pyramid.h"

// A trace's samples in the coordinates of its plot.
namespace tactus::widgets {

inline double xAt(const layout::Trace& trace, std::size_t index) {
    return trace.x.empty() ? trace.x0 + (static_cast<double>(index) * trace.dx) : trace.x[index];
}

inline double drawnY(const layout::Trace& trace, double value) {
    return trace.offset + (trace.gain * value);
}

inline Range drawnY(const layout::Trace& trace, Range values) {
    if (isEmpty(values)) {
        return noRange;
    }
    const double from = drawnY(trace, values.from);
    const double to = drawnY(trace, values.to);
    return {std::min(from, to), std::max(from, to)};
}

inline std::size_t firstIndexFrom(const Series& rising, double value) {
    return static_cast<std::size_t>(std::ranges::lower_bound(rising, value) - rising.begin());
}

/// The first sample at or after x; the number of samples when there is none.
inline std::size_t firstIndexFrom(const layout::Trace& trace, double x) {
    if (!trace.x.empty()) {
        return firstIndexFrom(trace.x, x);
    }
    const double index = std::ceil((x - trace.x0) / trace.dx);
    return index > 0 ? static_cast<std::size_t>(std::min(index, double(trace.y.size()))) : 0;
}

/// For a trace that has samples.
inline std::size_t nearestIndex(const layout::Trace& trace, double x) {
    const std::size_t after = std::min(firstIndexFrom(trace, x), trace.y.size() - 1);
    return after > 0 && x - xAt(trace, after - 1) < xAt(trace, after) - x ? after - 1 : after;
}

}  // namespace tactus::widgets
