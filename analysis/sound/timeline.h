#pragma once

#include <optional>
#include <vector>

#include "analysis/sound/impulses/corrections.h"
#include "analysis/sound/impulses/matching.h"

namespace tactus::sound {

struct TimelineSettings {
    std::optional<std::size_t> reference;  ///< by default the clearest of the largest group
    Range range;                           ///< of the timeline; sounds outside it are left out
    std::vector<Correction> corrections;
};

/// All recordings on one time axis, the unedited clock of the reference, and the sounds on it.
struct Timeline {
    std::size_t reference = 0;
    Clocks clocks;
    Clocks clocksFromFirst;           ///< the same, with the first recording as the root
    std::vector<SharedSound> sounds;  ///< in time order, those of the reference's group first
    std::vector<std::size_t> unappliedCorrections;

    /// Whether a recording is in the reference's group.
    [[nodiscard]] bool holds(std::size_t recording) const {
        return clocks[recording].root == reference;
    }
    /// When a sound arrives at the root of its group or, failing that, at its first recording.
    [[nodiscard]] double timeOf(const SharedSound& sound) const;
};

/// A lasting waveform places a recording where there is one; then the first impulse that it shares,
/// if that has the same waveform; and else the rhythm does.
Timeline buildTimeline(const Recordings& recordings, const Alignment& alignment,
                       std::vector<Sighting> sightings, const TimelineSettings& settings,
                       const Progress& progress);

}  // namespace tactus::sound
