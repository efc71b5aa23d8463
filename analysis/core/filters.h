#pragma once

#include <cstddef>
#include <functional>
#include <vector>

// Filters for evenly sampled signals, in float or double.
namespace tactus {

/// Applies a real gain, given for each frequency in cycles per sample, so nothing is delayed.
/// The signal counts as zero beyond its ends; `ringing` is how many samples the filter rings for.
template <class Real>
std::vector<Real> zeroPhaseFiltered(std::vector<Real> signal, std::size_t ringing,
                                    const std::function<double(double frequency)>& gain);

/// A Gaussian band-pass whose power halves at centre ± halfWidth, in cycles per sample.
double gaussianBandGain(double frequency, double centre, double halfWidth);

/// Fades `ramp` samples at each end along half a cosine (a Tukey window).
template <class Real>
void taperEnds(std::vector<Real>& signal, std::size_t ramp);

}  // namespace tactus
