#pragma once

#include <algorithm>
#include <numbers>
#include <numeric>

#include "analysis/core/correlation.h"
#include "tests/analysis/sound/rig.h"

// Voices, rooms and phones, for scenes in which no two microphones hear the same waveform.
namespace tactus::sound {

using Samples = std::vector<float>;

inline constexpr int stageRate = 16000;

inline std::ptrdiff_t sampleAt(double seconds, int rate = stageRate) {
    return std::lround(seconds * rate);
}

inline double between(WhiteNoise& random, double from, double to) {
    return from + ((to - from) * (random() + 1) / 2);
}

inline float rmsOf(const Samples& samples) {
    return std::sqrt(std::transform_reduce(samples.begin(), samples.end(), samples.begin(), 0.0F) /
                     static_cast<float>(samples.size()));
}

/// Adds as much of `sound` as fits, from a time on.
inline void mixIn(Samples& mix, const Samples& sound, double time, float gain = 1) {
    for (std::ptrdiff_t i = 0; i < std::ssize(sound) && sampleAt(time) + i < std::ssize(mix); ++i) {
        mix[sampleAt(time) + i] += gain * sound[i];
    }
}

inline Samples partOf(const Samples& sound, double from, double to = 1e3) {
    return {sound.begin() + sampleAt(from),
            sound.begin() + std::min(std::ssize(sound), sampleAt(to))};
}

inline Samples hiss(double seconds, float level, WhiteNoise& random) {
    Samples samples(sampleAt(seconds));
    std::ranges::generate(samples, [&] { return level * random(); });
    return samples;
}

inline void resonate(Samples& samples, double hertz, double radius) {
    const auto feedback =
        static_cast<float>(2 * radius * std::cos(2 * std::numbers::pi * hertz / stageRate));
    for (std::size_t i = 2; i < samples.size(); ++i) {
        samples[i] +=
            (feedback * samples[i - 1]) - (static_cast<float>(radius * radius) * samples[i - 2]);
    }
}

/// Syllables that never repeat: a breathy buzz through two formants, with a pause now and then.
inline Samples voice(double seconds, std::uint64_t seed) {
    WhiteNoise random(seed);
    Samples speech(sampleAt(seconds));
    for (double time = 0.1; time < seconds;) {
        const double length = between(random, 0.1, 0.3);
        const Samples breath = hiss(length, 0.15F, random);
        Samples buzz = breath;
        const auto period = static_cast<std::size_t>(stageRate / between(random, 100, 220));
        for (std::size_t i = 0; i < buzz.size(); i += period + (i / 1000)) {
            buzz[i] += 1;
        }
        Samples syllable(buzz.size());
        for (const Range formant : {Range{300, 900}, Range{1000, 3500}}) {
            Samples part = buzz;
            resonate(part, between(random, formant.from, formant.to), 0.93);
            mixIn(syllable, part, 0, 1 / rmsOf(part));
        }
        for (std::size_t i = 0; i < syllable.size(); ++i) {
            const float share = static_cast<float>(i) / static_cast<float>(syllable.size());
            syllable[i] *= std::min(10 * share, 1 - share);
        }
        mixIn(speech, syllable, time, static_cast<float>(between(random, 0.03, 0.1)));
        time += length + (random() > 0.7 ? between(random, 0.2, 0.6) : 0.03);
    }
    return speech;
}

/// A burst of noise that dies away. Each seed gives another waveform, as each direction does.
inline Samples bang(std::uint64_t seed, double decaySeconds = 0.004) {
    WhiteNoise random(seed);
    Samples samples = hiss(8 * decaySeconds, 1, random);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] *=
            std::exp(-static_cast<float>(i) / static_cast<float>(decaySeconds * stageRate));
    }
    return samples;
}

/// The way from one place to one microphone.
struct Path {
    std::uint64_t seed = 0;
    double delay = 0;
    float reverberation = 1;  ///< its amplitude over that of the direct sound, in all
    double decaySeconds = 0.05;
    float direct = 1;
    double echoDelay = 0;  ///< of one echo, as loud as a direct sound of 1

    [[nodiscard]] Samples carries(const Samples& sound) const {
        const Samples tail = bang(seed + 1000, decaySeconds);
        Samples response(sampleAt(delay + 0.1) + tail.size());
        mixIn(response, {direct}, delay);
        mixIn(response, {echoDelay > 0 ? 1.0F : 0.0F}, delay + echoDelay);
        mixIn(response, tail, delay + 0.006,
              reverberation / rmsOf(tail) / std::sqrt(static_cast<float>(tail.size())));
        std::ranges::reverse(response);
        Samples heard = crossCorrelation(response, sound);
        heard.resize(sound.size());
        return heard;
    }
};

/// With noise of its own, and a gain that falls at once on a loud sound and recovers in a second.
inline std::shared_ptr<const AudioSource> onPhone(Samples sound, std::uint64_t seed,
                                                  float noiseShare = 0.05F) {
    WhiteNoise random(seed + 2000);
    const float noise = noiseShare * rmsOf(sound);
    const float loudest = std::ranges::max(sound);
    float recent = 0;
    float gain = 1;
    for (float& sample : sound) {
        sample += noise * random();
        recent = std::max({std::abs(sample), recent * (1 - (1.0F / stageRate)), loudest / 10});
        gain += 0.01F * (std::sqrt(loudest / recent) - gain);
        sample = std::clamp(sample * gain / loudest, -0.9F, 0.9F);
    }
    return audioOf(std::move(sound), stageRate);
}

inline AudioSources onPhones(const std::vector<Samples>& sounds) {
    AudioSources sources;
    for (const Samples& sound : sounds) {
        sources.push_back(onPhone(sound, sources.size()));
    }
    return sources;
}

/// One source as three microphones in a room hear it. Microphone i starts 0.5 i s late, and stands
/// 3 i ms further away.
inline std::vector<Samples> inRoom(const Samples& sound, std::uint64_t seed,
                                   float reverberation = 1) {
    std::vector<Samples> heard;
    heard.reserve(3);
    for (int i = 0; i < 3; ++i) {
        heard.push_back(
            partOf(Path{(10 * seed) + i, 0.003 * i, reverberation}.carries(sound), 0.5 * i));
    }
    return heard;
}

inline double offsetInRoom(int microphone) {
    return (0.003 - 0.5) * microphone;
}

}  // namespace tactus::sound
