#pragma once

#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/track.h"

namespace tactus::impacts {

/// Where two tracks on one clock each leap to where the other was heading, a tracker has mixed up
/// their labels. Exchanges them from there on, and returns for each track the times of its swaps.
std::vector<std::vector<double>> undoSwaps(std::vector<Track>& tracks, const Progress& progress);

}  // namespace tactus::impacts
