#include "analysis/sound/waveform/meter.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/core/correlation.h"
#include "analysis/core/filters.h"
#include "analysis/sound/rhythm/rises.h"

namespace tactus::sound {
namespace {

using Bins = Eigen::Map<Eigen::ArrayXcf>;

/// Under reverberation, the direct sound may have only this share of the highest peak.
constexpr double rivalPeakShare = 0.5;

}  // namespace

Pairing pairingFor(const Recording& a, const Recording& b, double pace,
                   const std::vector<DelayPoint>& points) {
    Bands shared = Bands::Zero();
    for (const DelayPoint& point : points) {
        shared += (risesOfWindow(a, point.time) * risesOfWindow(b, point.time + point.lag, pace))
                      .rowwise()
                      .sum();
    }
    const auto low =
        std::ranges::lower_bound(bandEdgesHz, 0.99 * a.coarse.topFrequency()) - bandEdgesHz.begin();
    return {a, b, pace, 2 * shared.head(low).sum() < shared.sum()};
}

Phasors& Phasors::operator+=(const Phasors& other) {
    bins.resize(other.bins.size());
    std::ranges::transform(bins, other.bins, bins.begin(), std::plus{});
    weight += other.weight;
    return *this;
}

double Phasors::agreement() const {
    return std::reduce(bins.begin(), bins.end()).real();
}

Phasors phasorsAt(const Pairing& pair, const DelayPoint& point, double seconds,
                  Weighting weighting) {
    const std::size_t count = pair.audioOf(pair.a).samplesIn(seconds);
    const std::size_t size = fastFftSize(count);
    const double half = static_cast<double>(count) / pair.rate() / 2;
    const auto spectrumOf = [&](const Recording& recording, double middle, double pace) {
        std::vector<float> samples =
            pair.audioOf(recording).read(middle - (half * pace), count, pace);
        // Abrupt ends would be the same click in both windows.
        taperEnds(samples, count / 8);
        return fft(std::move(samples), size);
    };
    Spectrum<float> inA = spectrumOf(pair.a, point.time, 1);
    Spectrum<float> inB = spectrumOf(pair.b, point.time + point.lag, pair.pace);
    Spectrum<float> cross = crossSpectrum(inA, inB);

    const Range hertz = intersection(
        weighting.hertz,
        {0, std::min(pair.audioOf(pair.a).topFrequency(), pair.audioOf(pair.b).topFrequency())});
    const auto edges = bandBins(size, pair.rate());
    const auto binAt = [&](double frequency) {
        return std::lround(frequency / pair.rate() * static_cast<double>(size));
    };
    Phasors phasors{Spectrum<float>(cross.size())};
    for (int band = 0; band < bandCount; ++band) {
        const Eigen::Index first = std::max(edges[band], binAt(hertz.from));
        const Eigen::Index width = std::min(edges[band + 1], binAt(hertz.to)) - first;
        if (width <= 0) {
            continue;
        }
        // Wiener's gain for the bin or its band, whichever is less, since hum and ticks crowd into
        // a few bins.
        const auto clarity = [&](Spectrum<float>& spectrum,
                                 const Recording& recording) -> Eigen::ArrayXf {
            const float noise = recording.background[band] * static_cast<float>(size * count) /
                                static_cast<float>(2 * (edges[band + 1] - edges[band]));
            const Eigen::ArrayXf powers = Bins(&spectrum[first], width).abs2() + 1e-30F;
            return (1 - (noise / powers.min(powers.mean()))).max(weighting.leastGain);
        };
        const Eigen::ArrayXf weights = clarity(inA, pair.a) * clarity(inB, pair.b);
        const Bins part(&cross[first], width);
        Bins(&phasors.bins[first], width) = part * (weights * (part.abs2() + 1e-30F).rsqrt());
        phasors.weight += weights.sum();
    }
    return phasors;
}

Phasors stackAt(const Pairing& pair, std::span<const DelayPoint> points, double seconds,
                const Progress& progress, Weighting weighting) {
    Phasors sum;
    for (const DelayPoint& point : points) {
        progress.check();
        sum += phasorsAt(pair, point, seconds, weighting);
    }
    return sum;
}

CorrelationCurve curveOf(const Phasors& phasors, double rate, double reach) {
    const std::size_t size = 4 * (phasors.bins.size() - 1);
    const std::vector<float> circular = inverseFft(phasors.bins, size);
    const std::size_t lags = std::min<std::size_t>(size / 4, std::lround(2 * rate * reach));
    CorrelationCurve curve{-static_cast<double>(lags) / (2 * rate), 1 / (2 * rate)};
    const double scale = phasors.weight > 0 ? static_cast<double>(size) / (2 * phasors.weight) : 0;
    curve.values.reserve((2 * lags) + 1);
    for (std::size_t k = size - lags; k <= size + lags; ++k) {
        curve.values.push_back(scale * circular[k < size ? k : k - size]);
    }
    return curve;
}

DirectPeak directPeakOf(const CorrelationCurve& curve, double expected, double sigma) {
    const Eigen::Map<const Eigen::ArrayXd> values(curve.values.data(), std::ssize(curve.values));
    const Eigen::ArrayXd lags =
        curve.firstLag +
        (curve.step *
         Eigen::ArrayXd::LinSpaced(values.size(), 0, static_cast<double>(values.size() - 1)));
    // A peak of four times the height wins wherever it lies, since the onsets may be wrong.
    const Eigen::ArrayXd merits =
        values.abs() / (1 + ((lags - expected) / (3 * sigma)).square()).min(4);
    Eigen::Index top = 0;
    const double best = merits.maxCoeff(&top);
    if (best == 0) {
        return {};
    }
    const Peak peak = parabolicPeak(curve.values, top);
    DirectPeak direct{.shift = curve.firstLag + (peak.position * curve.step),
                      .coherence = std::min(1.0, std::abs(peak.height)),
                      .sharpness = std::abs(peak.height) / std::sqrt(values.square().mean()),
                      .polarity = peak.height < 0 ? -1 : 1};
    direct.noiseSigma = curve.step * peakWidth(curve.values, top) / direct.sharpness;
    for (Eigen::Index i = 1; i + 1 < merits.size(); ++i) {
        if (merits[i] >= std::max({rivalPeakShare * best, merits[i - 1], merits[i + 1]}) &&
            i != top) {
            direct.echoSigma = std::max(direct.echoSigma, std::abs(lags[i] - lags[top]) / 2);
        }
    }
    return direct;
}

Echoes echoesAt(const Pairing& pair, std::span<const DelayPoint> points, double soonest,
                const Progress& progress) {
    std::array<Phasors, 2> stacks;
    for (std::size_t i = 0; i < points.size(); ++i) {
        stacks[i % 2] += stackAt(pair, points.subspan(i, 1), windowSeconds, progress);
    }
    const std::array curves{curveOf(stacks[0], pair.rate()), curveOf(stacks[1], pair.rate())};
    const auto valuesOf = [&](std::size_t half) {
        return Eigen::Map<const Eigen::VectorXd>(curves[half].values.data(),
                                                 std::ssize(curves[half].values));
    };
    const auto count = static_cast<Eigen::Index>((waveformReach - soonest) / curves[0].step);
    // The sound's own pitch is symmetric about the direct peak.
    Echoes echoes{valuesOf(0).tail(count) - valuesOf(0).head(count).reverse(),
                  valuesOf(1).tail(count) - valuesOf(1).head(count).reverse()};
    echoes.share = echoes.even.dot(echoes.odd) / (valuesOf(0).dot(valuesOf(1)) + 1e-30);
    return echoes;
}

std::vector<double> agreementByFrame(const Pairing& pair, DelayPoint from, double seconds,
                                     const Progress& progress) {
    const double frame = 2.0 / frameRate;
    std::vector<double> agreements(std::max(0L, std::lround(seconds / frame)));
    for (std::size_t i = 0; i < agreements.size(); ++i) {
        progress.check();
        const double since = (static_cast<double>(i) + 0.5) * frame;
        agreements[i] = phasorsAt(pair, {from.time + since, from.lag + ((pair.pace - 1) * since)},
                                  frame, {.leastGain = 1})
                            .agreement();
    }
    return agreements;
}

}  // namespace tactus::sound
