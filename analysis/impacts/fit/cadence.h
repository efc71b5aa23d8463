#pragma once

#include "analysis/core/progress.h"
#include "analysis/core/track.h"

namespace tactus::impacts::fit {

/// Video that was converted to another frame rate repeats or drops a frame at regular intervals,
/// so the object seems to stutter. Returns the track on the clock that makes its motion even, with
/// repeated frames as gaps. A track without such a cadence is returned as it is.
Track withoutCadence(const Track& track, const Progress& progress);

}  // namespace tactus::impacts::fit
