#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/impacts/fit/kink.h"

namespace tactus::impacts {

/// The row whose time is closest to `when`. The clock must not be empty.
inline std::size_t nearestRow(const Series& t, double when) {
    const auto row =
        static_cast<std::size_t>(std::lower_bound(t.begin(), t.end() - 1, when) - t.begin());
    return row > 0 && when - t[row - 1] < t[row] - when ? row - 1 : row;
}

inline Rows rowsDuring(const Series& t, Range time) {
    const double* first = std::lower_bound(t.begin(), t.end(), time.from);
    const double* end = std::upper_bound(first, t.end(), time.to);
    return {.first = static_cast<std::size_t>(first - t.begin()),
            .end = static_cast<std::size_t>(end - t.begin())};
}

inline Vector3 stepTo(const Track& track, std::size_t row) {
    return positionAt(track, row) - positionAt(track, row - 1);
}

inline Track withGapsAt(Track track, const std::vector<std::size_t>& rows) {
    if (rows.empty()) {
        return track;
    }
    for (Series& axis : track.axes) {
        std::vector<double> values(axis.begin(), axis.end());
        for (const std::size_t row : rows) {
            values[row] = missing;
        }
        axis = std::move(values);
    }
    return track;
}

/// `valueAt` of every row below `count`.
template <class ValueAt>
auto valuesOfRows(std::size_t count, const Progress& progress, const ValueAt& valueAt) {
    constexpr std::size_t blockRows = 1U << 16U;  // a few milliseconds of work
    std::vector<decltype(valueAt(count))> values(count);
    forEachInBlocks(count, blockRows, progress,
                    [&](std::size_t row) { values[row] = valueAt(row); });
    return values;
}

}  // namespace tactus::impacts
