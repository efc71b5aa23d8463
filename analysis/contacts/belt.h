#pragma once

#include <span>
#include <vector>

#include "analysis/contacts/signals.h"

namespace tactus::contacts {

/// The ground under the feet, which moves on a treadmill and in a cycle animated on the spot.
struct Belt {
    std::vector<Eigen::Vector3f> velocity;  ///< by row; zero on still ground
    Vector3 typicalVelocity = Vector3::Zero();
    Series pace;  ///< m/s of the body over that ground, across one second
};

/// `body` is the motion of the hips; where they are unseen, the soles stand in.
Belt beltUnder(std::span<const Motion> soles, const Motion& body, const Series& t, double step,
               const Progress& progress);

}  // namespace tactus::contacts
