#pragma once

#include <span>
#include <vector>

#include "analysis/retarget/problem.h"

namespace tactus::retarget {

/// One pass over a take.
struct Sweep {
    std::size_t stride = 1;  ///< every so many rows are solved, and those between interpolated
    double easingS = 0;
    std::span<const double> stiffnesses;
};

/// Improves `corrections`, one for each row. The take is cut where contacts change, every few
/// seconds. Each interval is solved with a margin of its neighbours, in parallel, and then each
/// cut, a loop's seam too, is solved between the two sides. So time grows linearly with length.
void sweepTake(const Problem& problem, const Sweep& sweep, std::vector<Correction>& corrections,
               const Progress& progress);

}  // namespace tactus::retarget
