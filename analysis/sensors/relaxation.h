#pragma once

#include <vector>

#include "analysis/core/progress.h"
#include "analysis/sensors/response.h"

namespace tactus::sensors {

/// Gives each step sensor a rough relaxation time, read off the tail of its steepest step, or 0
/// where no tail shows. It is good enough to find pulses by, and the fit refines it.
void guessRelaxation(std::vector<Sensor>& sensors, const Progress& progress);

}  // namespace tactus::sensors
