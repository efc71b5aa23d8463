#pragma once

#include <vector>

#include "analysis/sound/waveform/follow.h"

namespace tactus::sound {

/// A jump of the delay: a cut in one recording, an insertion in the other, or another source.
struct Step {
    /// The room's response between the two microphones, after the jump against before it. It stays
    /// the same only if neither they nor the source have moved.
    enum class Room : char { Unknown, Same, Different };

    double timeInA = 0;  ///< the last instant of the old delay
    double timeInB = 0;
    double size = 0;  ///< the lag after minus the lag before
    double timeSigma = 0;
    double sizeSigma = 0;
    Room room = Room::Unknown;
};

/// The place and size of each jump between the pieces of a steady track.
std::vector<Step> locateSteps(const Recording& a, const Recording& b, const WaveformTrack& track,
                              const Progress& progress);

}  // namespace tactus::sound
