#include "analysis/sound/synthetic.h"

#include <algorithm>
#include <complex>
#include <numbers>
#include <random>

#include "analysis/core/series.h"

namespace tactus::sound {
namespace {

constexpr int modesOfKnock = 24;
constexpr double highestModeHz = 9000;
/// Each mode falls to 1/e in this many of its cycles, and is over after ten times as many.
constexpr double ringingCycles = 4;
constexpr int echoesOfKnock = 20;
constexpr Range echoDelaySeconds{0.004, 0.09};
constexpr double echoDecaySeconds = 0.035;
constexpr double strongestEcho = 0.5;
constexpr double murmurCornerHz = 600;

/// The standard distributions differ between libraries; this does not.
double drawBetween(std::mt19937& random, double from, double to) {
    return from + ((to - from) * static_cast<double>(random()) / std::mt19937::max());
}

/// Adds a knock as a sum of damped sines, which is exact at any instant.
void addKnock(std::vector<float>& samples, int rate, const SyntheticKnock& knock, double arrival,
              double gain) {
    std::mt19937 random(knock.seed);
    for (int mode = 0; mode < modesOfKnock; ++mode) {
        const double hertz =
            knock.pitch + ((highestModeHz - knock.pitch) * (mode + drawBetween(random, 0, 1)) *
                           mode / (modesOfKnock * modesOfKnock));
        const double amplitude =
            gain * drawBetween(random, -1, 1) * std::sqrt(knock.pitch / hertz) / 2;
        const double decay = ringingCycles / hertz;
        const std::complex<double> exponent(-1 / decay, 2 * std::numbers::pi * hertz);
        const double first = std::max(0.0, std::ceil(arrival * rate));
        const double end =
            std::min(static_cast<double>(samples.size()), (arrival + (10 * decay)) * rate);
        const std::complex<double> step = std::exp(exponent / static_cast<double>(rate));
        std::complex<double> wave = amplitude * std::exp(exponent * ((first / rate) - arrival));
        for (auto i = static_cast<std::int64_t>(first); i < static_cast<std::int64_t>(end);
             ++i, wave *= step) {
            samples[i] += static_cast<float>(wave.imag());
        }
    }
}

}  // namespace

double SyntheticScene::arrival(std::size_t knock, std::size_t phone) const {
    const double path = distanceBetween(knocks[knock].position, phones[phone].position);
    return phones[phone].clockAt(knocks[knock].time + (path / Scene{}.soundSpeed));
}

std::vector<float> SyntheticScene::record(std::size_t phone) const {
    const SyntheticPhone& device = phones[phone];
    std::mt19937 random((seed * phones.size()) + phone);
    std::vector<float> samples(static_cast<std::size_t>(device.seconds * device.rate));
    const double memory = std::exp(-2 * std::numbers::pi * murmurCornerHz / device.rate);
    const double kick = noise * std::sqrt(3 * (1 - (memory * memory)));
    double murmur = 0;
    for (float& sample : samples) {
        murmur = (memory * murmur) + drawBetween(random, -kick, kick);
        sample = static_cast<float>(murmur);
    }
    for (std::size_t k = 0; k < knocks.size(); ++k) {
        const double gain =
            knocks[k].loudness / distanceBetween(knocks[k].position, device.position);
        addKnock(samples, device.rate, knocks[k], arrival(k, phone), gain);
        for (int echo = 0; echo < echoesOfKnock; ++echo) {
            const double delay = drawBetween(random, echoDelaySeconds.from, echoDelaySeconds.to);
            const double share =
                drawBetween(random, 0, strongestEcho) * std::exp(-delay / echoDecaySeconds);
            addKnock(samples, device.rate, knocks[k], arrival(k, phone) + delay, gain * share);
        }
    }
    const auto [lowest, highest] = std::ranges::minmax(samples);
    const auto scale = static_cast<float>(device.peak / std::max(-lowest, highest));
    for (float& sample : samples) {
        sample = std::clamp(scale * sample, -1.0F, 1.0F);
    }
    return samples;
}

SyntheticScene baseballPlay() {
    // A line drive at 38 m/s.
    constexpr double flightSeconds = 0.48;
    return {.phones = {{{-24, 6, 3}, 48000, -1.37, 3.6, 12e-6, 0.8},
                       {{-9, -27, 5}, 44100, -0.82, 3.1, -31e-6, 0.6},
                       {{14, 33, 4}, 48000, -2.05, 4.4, 44e-6, -0.7},
                       {{31, -38, 7}, 48000, -1.11, 3.3, -8e-6, 0.5},
                       {{52, 11, 2}, 44100, -1.74, 3.9, 23e-6, 0.9},
                       {{2, 45, 8}, 48000, -0.66, 2.9, -40e-6, 0.4}},
            .knocks = {{{0, 0, 1}, 0, 950, 1, 1},
                       {{plateToGloveMetres, 0, 1}, flightSeconds, 350, 0.35, 2}}};
}

SyntheticScene clapsInHall(std::size_t claps) {
    constexpr int phones = 8;
    constexpr double pauseSeconds = 0.6;
    std::mt19937 random(claps);
    const auto somewhere = [&] {
        return Position{drawBetween(random, 0, 16), drawBetween(random, 0, 9),
                        drawBetween(random, 0, 4)};
    };
    SyntheticScene scene;
    for (std::size_t k = 0; k < claps; ++k) {
        const double time = pauseSeconds * (static_cast<double>(k) + drawBetween(random, 0, 0.4));
        scene.knocks.push_back({somewhere(), time, drawBetween(random, 800, 1600), 1,
                                static_cast<std::uint32_t>(random())});
    }
    for (int i = 0; i < phones; ++i) {
        const double start = -drawBetween(random, 0.3, 1.5);
        scene.phones.push_back({somewhere(), 32000, start,
                                scene.knocks.back().time + pauseSeconds - start,
                                drawBetween(random, -30e-6, 30e-6)});
    }
    return scene;
}

void cutOut(std::vector<float>& samples, int rate, double at, double seconds) {
    const auto first = samples.begin() + std::lround(at * rate);
    samples.erase(first, first + std::lround(seconds * rate));
}

}  // namespace tactus::sound
