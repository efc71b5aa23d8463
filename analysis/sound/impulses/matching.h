#pragma once

#include <vector>

#include "analysis/sound/impulses/shared_sound.h"
#include "analysis/sound/waveform/alignment.h"

namespace tactus::sound {

/// A recording whose impulses line up with those of a group, but are other sounds.
struct Stranger {
    std::size_t recording = 0;
    double likeness = 0;
    double likenessAmongOthers = 0;
};

/// Below this likeness to a group whose members agree, a sound is another sound.
inline constexpr double sameSoundLikeness = 0.85;

/// How far an impulse must rise, unless the user says otherwise.
inline constexpr double usualThresholdDb = 9;

struct MatchedImpulses {
    std::vector<Sighting> sightings;  ///< each in two recordings or more
    std::vector<Stranger> strangers;
};

/// Matches the impulses that rise by `thresholdDb` across all recordings.
MatchedImpulses matchAcrossRecordings(const Recordings& recordings,
                                      const WaveformAlignment& alignment, double thresholdDb,
                                      const Progress& progress);

/// Clocks from lasting sound and, where that links nothing, from the sightings.
Clocks roughClocks(const WaveformAlignment& alignment, const std::vector<Sighting>& sightings,
                   std::size_t root);

/// Looks for a sound in each recording of its group that lacks it, near where it is due, and adds
/// what is at least this much like it.
void completeSighting(Sighting& sighting, const Recordings& recordings, const Clocks& clocks,
                      double leastLikeness);

}  // namespace tactus::sound
