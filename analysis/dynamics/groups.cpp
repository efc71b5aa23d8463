#include "analysis/dynamics/groups.h"

#include <algorithm>
#include <numeric>

namespace tactus::dynamics {
namespace {

/// The energy that a change gives one group.
struct Ledger {
    double gain = 0;     ///< kinetic and potential, without the correction
    double rise = 0;     ///< the potential part of that
    double lift = 0;     ///< potential, from the correction
    double kinetic = 0;  ///< at the end
    double mass = 0;
    Vec2 momentum;
};

/// The shares of a change that a group keeps.
struct Allowance {
    double correction = 1;
    double velocity = 1;
    double displacement = 1;
    Vec2 drift;  ///< velocities shrink towards this one
};

/// Gives up the correction first, then speed, and the displacement last.
Allowance allowanceOf(const Ledger& ledger, bool anchored) {
    Allowance allowance;
    double excess = ledger.gain + ledger.lift;
    const auto repay = [&excess](double available) {
        if (excess <= 0 || available <= 0) {
            return 1.0;
        }
        const double paid = std::min(excess, available);
        excess -= paid;
        return 1 - paid / available;
    };
    if (!anchored) {  // nothing outside pushes it, so it keeps its momentum and its fall
        allowance.drift = ledger.momentum / ledger.mass;
        const double inner = ledger.kinetic - dot(allowance.drift, ledger.momentum) / 2;
        allowance.velocity = std::sqrt(repay(inner));
        return allowance;
    }
    allowance.correction = repay(ledger.lift);
    allowance.velocity = std::sqrt(repay(ledger.kinetic));
    allowance.displacement = repay(ledger.rise);
    return allowance;
}

}  // namespace

Groups groupsOf(const std::vector<RigidBody>& bodies, std::span<const Constraint> constraints) {
    Groups groups{std::vector<std::size_t>(bodies.size()), std::vector<bool>(bodies.size())};
    std::iota(groups.of.begin(), groups.of.end(), 0);
    const auto root = [&of = groups.of](std::size_t body) {
        while (of[body] != body) {
            body = of[body] = of[of[body]];
        }
        return body;
    };
    for (const Constraint& constraint : constraints) {
        if (bodies[constraint.a].moves()) {
            groups.of[root(constraint.b)] = root(constraint.a);
        }
    }
    for (const Constraint& constraint : constraints) {
        if (!bodies[constraint.a].moves()) {
            groups.anchored[root(constraint.b)] = true;
        }
    }
    for (std::size_t body = 0; body < bodies.size(); ++body) {
        groups.of[body] = root(body);
    }
    return groups;
}

void withholdEnergy(const std::vector<RigidBody>& bodies, const Groups& groups,
                    std::span<const Motion> before, Vec2 gravity, Change& change) {
    std::vector<Ledger> ledgers(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const RigidBody& body = bodies[i];
        const Motion& after = change.velocity[i];
        const double rise = -body.mass * dot(gravity, change.displacement[i].linear);
        Ledger& ledger = ledgers[groups.of[i]];
        ledger.gain += rise + body.massProduct(after - before[i], after + before[i]) / 2;
        ledger.rise += rise;
        ledger.lift -= body.mass * dot(gravity, change.correction[i].linear);
        ledger.kinetic += body.massProduct(after, after) / 2;
        ledger.mass += body.mass;
        ledger.momentum += body.mass * after.linear;
    }
    constexpr double rounding = 1e-14;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Ledger& ledger = ledgers[groups.of[i]];
        if (ledger.gain + ledger.lift > rounding * (ledger.kinetic + std::abs(ledger.rise))) {
            const Allowance allowance = allowanceOf(ledger, groups.anchored[groups.of[i]]);
            const Motion drift{allowance.drift};
            change.correction[i] = allowance.correction * change.correction[i];
            change.velocity[i] = drift + allowance.velocity * (change.velocity[i] - drift);
            change.displacement[i] = allowance.displacement * change.displacement[i];
        }
    }
}

}  // namespace tactus::dynamics
