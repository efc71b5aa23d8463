#include "analysis/sound/waveform/precedence.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/core/correlation.h"
#include "analysis/core/filters.h"

namespace tactus::sound {
namespace {

/// Shorter than the wait for the first echo in a hall.
constexpr double precedenceFrameSeconds = 0.008;

/// The spectra of one window: whitened, and the same with only what is new in each frame.
struct Whitened {
    Spectrum<float> all;
    Spectrum<float> fresh;
};

Whitened whiten(const Recording& recording, const Resampler& audio, double middle, double pace) {
    const std::size_t size = fastFftSize(audio.samplesIn(precedenceFrameSeconds));
    const std::size_t hop = size / 2;
    // The past before the window counts, but is not compared.
    const std::size_t lead = audio.samplesIn(echoSeconds);
    const std::size_t count = audio.samplesIn(windowSeconds);
    const std::vector<float> samples = audio.read(
        middle - (pace * ((windowSeconds / 2) + echoSeconds)), lead + count + size, pace);
    // Applied twice, a sine window adds up to one.
    const Eigen::ArrayXf window =
        (Eigen::ArrayXf::LinSpaced(size, 0.5, static_cast<float>(size) - 0.5F) *
         (std::numbers::pi_v<float> / static_cast<float>(size)))
            .sin();
    const auto edges = bandBins(1U << 16U, audio.rate());
    Eigen::ArrayXf noise = Eigen::ArrayXf::Constant(static_cast<Eigen::Index>(hop) + 1, 1e30F);
    for (Eigen::Index bin = 1; bin < noise.size(); ++bin) {
        const auto band =
            std::ranges::upper_bound(edges, (bin << 16U) / static_cast<Eigen::Index>(size)) -
            edges.begin() - 1;
        if (band >= 0 && band < bandCount) {
            noise[bin] = recording.background[band] * static_cast<float>(hop << 15U) /
                         static_cast<float>(edges[band + 1] - edges[band]);
        }
    }
    const auto fading =
        static_cast<float>(std::exp(-static_cast<double>(hop) / audio.rate() / echoSeconds));
    Eigen::ArrayXf past = Eigen::ArrayXf::Zero(noise.size());
    Eigen::ArrayXf last = past;
    std::array<std::vector<float>, 2> outputs{std::vector<float>(samples.size()),
                                              std::vector<float>(samples.size())};
    for (std::size_t first = 0; first + size <= samples.size(); first += hop) {
        std::vector<float> frame(size);
        std::transform(window.begin(), window.end(), &samples[first], frame.begin(),
                       std::multiplies{});
        const Spectrum<float> spectrum = fft(std::move(frame), size);
        const Eigen::Map<const Eigen::ArrayXcf> bins(spectrum.data(), noise.size());
        const Eigen::ArrayXf raw = bins.abs2();
        Eigen::ArrayXf power = raw;
        const Eigen::Index inner = raw.size() - 2;
        power.segment(1, inner) = (raw.head(inner) + raw.segment(1, inner) + raw.tail(inner)) / 3;
        const Eigen::ArrayXf whitening = (power + noise).rsqrt();
        const std::array<Eigen::ArrayXf, 2> gains{
            whitening, whitening * (1 - ((past + noise) / (power + 1e-30F))).max(0)};
        for (std::size_t k = 0; k < gains.size() && first + size > lead; ++k) {
            Spectrum<float> scaled(spectrum.size());
            Eigen::Map<Eigen::ArrayXcf>(scaled.data(), noise.size()) = bins * gains[k];
            const std::vector<float> piece = inverseFft(std::move(scaled), size);
            Eigen::Map<Eigen::ArrayXf>(&outputs[k][first], window.size()) +=
                window * Eigen::Map<const Eigen::ArrayXf>(piece.data(), window.size());
        }
        // The frame before overlaps this one, so it joins the past only now.
        past = (fading * past).max(last);
        last = power;
    }
    const auto spectrumOf = [&](const std::vector<float>& output) {
        return fft<float>({&output[lead], &output[lead + count]}, fastFftSize(count + lead));
    };
    return {spectrumOf(outputs[0]), spectrumOf(outputs[1])};
}

}  // namespace

Precedence measurePrecedence(const Pairing& pair, const std::vector<DelayPoint>& points,
                             const Progress& progress) {
    std::array<Phasors, 3> sums;
    for (const DelayPoint& point : points) {
        progress.check();
        const Whitened a = whiten(pair.a, pair.audioOf(pair.a), point.time, 1);
        const Whitened b = whiten(pair.b, pair.audioOf(pair.b), point.time + point.lag, pair.pace);
        const auto energyOf = [](const Spectrum<float>& bins) {
            return Eigen::Map<const Eigen::VectorXcf>(bins.data(), std::ssize(bins)).norm();
        };
        sums[0] += {crossSpectrum(a.fresh, b.fresh), energyOf(a.fresh) * energyOf(b.fresh)};
        sums[1] += {crossSpectrum(a.all, b.fresh), 1};
        sums[2] += {crossSpectrum(a.fresh, b.all), 1};
    }
    return {curveOf(sums[0], pair.rate(), 2 * waveformReach),
            {curveOf(sums[1], pair.rate(), 2 * waveformReach),
             curveOf(sums[2], pair.rate(), 2 * waveformReach)}};
}

}  // namespace tactus::sound
