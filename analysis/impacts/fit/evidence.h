#pragma once

#include <cstddef>

#include "analysis/impacts/fit/samples.h"

namespace tactus::impacts::fit {

/// A kink needs this many samples on each side.
inline constexpr std::size_t fewestOnASide = 2;

struct Evidence {
    double t = 0;
    double statistic = 0;   ///< 0 where smooth motion explains the samples as well
    std::size_t reach = 0;  ///< samples on each side of the window that showed the kink best
};

/// Tests a kink near `t` against smooth motion, on windows of every size among these samples.
Evidence weighKink(const Samples& samples, double t, Rows among);

}  // namespace tactus::impacts::fit
