#pragma once

#include <cstddef>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/track.h"

namespace tactus::impacts {

/// The rows, rising, that lie on straight lines between measured ones: gaps that were filled, or
/// the frames between key frames. They show by being straighter than the track's noise allows.
std::vector<std::size_t> interpolatedRows(const Track& track, const Progress& progress);

}  // namespace tactus::impacts
