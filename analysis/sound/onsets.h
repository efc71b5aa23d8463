#pragma once

#include <vector>

#include "analysis/core/series.h"
#include "analysis/sound/resampler.h"

namespace tactus::sound {

/// The start of an impulsive sound in one recording.
struct Onset {
    double time = 0;    ///< seconds, to a millisecond or two
    double riseDb = 0;  ///< of its first milliseconds over what went before
    double power = 0;
};

/// No weaker rise is listed: noise alone never reaches it.
inline constexpr double weakestRiseDb = 6;
/// Walls up to 17 m away answer within this many seconds.
inline constexpr double echoSeconds = 0.1;
/// Seconds of sound that detectOnsets() needs before and after the range that it searches.
inline constexpr double onsetMargin = 0.25;

/// Lowers what lies below 500 Hz, where wind, traffic and crowds are loudest.
std::vector<float> preEmphasised(const std::vector<float>& samples, int rate);

/// The sounds that rise within milliseconds and die away within a tenth of a second. `samples`
/// begin at `start` seconds, at a rate of whole kilohertz.
std::vector<Onset> detectOnsets(const std::vector<float>& samples, int rate, double start,
                                Range searched);

/// Drops each onset that follows another as closely as an echo does.
std::vector<Onset> withoutEchoes(const std::vector<Onset>& onsets);

/// The instant near `roughly` at which the variance changes, by Akaike's information criterion.
double pickOnset(const Resampler& audio, double roughly);

/// The instant of the steepest rise in power within a range, impulsive or not.
double steepestRise(const Resampler& audio, Range range);

}  // namespace tactus::sound
