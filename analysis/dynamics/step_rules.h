#pragma once

#include <algorithm>

#include "analysis/dynamics/contacts.h"

namespace tactus::dynamics {

/// How the contacts of one step are told apart: as impacts with a time of their own, or as
/// touches that the step's forces hold.
struct StepRules {
    double step = 0;
    double gravity = 0;  ///< its magnitude
    double restingSpeed = 0;
    int iterations = 0;
    /// So much is in touch that only bounces are worth a cut in the step.
    bool crowded = false;
    /// While false, what is about to bounce does so at once.
    bool mayCut = true;

    /// The speed that one step's weight, turning or rounding can give a point that stays in touch.
    [[nodiscard]] double gentleSpeed(const Contact& contact, const ContactPoint& point) const {
        return std::min(restingSpeed, gravity * step) + point.bend * step +
               contact.tolerance() / step;
    }

    [[nodiscard]] bool bounces(const Contact& contact, double approach) const {
        return contact.restitution > 0 && approach > restingSpeed;
    }
};

}  // namespace tactus::dynamics
