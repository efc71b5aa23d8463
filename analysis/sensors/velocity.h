#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/sensors/recording.h"
#include "analysis/sensors/result.h"

namespace tactus::sensors {

enum class Method : char {
    Fit,   ///< one delayed pulse fitted to all sensors
    Tctn,  ///< the delay-line coincidence detector
};

struct ArraySettings {
    Method method = Method::Fit;
    std::optional<double> minSpeed;
    std::optional<double> maxSpeed;
    double leastHeight = 0.2;           ///< weaker pulses, as a share of the strongest, are ignored
    std::size_t delays = 30;            ///< rungs of the detector's ladder
    std::size_t voters = 3;             ///< how many of its best cells vote
    std::vector<std::size_t> excluded;  ///< columns
    bool plainPulsesOnly = false;       ///< see SearchSettings
};

/// The velocity of each pulse that crosses the sensors. Throws InputError when the substrate does
/// not fit the recording.
ArrayResult measureVelocity(const Recording& recording, const Substrate& substrate,
                            const ArraySettings& settings, const Progress& progress);

}  // namespace tactus::sensors
