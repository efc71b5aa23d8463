#pragma once

#include "analysis/core/progress.h"
#include "analysis/impacts/fit/samples.h"

namespace tactus::impacts::fit {

/// Measures the noise from third differences, stretch by stretch, and sets each variance.
/// The variance may grow with the square of the speed, as it does when the clock jitters.
/// Returns the typical standard deviation of a coordinate; `missing` if the track never moves.
double measureNoise(Samples& samples, const Progress& progress);

}  // namespace tactus::impacts::fit
