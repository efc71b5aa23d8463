#pragma once

#include <vector>

#include "analysis/core/progress.h"
#include "analysis/dynamics/step_rules.h"

namespace tactus::dynamics {

struct Impacts {
    std::vector<Exchange> exchanges;
    std::size_t early = 0;  ///< bounces taken before their time, as the step could not be cut
};

/// Changes `velocities` at this instant by the impacts of all contacts that have just closed.
/// An impact travels from one bouncy contact to the next, as in Newton's cradle.
Impacts resolveImpacts(const std::vector<RigidBody>& bodies, Contacts& contacts,
                       std::vector<Motion>& velocities, const StepRules& rules,
                       const Progress& progress);

}  // namespace tactus::dynamics
