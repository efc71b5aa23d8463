#pragma once

#include <cstddef>

#include "analysis/impacts/fit/window.h"

namespace tactus::impacts::fit {

/// A kink needs this many samples on each side.
inline constexpr std::size_t fewestOnASide = 2;

/// How the best account of a window with a kink fares against the best without one.
struct Verdict {
    double logOdds = 0;  ///< 2 ln of the odds of the kink
    double t = 0;
    double jump = 0;           ///< the size of that in velocity
    bool isBallistic = false;  ///< the flights beside it are plain parabolas
    double misfit = 0;         ///< the deviance that the best break takes from a single parabola
};

/// A generalised likelihood ratio test. Each account gets the roughness of motion that suits it
/// best, so a kink must stand out from whatever else the window holds.
template <int axes>
Verdict contestKink(const Window<axes>& window);

}  // namespace tactus::impacts::fit
