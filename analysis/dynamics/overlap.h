#pragma once

#include <vector>

#include "analysis/dynamics/contacts.h"

namespace tactus::dynamics {

/// The displacements that keep bodies out of each other, beyond those that they are about to make.
struct Separating {
    std::vector<Motion> correction;
    std::vector<Constraint> constraints;  ///< those that took part
};

/// Uses the velocity solver on displacements, which leaves velocities alone.
Separating separate(const std::vector<RigidBody>& bodies, const Contacts& contacts,
                    const std::vector<Motion>& displacement);

}  // namespace tactus::dynamics
