#pragma once

#include <vector>

#include "analysis/retarget/problem.h"

namespace tactus::retarget {

struct Plan {
    std::vector<Correction> corrections;  ///< rough, for each row
    /// By hold: how far a grip fell short of its heightRel band; 0 if it did not.
    std::vector<double> shortfalls;
};

/// Decides what holds for a whole span, on a few frames a second: where each plant stands, and
/// where a grip goes that the body cannot reach. It fixes those places in the problem's holds.
Plan planHolds(Problem& problem, double easingS, const Progress& progress);

}  // namespace tactus::retarget
