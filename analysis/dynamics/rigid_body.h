#pragma once

#include <vector>

#include "analysis/dynamics/scene.h"

namespace tactus::dynamics {

/// A body's velocity, acceleration or displacement.
struct Motion {
    Vec2 linear;
    double angular = 0;

    /// Of the point at `arm` from the centre of mass: v + ω × r.
    [[nodiscard]] Vec2 at(Vec2 arm) const { return linear + angular * perpendicular(arm); }
};

inline Motion operator+(const Motion& a, const Motion& b) {
    return {a.linear + b.linear, a.angular + b.angular};
}
inline Motion operator-(const Motion& a, const Motion& b) {
    return {a.linear - b.linear, a.angular - b.angular};
}
inline Motion operator*(double factor, const Motion& a) {
    return {factor * a.linear, factor * a.angular};
}

/// A body as the solver sees it. A fixed one has no mass and no inverse mass.
class RigidBody {
public:
    explicit RigidBody(const Body& body);

    [[nodiscard]] bool moves() const { return inverseMass > 0; }
    [[nodiscard]] bool isCircle() const { return corners.empty(); }
    /// How far a turn of one radian can move the outline: a circle's stays where it is.
    [[nodiscard]] double sweep() const { return isCircle() ? 0 : outerRadius; }
    /// The most that any part of the outline moves.
    [[nodiscard]] double travel(const Motion& motion) const {
        return norm(motion.linear) + std::abs(motion.angular) * sweep();
    }
    /// aᵀ M b. With a = b it is twice the kinetic energy.
    [[nodiscard]] double massProduct(const Motion& a, const Motion& b) const {
        return mass * dot(a.linear, b.linear) + inertia * a.angular * b.angular;
    }
    /// The corners about the centre of mass at angle 0, counter-clockwise.
    [[nodiscard]] const Polygon& outline() const { return outline_; }

    void move(const Motion& displacement);

    Vec2 centre;
    double angle;
    double mass;
    double inertia = 0;
    double inverseMass = 0;
    double inverseInertia = 0;
    double innerRadius;  ///< from the centre to the nearest point of the outline
    double outerRadius;
    double restitution;
    double friction;
    double drag;
    Polygon corners;            ///< where they are now
    std::vector<Vec2> normals;  ///< outwards, of the edge that starts at each corner

private:
    Polygon outline_;
    std::vector<Vec2> outlineNormals_;
};

/// The velocity after `step` under gravity and quadratic drag. The implicit midpoint rule is exact
/// without drag, and with it never adds energy.
Vec2 velocityAfterFlight(Vec2 velocity, Vec2 gravity, double drag, double step);

/// The first time at which gap + speed t + acceleration t² / 2 falls through 0, or infinity.
double timeToClose(double gap, double speed, double acceleration);

}  // namespace tactus::dynamics
