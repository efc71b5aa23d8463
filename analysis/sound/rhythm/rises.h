#pragma once

#include "analysis/sound/recording.h"

// Microphones that stand apart hear different waveforms, but sounds begin for them together.
namespace tactus::sound {

/// The heightOver() the background in `count` frames, `pace` apart. `first` may be a fraction.
BandFrames heightsOf(const Recording& recording, double first, Eigen::Index count, double pace = 1);

/// Column i is the highest of the `memory` columns from i on.
BandFrames runningMaximum(BandFrames heights, Eigen::Index memory);

/// Fills some frames of the recording's rises, from its levels: the spectral flux, taken against
/// the highest of the past so that echoes and flutter count for little.
void measureRises(Recording& recording, Eigen::Index first, Eigen::Index count);

/// The rises of the same frames as heightsOf(), less their mean over the window around each.
BandFrames risesOf(const Recording& recording, double first, Eigen::Index count, double pace = 1);

/// The same for the window around a time.
BandFrames risesOfWindow(const Recording& recording, double middle, double pace = 1);

}  // namespace tactus::sound
