#include "analysis/dynamics/rigid_body.h"

#include <algorithm>
#include <limits>

namespace tactus::dynamics {

RigidBody::RigidBody(const Body& body)
    : centre(body.position),
      angle(body.angle),
      mass(body.mass.value_or(0)),
      innerRadius(body.radius),
      outerRadius(body.radius),
      restitution(body.restitution),
      friction(body.friction),
      drag(body.drag),
      corners(body.corners),
      normals(body.corners.size()),
      outline_(body.corners) {
    if (!isCircle()) {
        if (signedArea(outline_) < 0) {
            std::ranges::reverse(outline_);
        }
        const Vec2 middle = centroid(outline_);
        centre += turned(middle, direction(angle));
        for (Vec2& corner : outline_) {
            corner -= middle;
        }
        innerRadius = std::numeric_limits<double>::infinity();
        for (std::size_t i = 0; i < outline_.size(); ++i) {
            const Vec2 edge = outline_[(i + 1) % outline_.size()] - outline_[i];
            outlineNormals_.push_back(-perpendicular(unit(edge)));
            innerRadius = std::min(innerRadius, dot(outlineNormals_[i], outline_[i]));
            outerRadius = std::max(outerRadius, norm(outline_[i]));
        }
    }
    if (body.mass) {
        inertia = body.inertia.value_or(
            mass * (isCircle() ? square(outerRadius) / 2 : unitInertia(outline_)));
        inverseMass = 1 / mass;
        inverseInertia = 1 / inertia;
    }
    move({});
}

void RigidBody::move(const Motion& displacement) {
    centre += displacement.linear;
    angle += displacement.angular;
    if (isCircle()) {
        return;
    }
    const Vec2 turn = direction(angle);
    for (std::size_t i = 0; i < outline_.size(); ++i) {
        corners[i] = centre + turned(outline_[i], turn);
        normals[i] = turned(outlineNormals_[i], turn);
    }
}

Vec2 velocityAfterFlight(Vec2 velocity, Vec2 gravity, double drag, double step) {
    if (drag == 0) {
        return velocity + step * gravity;
    }
    // The midpoint velocity m solves m (1 + drag step |m| / 2) = unhindered.
    const Vec2 unhindered = velocity + step / 2 * gravity;
    const double root = std::sqrt(std::max(0.0, 1 + 2 * drag * step * norm(unhindered)));
    return 4 / (1 + root) * unhindered - velocity;
}

double timeToClose(double gap, double speed, double acceleration) {
    constexpr double never = std::numeric_limits<double>::infinity();
    const double discriminant = square(speed) - 2 * acceleration * gap;
    if (discriminant < 0) {
        return never;
    }
    // Of the two forms of this root, each is used where it does not cancel.
    if (speed < 0) {
        return 2 * gap / (std::sqrt(discriminant) - speed);
    }
    return acceleration < 0 ? (speed + std::sqrt(discriminant)) / -acceleration : never;
}

}  // namespace tactus::dynamics
