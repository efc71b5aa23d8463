#include "analysis/sound/onsets.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace tactus::sound {
namespace {

constexpr double emphasisCornerHz = 500;
constexpr double millisecond = 1e-3;

// The stretches that an onset is judged by, in milliseconds from it.
constexpr int backgroundMs = 30;
constexpr int guardMs = 2;
constexpr int attackMs = 2;
constexpr int peakWithinMs = 10;
constexpr int decayedFromMs = 50;
constexpr int decayedByMs = 100;
constexpr int settledFromMs = 200;

/// What is left of the peak's power after the decay, at most.
constexpr double decayedShare = 0.2;
/// A sound that later grows to this multiple of its first peak is a syllable or a note.
constexpr double swellRatio = 2;
/// The rounding noise of 16-bit samples: the background of digital silence.
constexpr double silencePower = 1e-10;
/// A file may begin in the middle of any sound, so a rise there must be far above what follows.
constexpr double riseAtFileStartDb = 30;

/// What comes earlier than this before the first loud sample is the pre-echo of a codec or filter.
constexpr double longestRiseSeconds = 0.0005;

/// A mean over this long removes the noise that codecs put in place of the highest frequencies.
constexpr double loudnessSmoothingSeconds = 0.0002;

/// The mean power of any stretch of whole milliseconds.
class PowerProfile {
public:
    PowerProfile(const std::vector<float>& samples, int rate) {
        const std::vector<float> emphasised = preEmphasised(samples, rate);
        const auto hop = static_cast<std::size_t>(rate / 1000);
        sums_.reserve((samples.size() / hop) + 1);
        for (std::size_t first = 0; first + hop <= samples.size(); first += hop) {
            const float* from = emphasised.data() + first;
            const double energy = std::transform_reduce(from, from + hop, from, 0.0F);
            sums_.push_back(sums_.back() + (energy / static_cast<double>(hop)));
        }
    }

    [[nodiscard]] int length() const { return static_cast<int>(sums_.size()) - 1; }
    [[nodiscard]] double mean(int from, int to) const {
        return silencePower + ((sums_[to] - sums_[from]) / (to - from));
    }
    [[nodiscard]] double attack(int at) const { return mean(at, at + attackMs); }
    [[nodiscard]] double background(int at) const { return mean(at - backgroundMs, at - guardMs); }
    [[nodiscard]] double peak(int from, int to, int width = attackMs) const {
        double highest = 0;
        for (int at = from; at < to; ++at) {
            highest = std::max(highest, mean(at, at + width));
        }
        return highest;
    }

private:
    std::vector<double> sums_{0};
};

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
    const auto memory =
        static_cast<float>(std::exp(-2 * std::numbers::pi * emphasisCornerHz / rate));
    std::vector<float> result(samples.size());
    for (std::size_t i = 1; i < samples.size(); ++i) {
        result[i] = samples[i] - (memory * samples[i - 1]);
    }
    return result;
}

std::vector<Onset> detectOnsets(const std::vector<float>& samples, int rate, double start,
                                Range searched) {
    const PowerProfile power(samples, rate);
    const auto indexOf = [&](double time) {
        return static_cast<int>(std::lround((time - start) / millisecond));
    };
    const double weakestRise = std::pow(10, weakestRiseDb / 10);
    std::vector<Onset> onsets;
    for (int at = indexOf(searched.from), end = indexOf(searched.to); at < end; ++at) {
        if (power.attack(at) < weakestRise * power.background(at)) {
            continue;
        }
        // The attack is felt as soon as its window touches the sound.
        const double time = start + ((at + attackMs - 1) * millisecond);
        const bool atFileStart = time < backgroundMs * millisecond;
        const double background =
            atFileStart ? power.mean(at + settledFromMs, at + settledFromMs + backgroundMs)
                        : power.background(at);
        const double peak = power.peak(at, at + peakWithinMs);
        const double riseDb = 10 * std::log10(power.peak(at, at + peakWithinMs, 1) / background);
        const bool diesAway =
            power.mean(at + decayedFromMs, at + decayedByMs) - background < decayedShare * peak &&
            power.peak(at + peakWithinMs, at + decayedByMs) < swellRatio * peak;
        if (diesAway && (!atFileStart || riseDb > riseAtFileStartDb)) {
            onsets.push_back({.time = time, .riseDb = riseDb, .power = peak});
            at += peakWithinMs;
        }
    }
    return onsets;
}

std::vector<Onset> withoutEchoes(const std::vector<Onset>& onsets) {
    std::vector<Onset> kept;
    for (const Onset& onset : onsets) {
        if (kept.empty() || onset.time - kept.back().time > echoSeconds) {
            kept.push_back(onset);
        }
    }
    return kept;
}

double pickOnset(const Resampler& audio, double roughly) {
    const double start = roughly - (peakWithinMs * millisecond);
    std::vector<float> samples = preEmphasised(
        audio.read(start, audio.samplesIn(2 * peakWithinMs * millisecond)), audio.rate());
    // The criterion wants one change only, so the stretch ends where the sound is first loud.
    const std::size_t quietCount =
        firstLoudSample(samples, audio.samplesIn(loudnessSmoothingSeconds));
    samples.resize(std::min(samples.size(), quietCount + audio.samplesIn(millisecond)));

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

double steepestRise(const Resampler& audio, Range range) {
    const double start = range.from - (backgroundMs * millisecond);
    const PowerProfile power(audio.read(start, audio.samplesIn(range.to - start)), audio.rate());
    const auto rise = [&](int at) { return power.attack(at) / power.background(at); };
    int best = backgroundMs;
    for (int at = backgroundMs; at + attackMs <= power.length(); ++at) {
        best = rise(at) > rise(best) ? at : best;
    }
    return start + (best * millisecond);
}

}  // namespace tactus::sound
