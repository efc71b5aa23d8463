#pragma once

#include <complex>
#include <cstddef>
#include <vector>

// Fourier transforms of real signals, in float or double. Safe to call from any thread.
namespace tactus {

/// The bins 0 to size / 2 of a real signal's transform.
template <class Real>
using Spectrum = std::vector<std::complex<Real>>;

/// A quick size for a transform. There are three an octave, so that few need planning.
std::size_t fastFftSize(std::size_t atLeast);

/// The transform of `signal`, padded with zeros or cut to `size`.
template <class Real>
Spectrum<Real> fft(std::vector<Real> signal, std::size_t size);

/// Undoes fft(). Bins are padded with zeros or cut to suit `size`, which resamples the signal
/// and scales it by the old size over the new.
template <class Real>
std::vector<Real> inverseFft(Spectrum<Real> spectrum, std::size_t size);

}  // namespace tactus
