#pragma once

#include <string>
#include <vector>

#include "analysis/sound/impulses/shared_sound.h"
#include "analysis/sound/links/alignment.h"

namespace tactus::sound {

/// An instant on one recording's own clock.
struct Moment {
    std::size_t recording = 0;
    double time = 0;
};

/// A user's change to the shared sounds. All but Add apply to the sound that arrives near `at`.
struct Correction {
    enum class Kind : char {
        Add,   ///< the sound near `at`, and whatever matches it in the other recordings
        Move,  ///< its arrival in `to.recording` is near `to.time`
        Drop,
        Note,
    };

    Kind kind = Kind::Add;
    Moment at;
    Moment to;
    std::string note;
};

/// Applies the corrections in order, and returns the indices of those that named no sound.
std::vector<std::size_t> applyCorrections(std::vector<Sighting>& sightings,
                                          const std::vector<Correction>& corrections,
                                          const Recordings& recordings, const Alignment& alignment);

}  // namespace tactus::sound
