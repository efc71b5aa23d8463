#pragma once

#include <vector>

#include "analysis/sound/waveform/anchor.h"
#include "analysis/sound/waveform/stepped_line.h"

namespace tactus::sound {

/// One alignment of two recordings, followed for as long as it holds.
struct DelayTrack {
    Anchor anchor;
    std::vector<DelayPoint> points;
    double spacing = 0;        ///< seconds between its windows
    double meanCoherence = 0;  ///< over all that the recordings overlap at this lag

    /// Whether it has a point this close to a time in a, or in b.
    [[nodiscard]] bool holdsInA(double time, double within) const;
    [[nodiscard]] bool holdsInB(double time, double within) const;
};

/// Looks for stretches of `a` in `b` until all of `a` is explained or has been tried, and follows
/// each match. A cut ends one track and starts another; repeats give tracks side by side.
std::vector<DelayTrack> findDelayTracks(const Recording& a, const Recording& b,
                                        const Progress& progress);

}  // namespace tactus::sound
