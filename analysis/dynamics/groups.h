#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "analysis/dynamics/velocity_solver.h"

namespace tactus::dynamics {

/// Moving bodies that the constraints link, directly or through each other.
struct Groups {
    std::vector<std::size_t> of;  ///< for each body, one body that stands for its group
    std::vector<bool> anchored;   ///< by group: a fixed body or a string pushes on it
};

Groups groupsOf(const std::vector<RigidBody>& bodies, std::span<const Constraint> constraints);

/// What a stretch of time is about to do to each body.
struct Change {
    std::vector<Motion> displacement;
    std::vector<Motion> correction;  ///< a further displacement, out of overlap
    std::vector<Motion> velocity;    ///< at the end
};

/// Trims a change so that no group gains energy by it. A converged solver leaves next to nothing
/// to trim; one with few iterations overshoots, and lifting bodies out of overlap is not free.
void withholdEnergy(const std::vector<RigidBody>& bodies, const Groups& groups,
                    std::span<const Motion> before, Vec2 gravity, Change& change);

}  // namespace tactus::dynamics
