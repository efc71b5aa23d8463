#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>

#include "analysis/impacts/fit/samples.h"

namespace tactus::impacts::fit {

/// In samples on each side of its middle.
inline constexpr std::size_t longestContact = 64;

struct Evidence {
    double t = 0;
    std::size_t split = 0;  ///< the first sample after `t`
    /// 2 ln of the odds of a kink against the best account without one.
    double logOdds = -HUGE_VAL;
    /// Against its being the one contact in a gap, at a time that the samples can tell.
    double gapPenalty = 0;
    double misfit = 0;          ///< the deviance that the best break takes from a single parabola
    std::size_t inContact = 0;  ///< samples on each side that lie in a rounded corner
    /// Once a kink is beyond doubt: the samples on each side that showed it.
    std::optional<std::size_t> decisiveReach;

    /// Reads like a number of standard deviations.
    [[nodiscard]] double statistic() const {
        return std::sqrt(std::max(logOdds - gapPenalty, 0.0));
    }
};

/// Tests a kink near `t` against smooth motion of any roughness, on the samples of `span`. Its
/// contact takes at least `inContact` samples on each side.
Evidence weighKink(const Samples& samples, double t, Rows span, std::size_t inContact = 0);

}  // namespace tactus::impacts::fit
