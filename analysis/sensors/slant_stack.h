#pragma once

#include <optional>
#include <vector>

#include "analysis/core/correlation.h"
#include "analysis/core/progress.h"
#include "analysis/core/series.h"

namespace tactus::sensors {

/// One stretch of each sensor's trace, all of one length.
using Gather = std::vector<std::vector<float>>;

/// How alike the sensors are along each straight line. A line is named by its moveout: how many
/// values later it reaches the sensor at place 1 than the one at place 0.
struct SlantStack {
    static constexpr double step = 0.5;

    double firstMoveout = 0;
    std::vector<float> coherence;  ///< the mean correlation of pairs of sensors
    /// The moveout at which the pairs agree best if any sensor may be reversed.
    double bestOfAnySign = 0;

    [[nodiscard]] double moveoutAt(double index) const { return firstMoveout + (step * index); }
    /// Local maxima whose moveout has a magnitude in `allowed`, highest first. Only those with
    /// at least half of the highest one's coherence.
    [[nodiscard]] std::vector<Peak> peaks(Range allowed) const;
};

/// `places` run from 0 to 1 along the array. Moveouts reach to ± `reach`. With a period, delays
/// count modulo it, as they do for a drive that has always been running.
SlantStack slantStack(const Gather& gather, const std::vector<double>& places, double reach,
                      std::optional<double> period, const Progress& progress);

/// The period, in values, of a signal that repeats from the start of the gather to its end.
std::optional<double> periodOf(const Gather& gather);

/// The sum of squares.
double energyOf(std::span<const float> values);

}  // namespace tactus::sensors
