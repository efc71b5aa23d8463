#pragma once

#include <cstddef>
#include <vector>

#include "analysis/core/track.h"

namespace tactus::impacts {

/// A running median of 2h + 1 samples leaves a rising or falling coordinate as it is, and puts h +
/// 1 equal values in place of each turning point. Returns the rows of those plateaus, rising, if
/// the track has them in place of sharp turns.
std::vector<std::size_t> rowsClippedByMedian(const Track& track);

}  // namespace tactus::impacts
