#pragma once

#include <vector>

#include "analysis/core/progress.h"
#include "analysis/impacts/fit/evidence.h"

namespace tactus::impacts::fit {

/// Tests each boundary on the samples between its neighbours. The weakest are set aside one by
/// one, which gives the others more room, until all that remain are convincing. Returns both
/// kinds in order of time, less those that show no kink at all.
std::vector<Evidence> weighBoundaries(const Samples& samples, const std::vector<double>& boundaries,
                                      const Progress& progress);

}  // namespace tactus::impacts::fit
