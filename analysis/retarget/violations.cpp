#include "analysis/retarget/violations.h"

namespace tactus::retarget {

Violations::Violations(const ActiveHold& active, const Joints& joints) {
    const Hold& hold = *active.hold;
    const Vector3& position = joints[indexOf(hold.joint)];
    if (hold.type == contacts::ContactType::PoleHook) {
        addHook(active, joints);
    } else if (hold.type == contacts::ContactType::PoleGrip) {
        addGrip(active, position);
    } else {
        const Vector3 error = position - active.frame->goal - hold.shift;
        add({error.y(), Vector3::UnitY(), hold.joint});
        if (hold.type == contacts::ContactType::FloorPlant && !hold.isOpen) {
            add({error.x(), Vector3::UnitX(), hold.joint});
            add({error.z(), Vector3::UnitZ(), hold.joint});
        }
    }
}

void Violations::addGrip(const ActiveHold& active, const Vector3& hand) {
    const Hold& hold = *active.hold;
    const contacts::Rod& rod = *hold.rod;
    const Vector3 out = rod.axis.cross(hand - rod.base).cross(rod.axis);
    add({out.norm() - active.frame->gap, out.normalized(), hold.joint});
    if (const double past = excessOver(hold.along, (hand - rod.base).dot(rod.axis)); past != 0) {
        add({past, rod.axis, hold.joint});
    }
    if (hold.latitude != Latitude::Envelope) {
        return;
    }
    // Azimuth grows this way, as Rod counts it.
    const Vector3 round = (active.frame->goal - rod.base).cross(rod.axis).normalized();
    const auto chord = [&](double turn) {
        return active.frame->gap * std::sin(std::clamp(turn, -90 * degree, 90 * degree));
    };
    const Range allowed{chord(active.frame->turn.from), chord(active.frame->turn.to)};
    if (const double past = excessOver(allowed, out.dot(round)); past != 0) {
        add({past, round, hold.joint});
    }
}

void Violations::addHook(const ActiveHold& active, const Joints& joints) {
    const contacts::Rod& rod = *active.hold->rod;
    const Limb& leg = limbs[limbOf(active.hold->joint)];
    Violation nearest{.metres = std::numeric_limits<double>::infinity()};
    for (const Joint to : {leg.middle, leg.end}) {
        const Vector3& a = joints[indexOf(parentOf(to))];
        const Vector3& b = joints[indexOf(to)];
        const Vector3 point = rod.nearestOn(a, b);
        const Vector3 out = rod.axis.cross(point - rod.base).cross(rod.axis);
        if (const double opened = out.norm() - active.frame->gap; opened < nearest.metres) {
            nearest = {opened, out.normalized(), to, (point - a).norm() / (b - a).norm()};
        }
    }
    if (nearest.metres > 0) {
        add(nearest);
    }
}

double Violations::metres() const {
    double squared = 0;
    for (const Violation& violation : *this) {
        squared += violation.metres * violation.metres;
    }
    return std::sqrt(squared);
}

double penetrationOf(const Obstacles& obstacles, const Joints& joints) {
    double deepest = 0;
    for (const Clearance& clearance : obstacles.clearances) {
        deepest = std::max(deepest, clearance.least - separationOf(clearance, joints).distance);
    }
    for (std::size_t joint = 0; joint < jointCount; ++joint) {
        deepest = std::max(deepest, obstacles.lowest[joint] - joints[joint].y());
    }
    return deepest;
}

}  // namespace tactus::retarget
