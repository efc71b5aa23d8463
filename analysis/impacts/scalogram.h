#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/track.h"

// An undecimated wavelet transform of a path. The wavelet is the fourth difference of a B-spline,
// so it has four vanishing moments and gravity leaves no trace. Scales rise by about √2.
namespace tactus::impacts {

/// The largest modulus within the wavelet's side lobes, at one scale.
struct ModulusMaximum {
    std::size_t cell = 0;
    double modulus = 0;
    double sigmas = 0;  ///< the modulus over the noise at this scale
};

struct WaveletScale {
    double width = 0;     ///< the standard deviation of the smoothing, in samples
    double kinkGain = 0;  ///< the modulus that a kink of one unit a sample gives
    std::vector<ModulusMaximum> maxima;
    std::vector<std::uint8_t> shades;  ///< of each cell: 1 to 100 sigmas, logarithmic
};

struct Scalogram {
    Series t;                          ///< of the cells: even steps, with long gaps left out
    std::vector<WaveletScale> scales;  ///< finest first
    std::size_t spikes = 0;            ///< samples that were left out as jitter spikes
};

Scalogram scalogramOf(const Track& track, double jitter, const Progress& progress);

}  // namespace tactus::impacts
