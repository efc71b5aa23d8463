#pragma once

#include <vector>

#include "analysis/retarget/problem.h"
#include "analysis/retarget/retarget.h"

namespace tactus::retarget {

struct Measures {
    Errors errors;
    struct Worst {
        double metres = 0;
        std::size_t row = 0;
    };
    std::vector<Worst> holds;
};

/// Judges any performance of a problem's body, whichever places it chose: a plant by its travel
/// from its own mean place, and a grip by its distance from the rod.
Measures measure(const Problem& problem, const Source& source, const Take& performed,
                 const Progress& progress);

}  // namespace tactus::retarget
