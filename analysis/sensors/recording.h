#pragma once

#include <cstddef>
#include <vector>

#include "analysis/core/track.h"

namespace tactus::sensors {

/// The readings of every sensor on one even clock, with no gaps.
struct Recording {
    double start = 0;
    double step = 1;
    std::vector<Series> readings;
    std::vector<Text> warnings;

    [[nodiscard]] std::size_t size() const { return readings.empty() ? 0 : readings[0].size(); }
    [[nodiscard]] double timeAt(double sample) const { return start + (step * sample); }
};

/// Room for a pulse, and for some quiet to tell it from.
inline constexpr std::size_t fewestSamples = 32;

/// Interpolates over empty cells and onto an even clock, where that is needed. Throws InputError
/// when there are too few rows, or when the clock is mostly gaps.
Recording evenRecording(const ChannelSet& set);

}  // namespace tactus::sensors
