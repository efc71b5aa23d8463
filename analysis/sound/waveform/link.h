#pragma once

#include <optional>
#include <vector>

#include "analysis/sound/clock.h"
#include "analysis/sound/waveform/steps.h"

namespace tactus::sound {

/// Another lag at which the same sound matches, as where music repeats.
struct Rival {
    double shift = 0;     ///< its lag minus the chosen one
    double strength = 0;  ///< how well it matches, as a share of how well the chosen one does
};

/// From this strength on, a rival may as well be the true alignment.
inline constexpr double ambiguousRivalStrength = 0.85;

/// What lasting sound tells about two recordings.
struct Link {
    Tie tie;
    double evidence = 0;  ///< grows with the clarity and the length of the shared sound
    Range clearest;       ///< a few seconds of a in which the two agree well
    double coherence = 0;
    int polarity = 1;
    std::vector<DelayPoint> points;
    SteppedLine line;
    std::vector<Step> steps;  ///< of a steady line, unless the lag is ambiguous
    std::vector<Rival> rivals;
    Range overlap;        ///< the stretch of a during which b was recording
    Range checked{0, 0};  ///< the stretch of a in which a step would show
    double sharedSeconds = 0;

    /// Whether a rival matches about as well as the chosen lag.
    [[nodiscard]] bool isAmbiguous() const;
    /// The checked stretch of a steady link, on the clock of either of its recordings.
    [[nodiscard]] Range checkedIn(std::size_t recording) const;
};

/// Searches the whole of both recordings, from coarse to fine. Nothing if they share no sound that
/// lasts. The shorter of the two becomes the link's a.
std::optional<Link> linkRecordings(const Recordings& recordings, std::size_t first,
                                   std::size_t second, const Progress& progress);

}  // namespace tactus::sound
