#pragma once

#include <array>
#include <cstddef>

#include "analysis/impacts/fit/samples.h"

namespace tactus::impacts::fit {

/// The sizes of window on which a kink is tested, in samples on each side.
inline constexpr std::array<std::size_t, 9> reaches{4, 6, 9, 14, 21, 32, 64, 128, 256};

/// No wider window is tried once a kink has this statistic.
inline constexpr double beyondDoubt = 50;

struct Evidence {
    double t = 0;
    std::size_t split = 0;  ///< the first sample after `t`
    double statistic = 0;   ///< 0 where the samples are explained as well without a kink
    std::size_t reach = 0;  ///< of the window that showed the kink best
    Vector3 velocityJump = Vector3::Zero();
    std::size_t inContact = 0;  ///< samples on each side that lie in a rounded corner
    /// How far the samples stray from a cubic in the widest window, in standard deviations.
    double roughness = 0;
};

/// Tests a kink near `t` against smooth motion, on windows of every size within `room` that have
/// at least `narrowest` samples on each side.
Evidence weighKink(const Samples& samples, double t, Rows room, std::size_t narrowest = 0);

}  // namespace tactus::impacts::fit
