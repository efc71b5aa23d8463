#pragma once

#include <cstddef>
#include <vector>

#include "analysis/impacts/fit/samples.h"

namespace tactus::impacts::fit {

/// The samples, rising, at which the tracker followed something else for a while: short runs that
/// begin and end with a leap. Leaps are looked for at the boundaries of the partition.
std::vector<std::size_t> findExcursions(const Samples& samples,
                                        const std::vector<double>& boundaries);

}  // namespace tactus::impacts::fit
