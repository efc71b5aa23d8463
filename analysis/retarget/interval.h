#pragma once

#include <span>
#include <vector>

#include "analysis/retarget/problem.h"

namespace tactus::retarget {

/// How closely an interval is solved.
struct Effort {
    double stepS = 0;  ///< between its frames
    /// The time over which corrections fade in and out.
    double easingS = 0;
    /// Rising weights of the constraints against the style. A soft start lets limbs find their
    /// way before the constraints bind.
    std::span<const double> stiffnesses;
};

/// Minimises the cost of all frames of an interval at once, together with the speed and the
/// acceleration of their corrections, by Gauss-Newton steps on one banded system. With
/// `endsHeld`, the first two and last two corrections stay as they are.
void solveInterval(const std::vector<FrameDemands>& frames, const Effort& effort, bool endsHeld,
                   std::vector<Correction>& corrections, const Progress& progress);

}  // namespace tactus::retarget
