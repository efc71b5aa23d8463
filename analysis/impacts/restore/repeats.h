#pragma once

#include "analysis/impacts/restore/restore.h"

namespace tactus::impacts {

/// Video that was converted to a higher rate shows some frames twice, and a tracker that loses its
/// object may hold the last position. Either way the object seems to stop dead and go on. Such rows
/// become gaps, and the others move to the clock that makes the motion smoothest.
RestoredTrack withoutRepeats(const Track& track, const Progress& progress);

}  // namespace tactus::impacts
