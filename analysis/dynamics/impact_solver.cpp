#include "analysis/dynamics/impact_solver.h"

#include <algorithm>

namespace tactus::dynamics {
namespace {

/// Bounces that one instant passes on. What is left after that is resolved together.
constexpr int mostRounds = 64;
/// A lone impact is solved to rounding; the scene's iterations are for lasting contacts.
constexpr int impactPasses = 400;
constexpr double convergedShare = 1e-12;

bool strikes(const Contact& contact, const ContactPoint& point, const StepRules& rules) {
    if (point.speed >= 0 || contact.beside) {
        return false;
    }
    const bool bounces = rules.bounces(contact, -point.speed);
    if (point.gap > contact.tolerance()) {
        return bounces && !rules.mayCut && point.gap < -point.speed * rules.step;
    }
    // A point that bore no load has really arrived, however fast its body turns.
    const bool arrives = -point.speed > rules.gentleSpeed(contact, point) ||
                         (bounces && point.push == 0 && -point.speed > rules.gravity * rules.step);
    return arrives && (bounces || !rules.crowded);
}

bool isStruck(const Contact& contact, const StepRules& rules) {
    return std::ranges::any_of(contact.points(), [&](const ContactPoint& point) {
        return strikes(contact, point, rules);
    });
}

/// The contacts that take part in one round, each with its fastest point.
struct Round {
    std::vector<Constraint> constraints;
    std::vector<std::pair<const Contact*, const ContactPoint*>> sources;
    double fastest = 0;
};

Round gather(const std::vector<RigidBody>& bodies, const Contacts& contacts, const StepRules& rules,
             bool together) {
    Round round;
    for (const Contact* contact : contacts.near()) {
        const bool struck = isStruck(*contact, rules);
        if (contact->beside || (!struck && !together && contact->restitution > 0)) {
            continue;
        }
        Constraint constraint(bodies, contact->a, contact->b, contact->normal, contact->friction);
        const ContactPoint* fastest = nullptr;
        for (const ContactPoint& point : contact->points()) {
            if (point.gap > contact->slop() && !strikes(*contact, point, rules)) {
                continue;
            }
            const bool bounces = struck && rules.bounces(*contact, -point.speed);
            constraint.addPoint(point.armA, point.armB,
                                bounces ? -contact->restitution * point.speed : 0);
            fastest = fastest && fastest->speed < point.speed ? fastest : &point;
        }
        if (fastest) {
            round.constraints.push_back(constraint);
            round.sources.emplace_back(contact, fastest);
            round.fastest = std::max(round.fastest, -fastest->speed);
        }
    }
    return round;
}

/// Newton's restitution can add energy when friction or several contacts take part. This is the
/// largest share of the impulses that adds none; scaling them keeps the momentum.
double affordableShare(const std::vector<RigidBody>& bodies, const std::vector<Motion>& before,
                       const std::vector<Motion>& after) {
    double linear = 0;
    double quadratic = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Motion change = after[i] - before[i];
        linear += bodies[i].massProduct(before[i], change);
        quadratic += bodies[i].massProduct(change, change) / 2;
    }
    return linear + quadratic > 0 ? std::max(0.0, -linear / quadratic) : 1;
}

void solveRound(Round& round, const std::vector<RigidBody>& bodies, std::vector<Motion>& velocities,
                const StepRules& rules, const Progress& progress) {
    std::vector<Motion> after = velocities;
    const int passes = rules.crowded ? rules.iterations : std::max(rules.iterations, impactPasses);
    for (int pass = 0; pass < passes; ++pass) {
        progress.check();
        if (solvePass(round.constraints, after) <= convergedShare * round.fastest) {
            break;
        }
    }
    const double share = affordableShare(bodies, velocities, after);
    for (Constraint& constraint : round.constraints) {
        for (std::size_t i = 0; i < constraint.count; ++i) {
            constraint.pushes[i].impulse *= share;
            constraint.grips[i].impulse *= share;
        }
        constraint.apply(velocities);
    }
}

void record(const Round& round, const std::vector<RigidBody>& bodies,
            const std::vector<Motion>& velocities, const StepRules& rules, Impacts& impacts) {
    for (std::size_t i = 0; i < round.constraints.size(); ++i) {
        const Constraint& constraint = round.constraints[i];
        const auto [contact, point] = round.sources[i];
        const bool struck = isStruck(*contact, rules);
        // Supports pass the blow on. In a crowd they would drown the list.
        const double felt = constraint.normalImpulse() * constraint.pushes[0].compliance;
        if (felt > 0 &&
            (struck || (!rules.crowded && felt > rules.gentleSpeed(*contact, *point)))) {
            Exchange exchange = exchangeOf(*contact, *point, constraint, bodies, velocities);
            exchange.bounced = struck && rules.bounces(*contact, exchange.approach);
            impacts.exchanges.push_back(exchange);
            impacts.early += point->gap > contact->slop() ? 1 : 0;
        }
    }
}

}  // namespace

Impacts resolveImpacts(const std::vector<RigidBody>& bodies, Contacts& contacts,
                       std::vector<Motion>& velocities, const StepRules& rules,
                       const Progress& progress) {
    const auto struck = [&](const Contact* contact) { return isStruck(*contact, rules); };
    Impacts impacts;
    for (int left = rules.crowded ? 1 : mostRounds;
         left > 0 && std::ranges::any_of(contacts.near(), struck); --left) {
        Round round = gather(bodies, contacts, rules, left == 1);
        solveRound(round, bodies, velocities, rules, progress);
        record(round, bodies, velocities, rules, impacts);
        contacts.measure(bodies, velocities);
    }
    return impacts;
}

}  // namespace tactus::dynamics
