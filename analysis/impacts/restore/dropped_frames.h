#pragma once

#include "analysis/impacts/restore/restore.h"

namespace tactus::impacts {

/// Where a frame was dropped and the clock does not say so, the object takes two steps in one. If
/// that follows a pattern, the clock is evened out. Otherwise the times go into the history.
void allowForDroppedFrames(RestoredTrack& restored, const Progress& progress);

}  // namespace tactus::impacts
