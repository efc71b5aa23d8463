#pragma once

#include <array>

#include "analysis/contacts/take/take.h"

namespace tactus::contacts {

inline constexpr double styleRate = 60;  ///< Hz

/// What a take looked like. The script must be satisfied; this is only approached.
struct Style {
    Series t;                              ///< at styleRate
    std::array<Track, jointCount> joints;  ///< as in a Take; empty where it has no such joint
    double stature = missing;
    // Each curve is a chain's end-to-end distance over the sum of its bones, so it is the same
    // for bodies of any size. It is empty where a joint is lacking. Limbs are by side.
    std::array<Series, 2> reachFrac;
    std::array<Series, 2> legReachFrac;
    Series trunkReachFrac;  ///< hips, chest, neck, head
};

Style styleOf(const Take& take, const Progress& progress);

/// The take that a style records. Its soles are its ankles.
Take takeOf(const Style& style, const Placement& placement);

}  // namespace tactus::contacts
