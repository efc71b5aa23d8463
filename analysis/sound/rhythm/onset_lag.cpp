#include "analysis/sound/rhythm/onset_lag.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/correlation.h"
#include "analysis/sound/rhythm/rises.h"

namespace tactus::sound {
namespace {

/// In milliseconds: the length of a frame, and how long a band's highest level is remembered.
constexpr Eigen::Index frameMs = 4;
constexpr Eigen::Index memoryMs = 100;

/// So short a frame cannot tell neighbouring bands apart, so each four count as one.
BandFrames inWideBands(const BandFrames& powers) {
    const Eigen::ArrayXXf sums = powers.reshaped(4, Eigen::AutoSize).colwise().sum();
    return sums.replicate(4, 1).reshaped(bandCount, powers.cols());
}

BandFrames quickRises(const Recording& recording, const Resampler& audio, double start,
                      Eigen::Index count, double pace) {
    const Eigen::Index lead = frameMs + memoryMs;
    const std::vector<float> samples =
        audio.read(start - (pace * static_cast<double>(lead) / 1e3),
                   audio.samplesIn(static_cast<double>(lead + count + frameMs + 1) / 1e3), pace);
    const BandFrames powers =
        inWideBands(bandPowers(samples, audio.rate(), 1e-3, frameMs / 1e3).leftCols(lead + count));
    const BandFrames background =
        (2 * inWideBands(recording.background)).replicate(1, powers.cols());
    const BandFrames heights = heightOver(powers, background);
    return (heights.rightCols(count) - runningMaximum(heights, memoryMs).leftCols(count)).max(0);
}

}  // namespace

CorrelationCurve correlateOnsets(const Pairing& pair, const std::vector<DelayPoint>& points) {
    const auto reach = static_cast<Eigen::Index>(2e3 * onsetReach);
    // The margins keep a sound at the edge of its window whole.
    const Eigen::Index count = static_cast<Eigen::Index>(1e3 * windowSeconds) + (2 * reach);
    std::vector<double> curve((2 * reach) + 1);
    for (const DelayPoint& point : points) {
        const double half = static_cast<double>(count) / 2e3;
        const BandFrames inA =
            quickRises(pair.a, pair.audioOf(pair.a), point.time - half, count, 1);
        const BandFrames inB =
            quickRises(pair.b, pair.audioOf(pair.b),
                       point.time + point.lag - (pair.pace * (half + (2 * onsetReach))),
                       count + (2 * reach), pair.pace);
        for (Eigen::Index lag = 0; lag < std::ssize(curve); ++lag) {
            curve[lag] += (inA * inB.middleCols(lag, count)).sum();
        }
    }
    Eigen::Map<Eigen::ArrayXd>(curve.data(), std::ssize(curve)) -= std::ranges::min(curve);
    return {-2 * onsetReach, 1e-3, curve};
}

Shift peakOfOnsets(const CorrelationCurve& curve) {
    const Peak peak =
        parabolicPeak(curve.values, std::ranges::max_element(curve.values) - curve.values.begin());
    double squares = 0;
    double total = 0;
    for (std::size_t lag = 0; lag < curve.values.size(); ++lag) {
        const double weight = std::max(0.0, curve.values[lag] - (peak.height / 2)) + 1e-12;
        squares += weight * std::pow(static_cast<double>(lag) - peak.position, 2);
        total += weight;
    }
    return {peak.height > 0 ? curve.firstLag + (peak.position * curve.step) : 0,
            curve.step * std::sqrt(1 + (squares / total))};
}

}  // namespace tactus::sound
