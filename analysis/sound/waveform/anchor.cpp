#include "analysis/sound/waveform/anchor.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "analysis/core/correlation.h"
#include "analysis/sound/clock.h"
#include "analysis/sound/waveform/levelling.h"

namespace tactus::sound {
namespace {

constexpr double anchorReachSeconds = 0.05;
/// Drift is taken to be nil within a block.
constexpr double stackBlockSeconds = 0.2;
constexpr double evidenceBlockSeconds = 0.01;
/// Correlations are computed at twice the sample rate, so that no peak falls between samples.
constexpr std::size_t stackUpsampling = 2;
/// Covers sound that was slowed by 0.1 % to suit NTSC video.
constexpr double largestDrift = 1100e-6;
/// The peak's height is divided by 1 + this √(drift / largestDrift): small drifts are likelier.
constexpr double driftPenalty = 0.3;

using Floats = Eigen::Map<Eigen::ArrayXf>;
using ConstFloats = Eigen::Map<const Eigen::ArrayXf>;

/// Correlations of consecutive blocks, which add up along a slanted line when the clocks differ.
class SlantStack {
public:
    /// `b` is longer than `a` by the range of lags.
    SlantStack(const std::vector<float>& a, const std::vector<float>& b, std::size_t block)
        : lags_((stackUpsampling * (b.size() - a.size())) + 1) {
        const std::size_t extra = b.size() - a.size();
        const std::size_t size = fastFftSize(block + extra);
        for (std::size_t first = 0; first < a.size(); first += block) {
            const std::size_t end = std::min(a.size(), first + block);
            rows_.push_back(inverseFft(
                crossSpectrum(fft<float>({a.data() + first, a.data() + end}, size),
                              fft<float>({b.data() + first, b.data() + end + extra}, size)),
                stackUpsampling * size));
            fromMiddle_.push_back(
                stackUpsampling *
                (static_cast<double>(first + end) - static_cast<double>(a.size())) / 2);
        }
    }

    [[nodiscard]] std::vector<float> along(double drift) const {
        std::vector<float> sum(lags_);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            const std::ptrdiff_t shift = std::lround(drift * fromMiddle_[row]);
            const std::ptrdiff_t count = std::ssize(sum) - std::abs(shift);
            Floats(sum.data() + std::max<std::ptrdiff_t>(0, -shift), count) +=
                ConstFloats(rows_[row].data() + std::max<std::ptrdiff_t>(0, shift), count);
        }
        return sum;
    }

    [[nodiscard]] double bestDrift() const {
        // One step moves the outermost blocks by two lags.
        const double step = 2 / std::max(1.0, -fromMiddle_.front());
        const int steps = static_cast<int>(largestDrift / step);
        double best = 0;
        double bestMerit = 0;
        for (int i = -steps; i <= steps; ++i) {
            const std::vector<float> sum = along(i * step);
            const double merit =
                ConstFloats(sum.data(), std::ssize(sum)).abs().maxCoeff() /
                (1 + (driftPenalty * std::sqrt(std::abs(i) * step / largestDrift)));
            if (merit > bestMerit) {
                bestMerit = merit;
                best = i * step;
            }
        }
        return best;
    }

private:
    std::size_t lags_;
    std::vector<std::vector<float>> rows_;
    std::vector<double> fromMiddle_;  ///< of each block, in steps of lag
};

double energyOf(const std::vector<float>& samples) {
    return ConstFloats(samples.data(), std::ssize(samples)).square().sum();
}

/// How many lags from `top` the furthest peak lies that is nearly as high: an echo, or the next
/// cycle of a narrow sound, which may be the true delay.
double reachOfRivalPeaks(const std::vector<float>& curve, std::size_t top) {
    constexpr float nearlyAsHigh = 0.8F;
    double reach = 0;
    for (std::size_t i = 1; i + 1 < curve.size(); ++i) {
        const float height = std::abs(curve[i]);
        if (height >= std::max({nearlyAsHigh * std::abs(curve[top]), std::abs(curve[i - 1]),
                                std::abs(curve[i + 1])})) {
            reach = std::max(reach, std::abs(static_cast<double>(i) - static_cast<double>(top)));
        }
    }
    return reach;
}

}  // namespace

Anchor measureAnchor(const Recording& a, const Recording& b, Range stretch, double roughLag) {
    const Resampler& audio = a.coarse;
    const double rate = audio.rate();
    Anchor anchor{.stretch = stretch, .lag = roughLag};
    if (stretch.length() < stackBlockSeconds) {
        return anchor;
    }
    const std::size_t reach = audio.samplesIn(anchorReachSeconds);
    const std::int64_t first = std::llround(stretch.from * rate);
    const std::int64_t firstLag = std::llround(roughLag * rate) - static_cast<std::int64_t>(reach);
    const auto inA = levelledExcerpt(a, first, audio.samplesIn(stretch.length()));
    const auto inB = levelledExcerpt(b, first + firstLag, inA.size() + (2 * reach));
    const double scale = std::sqrt(energyOf(inA) * energyOf(inB)) / stackUpsampling;
    if (scale == 0) {
        return anchor;
    }

    const SlantStack stack(inA, inB, audio.samplesIn(stackBlockSeconds));
    const double drift = stack.bestDrift();
    const std::vector<float> sum = stack.along(drift);
    const auto top = static_cast<std::size_t>(
        std::ranges::max_element(sum, {}, [](float value) { return std::abs(value); }) -
        sum.begin());
    const Peak peak = parabolicPeak(sum, top);
    anchor.curve = {static_cast<double>(firstLag) / rate, 1 / (stackUpsampling * rate)};
    for (const float value : sum) {
        anchor.curve.values.push_back(value / scale);
    }
    anchor.lag = anchor.curve.firstLag + (peak.position * anchor.curve.step);
    anchor.pace = 1 + drift;
    anchor.polarity = peak.height < 0 ? -1 : 1;
    anchor.coherence = std::min(1.0, std::abs(peak.height) / scale);
    anchor.sharpness =
        std::abs(peak.height) / std::sqrt(energyOf(sum) / static_cast<double>(sum.size()));
    const double start =
        (peak.position / stackUpsampling) - (drift * static_cast<double>(inA.size()) / 2);
    anchor.significance =
        anchor.polarity * selfNormalisedSum(alignedProducts(inA, inB, start, anchor.pace),
                                            audio.samplesIn(evidenceBlockSeconds));
    anchor.echoSigma = anchor.curve.step * reachOfRivalPeaks(sum, top) / 2;
    anchor.lagSigma =
        std::hypot(anchor.curve.step * peakWidth(sum, top) / anchor.sharpness, anchor.echoSigma);
    return anchor;
}

}  // namespace tactus::sound
