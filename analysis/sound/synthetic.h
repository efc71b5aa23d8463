#pragma once

#include <cstdint>
#include <vector>

#include "analysis/sound/audio_source.h"
#include "analysis/sound/geometry/scene.h"

// Made-up recordings with known answers, for the examples and the tests.
namespace tactus::sound {

struct SyntheticPhone {
    Position position{};
    int rate = 48000;
    double start = 0;  ///< the true time of its first sample
    double seconds = 0;
    double drift = 0;   ///< positive for a fast clock
    double peak = 0.7;  ///< negative for a flipped polarity; beyond 1 it clips

    [[nodiscard]] double clockAt(double trueTime) const { return (trueTime - start) * (1 + drift); }
};

/// A struck body: many damped modes, drawn from `seed`.
struct SyntheticKnock {
    Position position{};
    double time = 0;
    double pitch = 1000;  ///< Hz, of the lowest mode
    double loudness = 1;
    std::uint32_t seed = 0;
};

struct SyntheticScene {
    std::vector<SyntheticPhone> phones;
    std::vector<SyntheticKnock> knocks;
    double noise = 1e-4;  ///< on the scale where a knock of loudness 1 reaches 1 at a metre
    std::uint32_t seed = 0;

    /// Of the direct sound, on the phone's own clock.
    [[nodiscard]] double arrival(std::size_t knock, std::size_t phone) const;
    /// What a phone records: each knock with its echoes, and a murmur of its own.
    [[nodiscard]] std::vector<float> record(std::size_t phone) const;
};

inline constexpr double plateToGloveMetres = 18.3;

/// A bat's crack and a glove's thud, heard by six phones in the stands.
SyntheticScene baseballPlay();

/// Claps from all over a hall, heard by eight phones.
SyntheticScene clapsInHall(std::size_t claps);

/// Removes `seconds` of sound from `at` on.
void cutOut(std::vector<float>& samples, int rate, double at, double seconds);

}  // namespace tactus::sound
