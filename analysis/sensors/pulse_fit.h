#pragma once

#include <vector>

#include "analysis/sensors/crossing.h"
#include "analysis/sensors/response.h"

namespace tactus::sensors {

/// When the pulse peaks at one sensor, in samples of the recording.
struct Timing {
    double arrival = missing;  ///< `missing` where the sensor does not show the pulse
    double sigma = missing;
    double gain = 0;  ///< signed, and meaningful beside the other sensors' only
    double tau = 0;   ///< the relaxation time that was undone
};

/// Fits one pulse of unknown shape to all sensors, with an arrival and a gain for each, by
/// maximum likelihood. With `mayFitTau`, relaxation times are fitted too where that explains the
/// readings better.
std::vector<Timing> fitPulse(const std::vector<Sensor>& sensors, const Traces& traces,
                             const Crossing& crossing, bool mayFitTau, const Progress& progress);

}  // namespace tactus::sensors
