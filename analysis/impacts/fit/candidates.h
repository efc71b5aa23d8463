#pragma once

#include <vector>

#include "analysis/core/progress.h"
#include "analysis/impacts/fit/evidence.h"

namespace tactus::impacts::fit {

/// Tests each boundary on the samples between its neighbours. The weakest are set aside one by
/// one, which widens the spans of the others, until all that remain are convincing. Returns both
/// kinds in order of time, less those that show no kink at all. Sets the wander of the samples.
std::vector<Evidence> weighBoundaries(Samples& samples, const std::vector<double>& boundaries,
                                      const Progress& progress);

}  // namespace tactus::impacts::fit
