#pragma once

#include <cstddef>
#include <vector>

#include "analysis/core/fft.h"

// Cross-correlation, in float or double. A positive lag means that `b` is later than `a`.
namespace tactus {

/// conj(a) b in each bin: the transform of the circular correlation.
template <class Real>
Spectrum<Real> crossSpectrum(const Spectrum<Real>& a, Spectrum<Real> b);

/// The sum of a[i] b[i + lag] for each lag at which the two overlap. Element k has the lag
/// k - (a.size() - 1). Neither signal may be empty.
template <class Real>
std::vector<Real> crossCorrelation(const std::vector<Real>& a, const std::vector<Real>& b);

/// The top of a sampled curve, between its samples.
struct Peak {
    double position = 0;
    double height = 0;
};

/// The vertex of the parabola through element `index` and its neighbours, or that element itself
/// where it is at an end or is no extremum.
template <class Real>
Peak parabolicPeak(const std::vector<Real>& values, std::size_t index);

/// √(height / curvature) at a peak, in samples, or 1 where there is none. Over the peak's
/// signal-to-noise ratio, it is the standard deviation of the peak's position.
template <class Real>
double peakWidth(const std::vector<Real>& values, std::size_t index);

}  // namespace tactus
