#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "analysis/impacts/result.h"

namespace tactus::impacts {

/// The mean weighted by inverse variance. Where the values scatter more than their own sigmas
/// allow, its sigma includes the variance between them, as DerSimonian and Laird estimate that.
Estimate weightedMean(std::span<const Estimate> estimates);

struct FlightAcceleration {
    Vector3 mean = Vector3::Constant(missing);
    double sigma = missing;  ///< of its size
    /// By how much single flights differ from it, where that is clearly more than their own sigmas.
    double scatter = 0;
};

/// The weighted mean over the flights among `regimes`, less those far from the usual one.
FlightAcceleration flightAccelerationOf(std::span<const Regime> regimes);

/// One summary for each track.
std::vector<TrackSummary> summariesOf(const ImpactResult& result, std::size_t trackCount);

/// Metres for each unit of the tracks, from a length that is known in both.
Estimate scaleFromLength(double inUnits, double inMetres, double noise);

/// The same from taking the acceleration in flight for `gravity`, in m/s². Missing without a
/// flight.
Estimate scaleFromGravity(std::span<const Regime> regimes, double gravity);

}  // namespace tactus::impacts
