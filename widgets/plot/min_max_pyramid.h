#pragma once

#include <vector>

#include "analysis/core/series.h"

namespace tactus::widgets {

/// A range that holds nothing yet. widen() grows it.
inline constexpr Range noRange{.from = Range().to, .to = Range().from};

inline bool isEmpty(Range range) {
    return !(range.from <= range.to);
}

/// Grows a range to hold another. Missing values change nothing.
inline void widen(Range& range, Range by) {
    range.from = by.from < range.from ? by.from : range.from;
    range.to = by.to > range.to ? by.to : range.to;
}

/// The least and greatest value of any stretch of a series, in logarithmic time.
class MinMaxPyramid {
public:
    explicit MinMaxPyramid(Series values);

    /// Of the samples from `first` up to `last`, exclusive. Empty when all are missing.
    [[nodiscard]] Range extremes(std::size_t first, std::size_t last) const;
    [[nodiscard]] Range extremes() const { return extremes(0, values_.size()); }

private:
    void include(Range& range, std::size_t level, std::size_t first, std::size_t last) const;

    Series values_;
    std::vector<std::vector<Range>> levels_;
};

}  // namespace tactus::widgets
