#pragma once

#include <optional>
#include <vector>

#include "analysis/sensors/crossing.h"

namespace tactus::sensors {

struct SearchSettings {
    Range crossingSamples;   ///< how many samples a pulse may take from end to end
    double leastHeight = 0;  ///< as a share of the strongest pulse
    /// Looks only where enough sensors show a pulse on their own, which is much quicker.
    bool plainPulsesOnly = false;
};

/// So many pulses are taken from a stretch in which the array never rests.
inline constexpr std::size_t mostOverlappingPulses = 64;

struct Search {
    Traces traces;
    std::vector<Crossing> crossings;  ///< in time order
    std::optional<double> period;     ///< of a drive that repeats throughout, in values
    std::optional<Range> active;      ///< from the first activity of any sensor to the last
    bool stoppedEarly = false;        ///< at mostOverlappingPulses
};

/// Finds the pulses that cross the sensors, with a slant stack of each passage.
Search findCrossings(const std::vector<Sensor>& sensors, const SearchSettings& settings,
                     const Progress& progress);

}  // namespace tactus::sensors
