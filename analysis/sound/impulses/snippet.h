#pragma once

#include <vector>

#include "analysis/core/fft.h"
#include "analysis/sound/delays.h"
#include "analysis/sound/recording.h"

namespace tactus::sound {

/// The first milliseconds of an impulse: the direct sound, before the first echo.
struct Snippet {
    double time = 0;  ///< of the onset, in its recording
    double seconds = 0;
    double rate = 0;
    Spectrum<float> whitened;  ///< each bin over the smoothed magnitude around it
    std::vector<float> power;  ///< smoothed
    std::vector<float> noise;  ///< as a share of `power`
    std::vector<float> trust;  ///< 1 where the sound stands clear of the noise, 0 where it does not
    double snrDb = 0;

    /// Hertz of clear sound.
    [[nodiscard]] double breadth() const;
};

Snippet cutSnippet(const Recording& recording, double onset);

inline constexpr double convincingLogOdds = 2.5;

/// Whether two snippets hold the same waveform, whatever the microphones' gain and tone.
struct Likeness {
    double shift = 0;    ///< seconds by which b's sound lies later in its snippet than a's
    double value = 0;    ///< the correlation, from 0 to 1
    double ceiling = 0;  ///< what the noise leaves of a perfect 1
    int polarity = 1;
    /// Against chance. Within a narrow band any two impulses look alike, so this grows with the
    /// breadth of the clear sound.
    double logOdds = 0;

    [[nodiscard]] bool isConvincing() const { return logOdds >= convincingLogOdds; }
};

/// Compares the lowest frequencies that are clear in both, which walls, pockets and codecs change
/// least. Searches shifts of up to 2 ms, and both polarities.
Likeness likenessOf(const Snippet& a, const Snippet& b);

/// How much louder `b` is than `a`, in amplitude, over the frequencies that both hold.
double gainOver(const Snippet& a, const Snippet& b);

/// GCC-PHAT, with each frequency weighted down as far as its phase is noise, or strays from
/// the delay that the lowest frequencies agree on.
CorrelationCurve correlateSnippets(const Snippet& a, const Snippet& b);

/// The peak of correlateSnippets(), of either sign. Unless the waveforms are alike, it is only as
/// sure as the onsets are.
PairDelay delayBetween(const Snippet& a, const Snippet& b);

/// The time within `range` of `other` that best matches the sound at `onset` in `recording`.
double findSoundIn(const Recording& other, Range range, const Recording& recording, double onset);

}  // namespace tactus::sound
