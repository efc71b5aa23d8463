#pragma once

#include <vector>

#include "analysis/core/series.h"
#include "analysis/sound/resampler.h"

namespace tactus::sound {

/// The start of a sound in one recording.
struct Onset {
    double time = 0;    ///< seconds, to a millisecond or two
    double riseDb = 0;  ///< of its first milliseconds over the 30 before
    bool isImpulse =
        false;  ///< it tops the tenth of a second before it, and has died away in the next
};

/// No weaker rise is an impulse.
inline constexpr double weakestRiseDb = 6;
/// Walls up to 17 m away answer within this many seconds.
inline constexpr double echoSeconds = 0.1;
/// An onset lies within this many seconds of where frames of 20 ms put it.
inline constexpr double onsetReach = 0.015;
/// Without a shared waveform, onsets alone give a delay to about this many seconds.
inline constexpr double onsetSigma = 0.0025;
/// The rounding noise of 16-bit samples: the background of digital silence.
inline constexpr double silencePower = 1e-10;

/// Lowers what lies below 500 Hz, where wind, traffic and crowds are loudest.
std::vector<float> preEmphasised(const std::vector<float>& samples, int rate);

/// The steepest rise in power within `reach` seconds of a time, impulsive or not.
Onset steepestRise(const AudioSource& source, double near, double reach);

/// The instant near `roughly` at which the variance changes, by Akaike's information criterion.
double pickOnset(const Resampler& audio, double roughly);

}  // namespace tactus::sound
