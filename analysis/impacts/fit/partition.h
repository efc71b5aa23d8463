#pragma once

#include <cstddef>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/impacts/fit/samples.h"

namespace tactus::impacts::fit {

struct Partition {
    std::vector<double> boundaries;     ///< the times between one parabola and the next, rising
    std::vector<std::size_t> glitches;  ///< the samples that lie on none, rising
};

/// Explains the samples as parabolas and glitches at the least cost: the squared residuals, plus a
/// penalty for each parabola and each glitch. This is optimal partitioning (Jackson and others,
/// 2005) with only the few best open parabolas kept, which makes its time linear.
Partition partitionIntoParabolas(const Samples& samples, const Progress& progress);

}  // namespace tactus::impacts::fit
