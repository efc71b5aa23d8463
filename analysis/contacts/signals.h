#pragma once

#include <cstddef>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/vector.h"

// Small tools for the sampled signals of a take.
namespace tactus::contacts {

/// The rows from `begin` up to, but without, `end`.
struct Rows {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] bool empty() const { return end <= begin; }
    [[nodiscard]] std::size_t size() const { return end - begin; }
    [[nodiscard]] std::size_t last() const { return end - 1; }
    /// The times of its first and its last row.
    [[nodiscard]] Range timeOn(const Series& t) const { return {t[begin], t[last()]}; }
};

/// The rows whose times lie in a range, allowing for times that were rounded in a file.
Rows rowsWithin(const Series& t, Range range);

/// The longest runs of `rows` in which `holds(row)`.
template <class Predicate>
std::vector<Rows> runsWhere(Rows rows, const Predicate& holds) {
    std::vector<Rows> runs;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        if (!holds(row)) {
            continue;
        }
        if (runs.empty() || runs.back().end != row) {
            runs.push_back({row, row});
        }
        ++runs.back().end;
    }
    return runs;
}

/// Joins the runs that are less than `seconds` apart.
std::vector<Rows> withGapsClosed(const std::vector<Rows>& runs, const Series& t, double seconds);

/// The step between rows that keeps a statistic of `count` rows quick, yet precise.
std::size_t surveyStride(std::size_t count);

/// The standard deviation of white noise, from fourth differences, which smooth motion hardly has.
double noiseOf(const Series& values);

/// A point's smoothed height and its velocity. Both are missing in a gap.
struct Motion {
    std::vector<float> height;
    std::vector<Eigen::Vector3f> velocity;
};

/// Bridges short gaps, and smooths with a Gaussian of 10 ms, or more where the noise needs it.
Motion motionOf(const Track& track, double step, const Progress& progress);

}  // namespace tactus::contacts
