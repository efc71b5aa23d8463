#include "analysis/core/filters.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/core/fft.h"

namespace tactus {

template <class Real>
std::vector<Real> zeroPhaseFiltered(std::vector<Real> signal, std::size_t ringing,
                                    const std::function<double(double frequency)>& gain) {
    const std::size_t length = signal.size();
    const std::size_t size = fastFftSize(length + ringing);
    Spectrum<Real> spectrum = fft(std::move(signal), size);
    for (std::size_t bin = 0; bin < spectrum.size(); ++bin) {
        spectrum[bin] *=
            static_cast<Real>(gain(static_cast<double>(bin) / static_cast<double>(size)));
    }
    std::vector<Real> result = inverseFft(std::move(spectrum), size);
    result.resize(length);
    return result;
}

double gaussianBandGain(double frequency, double centre, double halfWidth) {
    const double distance = (frequency - centre) / halfWidth;
    return std::exp2(-distance * distance / 2);
}

template <class Real>
void taperEnds(std::vector<Real>& signal, std::size_t ramp) {
    ramp = std::min(ramp, signal.size() / 2);
    // Chebyshev's recurrence for cos((i + 1/2) step) is many times quicker than cos().
    const double step = std::numbers::pi / static_cast<double>(std::max<std::size_t>(ramp, 1));
    const double twiceCosStep = 2 * std::cos(step);
    double cosine = std::cos(step / 2);
    double previous = cosine;
    for (std::size_t i = 0; i < ramp; ++i) {
        const auto gain = static_cast<Real>((1 - cosine) / 2);
        signal[i] *= gain;
        signal[signal.size() - 1 - i] *= gain;
        const double next = (twiceCosStep * cosine) - previous;
        previous = cosine;
        cosine = next;
    }
}

template std::vector<float> zeroPhaseFiltered(std::vector<float>, std::size_t,
                                              const std::function<double(double)>&);
template std::vector<double> zeroPhaseFiltered(std::vector<double>, std::size_t,
                                               const std::function<double(double)>&);
template void taperEnds(std::vector<float>&, std::size_t);
template void taperEnds(std::vector<double>&, std::size_t);

}  // namespace tactus
