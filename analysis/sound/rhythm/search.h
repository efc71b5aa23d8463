#pragma once

#include <vector>

#include "analysis/sound/recording.h"

// Where a stretch of one recording, a, may lie in another, b.
namespace tactus::sound {

/// The longest stretch that is sought at once. A drift of 1000 ppm smears it by one frame.
inline constexpr Eigen::Index tileWindows = 24;
inline constexpr Eigen::Index probeFrames = tileWindows * windowFrames;
inline constexpr double probeSeconds = static_cast<double>(probeFrames) / frameRate;

/// Sounds from different places reach two devices with delays that differ by up to twice their
/// distance over the speed of sound. This many seconds allows for 25 m.
inline constexpr double usualShiftOfPlace = 0.15;

struct Probe {
    Range stretch;    ///< of a
    double pace = 1;  ///< seconds in b for each second in a
};

struct Match {
    double time = 0;  ///< the middle of the probe
    double lag = 0;   ///< time in b minus time in a, there
    double correlation = 0;
    double loudness = 0;    ///< the correlation times the energy of the probe's rises
    double prominence = 0;  ///< the correlation over its root mean square at all lags

    /// Unrelated speech or music reaches 6.
    [[nodiscard]] bool standsOut() const { return prominence >= 7; }
};

struct Matches {
    std::vector<Match> sharp;  ///< best first
    Match loose;  ///< the best when each sound may have a delay of its own, as from its own place
};

/// Correlates the rises of each probe with all of b.
std::vector<Matches> search(const Recording& a, const Recording& b,
                            const std::vector<Probe>& probes, const Progress& progress);

}  // namespace tactus::sound
