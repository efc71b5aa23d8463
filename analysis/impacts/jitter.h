#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "analysis/impacts/fit/kink.h"

// A tracker's errors, judged from a few neighbouring samples so that no pass over a long track is
// needed.
namespace tactus::impacts {

/// Up to `count` seen rows, spread evenly over `rows`.
std::vector<std::size_t> spreadRows(const Track& track, Rows rows, std::size_t count);

/// The last decimal place that the positions are written to, such as 1 for whole pixels.
double resolutionOf(const Track& track);

/// The mean of those squared errors that no kink or glitch has spoilt: the ones below `trimRatio`
/// times that mean. Most may be spoilt. Reorders the values, of which there must be some.
double quietMean(std::span<double> squares, double trimRatio);

/// How far a sample lies from the parabola through its three neighbours on one side, scaled to
/// the noise of one sample. Missing when that side has too few.
Vector3 predictionError(const Track& track, std::size_t row, std::ptrdiff_t direction);

/// The standard deviation of a coordinate about the parabola through the three samples before it.
/// It is never below the rounding of the positions.
double jitterOf(const Track& track);

/// Whether neither the samples before a seen row nor those after it lead there. Next to a kink,
/// one side always does.
bool isSpike(const Track& track, std::size_t row, double jitter);

}  // namespace tactus::impacts
