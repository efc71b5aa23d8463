#pragma once

#include <vector>

#include "analysis/sound/clock.h"
#include "analysis/sound/recording.h"

namespace tactus::sound {

/// How alike two recordings are where they are quietest. Two microphones hear different noise and
/// different echoes there. A copy has those of its original, as well as its codec keeps anything.
struct NoiseLikeness {
    RecordingPair pair;
    double coherence = 0;
    double limit = 0;  ///< above it, one is a copy of the other

    [[nodiscard]] bool isCopy() const { return coherence > limit; }
};

/// For each pair that overlaps on these clocks.
std::vector<NoiseLikeness> compareBackgrounds(const Recordings& recordings, const Clocks& clocks,
                                              const Progress& progress);

}  // namespace tactus::sound
