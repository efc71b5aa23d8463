#pragma once

#include <vector>

#include "analysis/sound/impulses/shared_sound.h"
#include "analysis/sound/links/alignment.h"

namespace tactus::sound {

/// From this likeness on, two recordings hold the same waveform.
inline constexpr double sameSoundLikeness = 0.85;

/// How far an impulse must rise, unless the user says otherwise.
inline constexpr double usualThresholdDb = 9;

/// The impulses that rise by `thresholdDb` and that two recordings or more share: those that come
/// when the alignment expects them, and those that have the same waveform.
std::vector<Sighting> matchAcrossRecordings(const Recordings& recordings,
                                            const Alignment& alignment, double thresholdDb,
                                            const Progress& progress);

/// Clocks from the links and, where there are none, from the sightings.
Clocks roughClocks(const Alignment& alignment, const std::vector<Sighting>& sightings,
                   std::size_t root);

/// Looks for a sound in each recording of its group that lacks it, near where it is due.
/// `regardless` adds the best match even if neither its waveform nor its rise convinces.
void completeSighting(Sighting& sighting, const Recordings& recordings, const Clocks& clocks,
                      bool regardless);

}  // namespace tactus::sound
