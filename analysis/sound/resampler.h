#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "analysis/sound/audio_source.h"

namespace tactus::sound {

/// Share of a sample rate above which converters and resamplers have begun to cut.
inline constexpr double usableShareOfRate = 0.44;

/// Reads a source at another rate, from any instant, through a windowed sinc. Nothing is delayed.
class Resampler {
public:
    Resampler(std::shared_ptr<const AudioSource> source, int rate);

    /// Sample i is the sound at `start` + i `pace` / rate() seconds. `pace` is close to 1.
    [[nodiscard]] std::vector<float> read(double start, std::size_t count, double pace = 1) const;

    [[nodiscard]] int rate() const { return rate_; }
    /// The number of samples in a stretch of time.
    [[nodiscard]] std::size_t samplesIn(double seconds) const;
    /// The highest frequency that arrives intact, in Hz.
    [[nodiscard]] double topFrequency() const;

private:
    std::shared_ptr<const AudioSource> source_;
    int rate_;
    std::size_t taps_;
    std::vector<float> kernels_;  ///< `taps_` weights for each fraction of a source sample
};

}  // namespace tactus::sound
