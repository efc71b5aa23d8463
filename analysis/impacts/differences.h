#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "analysis/impacts/scan.h"

// The two published detectors. Both work on central differences of a track whose gaps are
// bridged by straight lines.
namespace tactus::impacts {

/// v1: the velocity along `axis` changes sign or, without one, falling turns into rising along y.
std::unique_ptr<TrackScan> scanReversals(const Track& track, std::optional<std::size_t> axis,
                                         bool yDown, const Progress& progress);

/// v2: peaks of the acceleration's norm, in robust standard deviations above its median.
std::unique_ptr<TrackScan> scanImpulseNorm(const Track& track, std::size_t window, std::size_t skip,
                                           const Progress& progress);

}  // namespace tactus::impacts
