#pragma once

#include "analysis/sound/delays.h"
#include "analysis/sound/recording.h"

namespace tactus::sound {

/// The delay between two recordings over a few seconds, and the evidence that it is one.
struct Anchor {
    Range stretch;   ///< of a
    double lag = 0;  ///< time in b minus time in a, in the middle of the stretch
    double lagSigma = missing;
    /// The part of it that no number of windows averages out: a rival peak may be the direct sound.
    double echoSigma = 0;
    double pace = 1;   ///< to about 15 ppm
    int polarity = 1;  ///< -1 where one microphone is wired the other way round
    double coherence = 0;
    /// The selfNormalisedSum() of the correlation in each 10 ms: in standard deviations of chance.
    double significance = 0;
    /// The peak over the root mean square at other lags. It is low for a held note.
    double sharpness = 0;
    CorrelationCurve curve;
};

/// A stretch this long gives a clear peak even for sound that is far below the noise.
inline constexpr double anchorSeconds = 8;

/// Correlates the levelled sound within 50 ms of `roughLag`, trying each drift up to 1100 ppm.
Anchor measureAnchor(const Recording& a, const Recording& b, Range stretch, double roughLag);

}  // namespace tactus::sound
