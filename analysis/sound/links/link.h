#pragma once

#include <optional>
#include <vector>

#include "analysis/sound/rhythm/match.h"
#include "analysis/sound/waveform/steps.h"

namespace tactus::sound {

/// What two recordings tell about each other.
struct Link {
    Tie tie;  ///< before the first step
    Rhythm rhythm;
    WaveformTrack waveform;
    Arrivals arrivals;             ///< around the tie
    std::vector<Step> steps;       ///< none unless it is proven and not ambiguous
    Range overlap;                 ///< the stretch of a during which b was recording
    Range checked{0, 0};           ///< the stretch of a in which a step would show
    double smallestCut = missing;  ///< any longer cut within that would be among the steps

    /// Whether the two surely hold the same event, by a rich rhythm or a shared waveform.
    [[nodiscard]] bool isProven() const { return rhythm.isRich || waveform.isShared; }
    /// Whether it also leaves no doubt about the offset.
    [[nodiscard]] bool isFirm() const { return isProven() && !rhythm.isAmbiguous(); }
    [[nodiscard]] bool joins(std::size_t recording) const {
        return recording == tie.a || recording == tie.b;
    }
    /// A stretch of a, on the clock of either of the two.
    [[nodiscard]] Range onClockOf(std::size_t recording, Range stretch) const;
    /// The reverse.
    [[nodiscard]] Range onClockOfA(std::size_t recording, Range stretch) const;
    /// The delay against time: from the waveform where that is steady, and else from the rhythm.
    [[nodiscard]] std::vector<DelayPoint> points() const;
    [[nodiscard]] double sharedSeconds() const;
    /// A recorder that keeps dropping samples may have done so before the first shared sound too.
    /// This is the standard deviation of what it lost there.
    [[nodiscard]] double unseenDropouts() const;
};

/// Searches the whole of both recordings, from coarse to fine. Nothing if they share no sound.
/// The shorter of the two becomes the link's a.
std::optional<Link> linkRecordings(const Recordings& recordings, RecordingPair pair,
                                   const Progress& progress);

/// The same if the two run at speeds that differ by more than their clocks could.
std::optional<Link> linkAtOtherSpeed(const Recordings& recordings, RecordingPair pair,
                                     const Progress& progress);

/// Refines a rhythm by the waveforms.
Link linkAlong(const Recordings& recordings, std::size_t a, std::size_t b, Rhythm rhythm,
               const Progress& progress);

}  // namespace tactus::sound
