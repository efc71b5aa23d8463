#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/core/track.h"
#include "analysis/sensors/substrate.h"

namespace tactus::sensors {

/// Gaussian pulses of height 1 that cross a substrate.
struct Drive {
    std::vector<double> velocities{2};  ///< one pulse for each, one after the other
    double noise = 0;                   ///< white, in the drive, as a share of the pulse's height
    double readoutNoise = 0;            ///< white, in the readings, as a share of the largest
    std::optional<double> period;       ///< repeats for ever, which breaks the single-pulse rule
    std::size_t steps = 0;              ///< 0 for as many as the pulses need
    double step = 0.002;                ///< seconds
    std::uint32_t seed = 1;
};

/// The standard deviation in seconds of a pulse: 30 ms, or less where a quarter of the time
/// from one sensor to the next is less, so that neighbours' pulses do not overlap.
double pulseWidth(const Substrate& substrate, double velocity);

/// What the sensors read. Each pulse enters at the end that its direction asks for, 1.5 s into
/// its share of the time. Channels are named by position. Throws UsageError.
ChannelSet makeReadings(const Substrate& substrate, const Drive& drive);

}  // namespace tactus::sensors
