#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "analysis/dynamics/rigid_body.h"

// Sequential impulses. Each pass visits every contact, and changes its accumulated impulses so that
// its points part no slower than their targets and do not slip, within Jn ≥ 0 and |Jt| ≤ μ Jn.
namespace tactus::dynamics {

/// One direction at one contact point.
struct ImpulseRow {
    double leverA = 0;  ///< r × direction
    double leverB = 0;
    double compliance = 0;  ///< one over the effective mass
    double mass = 0;
    double target = 0;
    double impulse = 0;  ///< accumulated, on the second body
};

/// One or two contact points between two bodies.
class Constraint {
public:
    Constraint(const std::vector<RigidBody>& bodies, std::size_t first, std::size_t second,
               Vec2 pushDirection, double frictionCoefficient);

    /// The arms run from each body's centre of mass. The impulses are those to start from.
    void addPoint(Vec2 armA, Vec2 armB, double target, double normalImpulse = 0,
                  double frictionImpulse = 0);

    /// Applies the accumulated impulses once: a warm start.
    void apply(std::span<Motion> motions) const;
    /// Each returns the largest change that it made to a point's speed.
    double solveFriction(std::span<Motion> motions);
    double solveNormal(std::span<Motion> motions);

    [[nodiscard]] double normalImpulse() const { return pushes[0].impulse + pushes[1].impulse; }
    [[nodiscard]] double frictionImpulse() const { return grips[0].impulse + grips[1].impulse; }

    std::size_t a;
    std::size_t b;
    Vec2 normal;
    std::size_t count = 0;
    std::array<ImpulseRow, 2> pushes;
    std::array<ImpulseRow, 2> grips;

private:
    [[nodiscard]] ImpulseRow row(Vec2 armA, Vec2 armB, Vec2 along) const;
    [[nodiscard]] std::array<double, 2> pushesTogether(double first, double second) const;
    void exchange(Vec2 impulse, double torqueA, double torqueB, Motion& ofA, Motion& ofB) const;

    double friction_;
    double inverseMassA_;
    double inverseMassB_;
    double inverseInertiaA_;
    double inverseInertiaB_;
    double coupling_ = 0;  ///< the speed at one point for a unit push at the other
    double inverseDeterminant_ = 0;
};

/// One pass over all constraints. Returns its residual: the largest change to a point's speed.
double solvePass(std::span<Constraint> constraints, std::span<Motion> motions);

}  // namespace tactus::dynamics
