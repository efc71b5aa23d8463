#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "analysis/sound/impulses/snippet.h"

namespace tactus::sound {

/// Two sounds from different places reach two devices with delays that differ by up to twice their
/// distance over the speed of sound. This many seconds allows for 25 m.
inline constexpr double usualShiftOfPlace = 0.15;

/// The impulses of two recordings, a and b, that are the same sounds.
struct Chain {
    std::vector<std::pair<std::size_t, std::size_t>> matches;  ///< indices, both rising
    double logOdds = 0;                                        ///< against chance
    double bestMatchLogOdds = 0;                               ///< from the waveforms of one match
    double matchedShare = 0;  ///< of the impulses of the recording that has fewer

    /// Whether it alone shows that the two recorded one event.
    [[nodiscard]] bool isConvincing() const;
};

/// What lasting sound has already told about the two recordings.
struct KnownAlignment {
    std::function<double(double timeInA)> timeInB;  ///< empty when nothing is known
    bool holdsThroughout = false;                   ///< its edits are known too
};

/// The likeliest sequence of matches, by dynamic programming. Each match gains by the likeness of
/// its waveforms and by keeping the delay of the one before. A change of delay, as after a cut,
/// costs as much as a fresh start.
Chain matchImpulses(const std::vector<Snippet>& a, const std::vector<Snippet>& b,
                    const KnownAlignment& known, const Progress& progress);

}  // namespace tactus::sound
