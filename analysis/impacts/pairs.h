#pragma once

#include <vector>

#include "analysis/core/progress.h"
#include "analysis/impacts/scan.h"

namespace tactus::impacts {

/// The jumps of each track, in order of time.
using JumpsByTrack = std::vector<std::vector<Jump>>;

/// One event for each collision of two tracks, fully measured, and one Impact, not yet measured,
/// for each jump that is left. Only jumps close in time are compared. The result is in order of
/// time.
std::vector<Event> pairUp(const JumpsByTrack& jumps, const SceneScan& scans,
                          const SceneFacts& facts, const Progress& progress);

}  // namespace tactus::impacts
