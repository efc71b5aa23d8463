#include "analysis/sound/impulses/onsets.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace tactus::sound {
namespace {

/// The stretches that an onset is judged by, in milliseconds: the background before it, its
/// attack, and its decay after it.
constexpr int backgroundMs = 30;
constexpr int attackMs = 10;
constexpr int decayMs = 100;
/// In the second half of the decay an impulse has at most this share of its peak power left.
constexpr double decayedShare = 0.2;
/// What comes earlier than this before the first loud sample is the ringing of a codec or filter.
constexpr double longestRiseSeconds = 0.0005;

/// The mean power of each of `count` milliseconds.
Eigen::ArrayXd powersFrom(const AudioSource& source, double start, int count) {
    const auto sampleAt = [&](Eigen::Index ms) { return ms * source.rate() / 1000; };
    std::vector<float> samples(sampleAt(count + 1));
    source.read(std::llround(start * source.rate()), samples);
    samples = preEmphasised(samples, source.rate());
    const Eigen::Map<const Eigen::ArrayXf> all(samples.data(), std::ssize(samples));
    return Eigen::ArrayXd::NullaryExpr(count, [&](Eigen::Index ms) {
        return silencePower + all.segment(sampleAt(ms), sampleAt(1)).square().mean();
    });
}

/// Where the sum of the last `width` samples first reaches half of its largest magnitude.
std::size_t firstLoudSample(const std::vector<float>& samples, std::size_t width) {
    std::vector<float> sums(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const float* end = samples.data() + i + 1;
        sums[i] = std::abs(std::reduce(end - std::clamp<std::size_t>(width, 1, i + 1), end));
    }
    const float loud = std::ranges::max(sums) / 2;
    return std::ranges::find_if(sums, [&](float sum) { return sum >= loud; }) - sums.begin();
}

}  // namespace

std::vector<float> preEmphasised(const std::vector<float>& samples, int rate) {
    constexpr double cornerHz = 500;
    const auto memory = static_cast<float>(std::exp(-2 * std::numbers::pi * cornerHz / rate));
    std::vector<float> result(samples.size());
    for (std::size_t i = 1; i < samples.size(); ++i) {
        result[i] = samples[i] - (memory * samples[i - 1]);
    }
    return result;
}

Onset steepestRise(const AudioSource& source, double near, double reach) {
    const double start = near - reach - (decayMs / 1e3);
    const int last = decayMs + static_cast<int>(2e3 * reach);
    const Eigen::ArrayXd power = powersFrom(source, start, last + decayMs);
    // The millisecond before the attack may hold its foot.
    const auto background = [&](int at) {
        return power.segment(at - backgroundMs, backgroundMs - 1).mean();
    };
    const auto rise = [&](int at) { return (power[at] + power[at + 1]) / background(at); };
    int at = decayMs;
    for (int other = at; other <= last; ++other) {
        at = rise(other) > rise(at) ? other : at;
    }
    const double peak = power.segment(at, attackMs).maxCoeff();
    const double left = power.segment(at + (decayMs / 2), decayMs / 2).mean() - background(at);
    Onset onset{start + (at / 1e3), 10 * std::log10(peak / background(at))};
    const bool isNew = peak > 4 * power.segment(at - decayMs, decayMs - attackMs).maxCoeff();
    onset.isImpulse = onset.riseDb >= weakestRiseDb && isNew && left < decayedShare * peak;
    return onset;
}

double pickOnset(const Resampler& audio, double roughly) {
    const double start = roughly - (attackMs / 1e3);
    std::vector<float> samples =
        preEmphasised(audio.read(start, audio.samplesIn(2 * attackMs / 1e3)), audio.rate());
    // The criterion wants one change only, so the stretch ends where the sound is first loud.
    const std::size_t quietCount =
        firstLoudSample(samples, audio.samplesIn(0.4 * longestRiseSeconds));
    samples.resize(std::min(samples.size(), quietCount + audio.samplesIn(2 * longestRiseSeconds)));

    std::vector<double> energy{0};
    for (const double sample : samples) {
        energy.push_back(energy.back() + (sample * sample) + silencePower);
    }
    const auto cost = [&](std::size_t from, std::size_t to) {
        const auto count = static_cast<double>(to - from);
        return count * std::log((energy[to] - energy[from]) / count);
    };
    double best = std::numeric_limits<double>::infinity();
    double onset = roughly;
    for (std::size_t split = samples.size() / 4 + 1; split < samples.size(); ++split) {
        const double criterion = cost(0, split) + cost(split, samples.size());
        if (criterion < best) {
            best = criterion;
            onset = start + (static_cast<double>(split) / audio.rate());
        }
    }
    return std::max(onset,
                    start + (static_cast<double>(quietCount) / audio.rate()) - longestRiseSeconds);
}

}  // namespace tactus::sound
