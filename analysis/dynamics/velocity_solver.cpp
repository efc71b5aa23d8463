#include "analysis/dynamics/velocity_solver.h"

#include <algorithm>

namespace tactus::dynamics {
namespace {

/// The relative velocity at a contact point, along the row's direction.
double speedAlong(const ImpulseRow& row, Vec2 along, const Motion& a, const Motion& b) {
    return dot(b.linear - a.linear, along) + b.angular * row.leverB - a.angular * row.leverA;
}

}  // namespace

Constraint::Constraint(const std::vector<RigidBody>& bodies, std::size_t first, std::size_t second,
                       Vec2 pushDirection, double frictionCoefficient)
    : a(first),
      b(second),
      normal(pushDirection),
      friction_(frictionCoefficient),
      inverseMassA_(bodies[a].inverseMass),
      inverseMassB_(bodies[b].inverseMass),
      inverseInertiaA_(bodies[a].inverseInertia),
      inverseInertiaB_(bodies[b].inverseInertia) {}

ImpulseRow Constraint::row(Vec2 armA, Vec2 armB, Vec2 along) const {
    const double leverA = cross(armA, along);
    const double leverB = cross(armB, along);
    const double compliance = inverseMassA_ + inverseMassB_ + inverseInertiaA_ * square(leverA) +
                              inverseInertiaB_ * square(leverB);
    return {.leverA = leverA, .leverB = leverB, .compliance = compliance, .mass = 1 / compliance};
}

void Constraint::addPoint(Vec2 armA, Vec2 armB, double target, double normalImpulse,
                          double frictionImpulse) {
    pushes[count] = row(armA, armB, normal);
    pushes[count].target = target;
    pushes[count].impulse = normalImpulse;
    grips[count] = row(armA, armB, perpendicular(normal));
    grips[count].impulse = frictionImpulse;
    if (++count == 2) {
        coupling_ = inverseMassA_ + inverseMassB_ +
                    inverseInertiaA_ * pushes[0].leverA * pushes[1].leverA +
                    inverseInertiaB_ * pushes[0].leverB * pushes[1].leverB;
        constexpr double singular = 1e-9;  // the two points are as good as one
        const double diagonal = pushes[0].compliance * pushes[1].compliance;
        const double determinant = diagonal - square(coupling_);
        inverseDeterminant_ = determinant > singular * diagonal ? 1 / determinant : 0;
    }
}

inline void Constraint::exchange(Vec2 impulse, double torqueA, double torqueB, Motion& ofA,
                                 Motion& ofB) const {
    ofA.linear -= inverseMassA_ * impulse;
    ofA.angular -= inverseInertiaA_ * torqueA;
    ofB.linear += inverseMassB_ * impulse;
    ofB.angular += inverseInertiaB_ * torqueB;
}

void Constraint::apply(std::span<Motion> motions) const {
    for (std::size_t i = 0; i < count; ++i) {
        const ImpulseRow& push = pushes[i];
        const ImpulseRow& grip = grips[i];
        exchange(push.impulse * normal + grip.impulse * perpendicular(normal),
                 push.impulse * push.leverA + grip.impulse * grip.leverA,
                 push.impulse * push.leverB + grip.impulse * grip.leverB, motions[a], motions[b]);
    }
}

double Constraint::solveFriction(std::span<Motion> motions) {
    const Vec2 tangent = perpendicular(normal);
    double residual = 0;
    for (std::size_t i = 0; i < count; ++i) {
        ImpulseRow& grip = grips[i];
        const double limit = friction_ * pushes[i].impulse;
        if (limit == 0 && grip.impulse == 0) {
            continue;
        }
        const double slip = speedAlong(grip, tangent, motions[a], motions[b]);
        const double total = std::clamp(grip.impulse - grip.mass * slip, -limit, limit);
        const double change = total - grip.impulse;
        grip.impulse = total;
        exchange(change * tangent, change * grip.leverA, change * grip.leverB, motions[a],
                 motions[b]);
        residual = std::max(residual, std::abs(change) * grip.compliance);
    }
    return residual;
}

/// The pushes that remove both points' shortfalls of speed, found at once: one after the other,
/// they would rock a box that lands flat. Either both push, or one does, or neither.
inline std::array<double, 2> Constraint::pushesTogether(double first, double second) const {
    const double both0 = inverseDeterminant_ * (pushes[1].compliance * first - coupling_ * second);
    const double both1 = inverseDeterminant_ * (pushes[0].compliance * second - coupling_ * first);
    if (both0 > 0 && both1 > 0) {
        return {both0, both1};
    }
    const double alone0 = std::max(0.0, pushes[0].mass * first);
    const double alone1 = std::max(0.0, pushes[1].mass * second);
    // Of the two, the solution is the one that takes out more kinetic energy.
    return alone0 * first >= alone1 * second ? std::array{alone0, 0.0} : std::array{0.0, alone1};
}

double Constraint::solveNormal(std::span<Motion> motions) {
    // What each point would lack of its target if this contact did not push at all.
    const auto shortfall = [&](const ImpulseRow& own, const ImpulseRow& other) {
        return own.target - speedAlong(own, normal, motions[a], motions[b]) +
               own.compliance * own.impulse + coupling_ * other.impulse;
    };
    auto& [first, second] = pushes;
    const std::array<double, 2> total =
        count == 2 ? pushesTogether(shortfall(first, second), shortfall(second, first))
                   : std::array{std::max(0.0, first.mass * shortfall(first, second)), 0.0};
    const double change0 = total[0] - first.impulse;
    const double change1 = total[1] - second.impulse;
    first.impulse = total[0];
    second.impulse = total[1];
    exchange((change0 + change1) * normal, change0 * first.leverA + change1 * second.leverA,
             change0 * first.leverB + change1 * second.leverB, motions[a], motions[b]);
    return std::max(std::abs(change0 * first.compliance + change1 * coupling_),
                    std::abs(change1 * second.compliance + change0 * coupling_));
}

double solvePass(std::span<Constraint> constraints, std::span<Motion> motions) {
    double residual = 0;
    for (Constraint& constraint : constraints) {
        // Friction first, so that the last word is the one that keeps bodies apart.
        residual = std::max(residual, constraint.solveFriction(motions));
        residual = std::max(residual, constraint.solveNormal(motions));
    }
    return residual;
}

}  // namespace tactus::dynamics
