#include "analysis/retarget/obstacles.h"

#include <algorithm>

namespace tactus::retarget {
namespace {

/// m round the bone that ends at a joint, in a body of the reference stature. The collar bones
/// and the pelvis lie inside the trunk.
double fleshRadius(Joint end) {
    using enum Joint;
    switch (end) {
        case Chest:
        case Neck:
            return 0.1;
        case Head:
            return 0.08;
        case LeftKnee:
        case RightKnee:
            return 0.07;
        case LeftElbow:
        case RightElbow:
            return 0.04;
        case LeftHand:
        case RightHand:
            return 0.03;
        default:
            return 0.045;
    }
}

Vector3 fromAxis(const contacts::Rod& rod, const Vector3& point) {
    const Vector3 offset = point - rod.base;
    return offset - offset.dot(rod.axis) * rod.axis;
}

void addClearances(std::vector<Clearance>& clearances, const contacts::Rod& rod,
                   const Source& source, const Joints& joints, double size) {
    // Farther than any correction moves a bone.
    constexpr double outOfReach = 1;
    for (const Joint to : contacts::allJoints) {
        const Joint from = parentOf(to);
        if (from == to || !source.knows(from) || !source.knows(to)) {
            continue;
        }
        const Vector3 nearest = rod.nearestOn(joints[indexOf(from)], joints[indexOf(to)]);
        if (!rod.extent.contains((nearest - rod.base).dot(rod.axis))) {
            continue;
        }
        const Vector3 side = fromAxis(rod, nearest);
        // A source that passes through the rod is on neither side of it.
        if (side.norm() > rod.radius / 2 && side.norm() < outOfReach * source.take.statureM) {
            clearances.push_back({&rod, from, to, side.normalized(),
                                  std::min(side.norm(), rod.radius + size * fleshRadius(to))});
        }
    }
}

}  // namespace

Separation separationOf(const Clearance& clearance, const Joints& joints) {
    constexpr double cosine = 0.342;  // of 70 degrees
    constexpr double sine = 0.939696;
    const contacts::Rod& rod = *clearance.rod;
    const Vector3 a = fromAxis(rod, joints[indexOf(clearance.from)]);
    const Vector3 b = fromAxis(rod, joints[indexOf(clearance.to)]);
    const Vector3 bone = b - a;
    const double share =
        bone.squaredNorm() > 0 ? std::clamp(-a.dot(bone) / bone.squaredNorm(), 0.0, 1.0) : 0;
    const Vector3 nearest = a + share * bone;
    if (const double distance = nearest.norm(); nearest.dot(clearance.side) > cosine * distance) {
        return {distance, nearest / distance, share};
    }

    const auto along = [&](const Vector3& normal) -> Separation {
        return {std::min(a.dot(normal), b.dot(normal)), normal,
                a.dot(normal) < b.dot(normal) ? 0. : 1.};
    };
    const Vector3 sideways = sine * rod.axis.cross(clearance.side);
    Separation best =
        std::ranges::max(along(cosine * clearance.side + sideways),
                         along(cosine * clearance.side - sideways), {}, &Separation::distance);
    Vector3 across = rod.axis.cross(bone).normalized();
    across *= across.dot(clearance.side) < 0 ? -1 : 1;
    if (across.dot(clearance.side) > cosine && a.dot(across) > best.distance) {
        best = {a.dot(across), across, share};
    }
    return best;
}

Obstacles obstaclesAt(const Source& source, const contacts::Props& props, double size,
                      std::size_t row) {
    const Joints joints = jointsAt(source.take, row);
    Obstacles obstacles;
    for (const auto* rod : {&props.pole, &props.bar}) {
        if (*rod) {
            addClearances(obstacles.clearances, **rod, source, joints, size);
        }
    }
    for (const Joint joint : contacts::allJoints) {
        obstacles.lowest[indexOf(joint)] =
            std::min(size * fleshRadius(joint), joints[indexOf(joint)].y());
    }
    return obstacles;
}

}  // namespace tactus::retarget
