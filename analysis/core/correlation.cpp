#include "analysis/core/correlation.h"

#include <algorithm>
#include <cmath>

namespace tactus {

template <class Real>
Spectrum<Real> crossSpectrum(const Spectrum<Real>& a, Spectrum<Real> b) {
    // Written out, because operator* checks each product for infinities and is not vectorised.
    for (std::size_t bin = 0; bin < b.size(); ++bin) {
        b[bin] = {(a[bin].real() * b[bin].real()) + (a[bin].imag() * b[bin].imag()),
                  (a[bin].real() * b[bin].imag()) - (a[bin].imag() * b[bin].real())};
    }
    return b;
}

template <class Real>
std::vector<Real> crossCorrelation(const std::vector<Real>& a, const std::vector<Real>& b) {
    const std::size_t lags = a.size() + b.size() - 1;
    const std::size_t size = fastFftSize(lags);
    std::vector<Real> result = inverseFft(crossSpectrum(fft(a, size), fft(b, size)), size);
    std::ranges::rotate(result, result.end() - (std::ssize(a) - 1));
    result.resize(lags);
    return result;
}

template <class Real>
Peak parabolicPeak(const std::vector<Real>& values, std::size_t index) {
    const Peak sample{static_cast<double>(index), values[index]};
    if (index == 0 || index + 1 == values.size()) {
        return sample;
    }
    const double rise = sample.height - values[index - 1];
    const double fall = sample.height - values[index + 1];
    if (rise * fall < 0 || rise + fall == 0) {
        return sample;
    }
    const double shift = (rise - fall) / (2 * (rise + fall));
    return {sample.position + shift, sample.height + ((rise - fall) * shift / 4)};
}

template <class Real>
double peakWidth(const std::vector<Real>& values, std::size_t index) {
    if (index == 0 || index + 1 == values.size()) {
        return 1;
    }
    const double curvature = 2 - ((values[index - 1] + values[index + 1]) / values[index]);
    return curvature > 0 ? 1 / std::sqrt(curvature) : 1;
}

template double peakWidth(const std::vector<float>&, std::size_t);
template double peakWidth(const std::vector<double>&, std::size_t);
template Spectrum<float> crossSpectrum(const Spectrum<float>&, Spectrum<float>);
template Spectrum<double> crossSpectrum(const Spectrum<double>&, Spectrum<double>);
template std::vector<float> crossCorrelation(const std::vector<float>&, const std::vector<float>&);
template std::vector<double> crossCorrelation(const std::vector<double>&,
                                              const std::vector<double>&);
template Peak parabolicPeak(const std::vector<float>&, std::size_t);
template Peak parabolicPeak(const std::vector<double>&, std::size_t);

}  // namespace tactus
