#pragma once

#include <array>
#include <vector>

#include "analysis/sound/links/link.h"

namespace tactus::sound {

/// Whether the two recordings of a link hold the same sound, window by window over their overlap.
/// All stretches are on the clock of its a.
class Comparison {
public:
    Comparison(const Link& link, const Recordings& recordings, const Progress& progress);

    /// The stretches in which little matches and the levels disagree.
    [[nodiscard]] std::vector<Range> gaps() const;
    /// Above 0 where the two differ in a stretch, below 0 where they agree, and 0 outside the
    /// overlap.
    [[nodiscard]] double misfitIn(Range stretch) const;
    /// Noise close to a microphone only adds, and a hand over it changes the spectrum. Here each of
    /// the two lacks what the other holds, and yet this one sounds as it always does.
    [[nodiscard]] bool passesForTheScene(Range gap, std::size_t recording) const;
    /// Whether the waveform shows sound from the usual place in a stretch, or in the nearest window
    /// in which it was measured.
    [[nodiscard]] bool hearsUsualPlaceIn(Range stretch) const;

private:
    /// The first and their count.
    [[nodiscard]] std::pair<Eigen::Index, Eigen::Index> windowsIn(Range stretch) const;
    [[nodiscard]] Eigen::ArrayXXf levelsOf(std::size_t recording, const Recordings& recordings,
                                           const Progress& progress) const;
    /// For each band, over the windows that match.
    [[nodiscard]] Eigen::ArrayXf meanOf(const Eigen::ArrayXXf& values) const;
    [[nodiscard]] Eigen::ArrayXf shortfallsOf(const Eigen::ArrayXXf& own,
                                              const Eigen::ArrayXXf& other) const;

    const Link& link_;
    Eigen::Index first_;      ///< window of a
    Eigen::ArrayXf matched_;  ///< 1 where rhythm or waveform match
    Eigen::ArrayXf inPlace_;  ///< 1 where the waveform does
    Eigen::ArrayXf misfits_;
    /// For a and for b: the heights in each part of a window, in standard deviations from their
    /// mean.
    std::array<Eigen::ArrayXXf, 2> levels_;
    /// How far each falls below what the other lets one expect, over how far it usually does.
    std::array<Eigen::ArrayXf, 2> shortfalls_;
};

}  // namespace tactus::sound
