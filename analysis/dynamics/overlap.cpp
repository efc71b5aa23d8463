#include "analysis/dynamics/overlap.h"

#include <algorithm>

namespace tactus::dynamics {
namespace {

constexpr int overlapPasses = 3;
/// Old overlap is undone in parts, small enough for the contact's geometry to hold.
constexpr double undoneShare = 0.5;
constexpr double mostUndoneSizes = 0.2;

/// The least that a point's gap must grow.
double neededOpening(const Contact& contact, const ContactPoint& point) {
    if (point.gap >= 0) {
        return -point.gap;
    }
    const double excess = std::max(0.0, -point.gap - contact.slop());
    return std::min(undoneShare * excess, mostUndoneSizes * contact.size);
}

}  // namespace

Separating separate(const std::vector<RigidBody>& bodies, const Contacts& contacts,
                    const std::vector<Motion>& displacement) {
    Separating result{.correction = std::vector<Motion>(bodies.size())};
    result.constraints.reserve(contacts.near().size());
    bool overlaps = false;
    for (const Contact* contact : contacts.near()) {
        if (contact->beside) {
            continue;
        }
        Constraint& constraint =
            result.constraints.emplace_back(bodies, contact->a, contact->b, contact->normal, 0);
        for (const ContactPoint& point : contact->points()) {
            const Vec2 shift = contact->relative(point, displacement);
            const Vec2 drift = displacement[contact->b].linear - displacement[contact->a].linear;
            double opening =
                dot(contact->normal, shift) + contact->roundOff(cross(contact->normal, drift));
            if (contact->isString()) {
                opening = norm(point.armA) - norm(point.armA + shift);
            }
            const double lacking = neededOpening(*contact, point) - opening;
            // What only the bend of a free point's path would close is no overlap.
            const bool counts = point.held || point.gap < 0;
            constraint.addPoint(point.armA, point.armB, counts ? lacking : std::min(lacking, 0.0));
            overlaps = overlaps || (counts && lacking > contact->tolerance());
        }
    }
    for (int pass = 0; overlaps && pass < overlapPasses; ++pass) {
        for (Constraint& constraint : result.constraints) {
            constraint.solveNormal(result.correction);
        }
    }
    std::erase_if(result.constraints,
                  [](const Constraint& constraint) { return constraint.normalImpulse() == 0; });
    return result;
}

}  // namespace tactus::dynamics
