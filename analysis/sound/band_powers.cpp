#include "analysis/sound/band_powers.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/fft.h"
#include "analysis/core/filters.h"
#include "analysis/sound/resampler.h"

namespace tactus::sound {

std::array<Eigen::Index, bandCount + 1> bandBins(std::size_t size, double rate) {
    std::array<Eigen::Index, bandCount + 1> bins{};
    std::ranges::transform(bandEdgesHz, bins.begin(), [&](double hertz) {
        return std::lround(std::min(hertz / rate, usableShareOfRate) * static_cast<double>(size));
    });
    return bins;
}

BandFrames bandPowers(std::span<const float> samples, double rate, double step, double window) {
    std::vector<float> taper(std::max(2L, std::lround(window * rate)), 1.0F);
    taperEnds(taper, taper.size() / 2);
    const std::size_t size = fastFftSize(taper.size());
    const auto bins = bandBins(size, rate);
    const auto room = static_cast<double>(std::ssize(samples) - std::ssize(taper));
    BandFrames powers(bandCount, std::max(0L, std::lround(std::floor(room / rate / step)) + 1));
    for (Eigen::Index frame = 0; frame < powers.cols(); ++frame) {
        std::vector<float> windowed(size);
        const auto first = static_cast<std::size_t>(static_cast<double>(frame) * step * rate);
        std::ranges::transform(taper, samples.subspan(first), windowed.begin(), std::multiplies{});
        const Spectrum<float> spectrum = fft(std::move(windowed), size);
        const Eigen::Map<const Eigen::ArrayXf> parts(
            reinterpret_cast<const float*>(spectrum.data()), 2 * std::ssize(spectrum));
        for (int band = 0; band < bandCount; ++band) {
            powers(band, frame) =
                parts.segment(2 * bins[band], 2 * (bins[band + 1] - bins[band])).square().sum();
        }
    }
    // Each bin stands for two, and a Hann window keeps 3/8 of the power.
    return powers * static_cast<float>(2 / (3.0 / 8) / static_cast<double>(size * taper.size()));
}

}  // namespace tactus::sound
