#include "analysis/dynamics/world.h"

#include <algorithm>
#include <limits>

#include "analysis/dynamics/overlap.h"

namespace tactus::dynamics {
namespace {

/// With more loaded contacts than this, a scene is crowded.
constexpr std::size_t crowdContacts = 48;
/// The cuts of one step, times the bodies and contacts that each of them visits. In a crowd, where
/// each cut means a long solve, there are fewer.
constexpr std::size_t cutWork = 131072;
constexpr std::size_t crowdCutWork = 4096;
constexpr std::size_t mostCuts = 256;
/// Radians. A polygon that turns farther may lead with a corner that has no contact point yet.
constexpr double mostTurn = 0.2;
/// The first step has no impulses to start from, and gets the iterations of this many steps.
constexpr int warmUpSteps = 15;
/// The reach of a body at rest, as a share of its inner radius.
constexpr double restingReach = 0.05;

/// Whether one of the bodies could get halfway through the other in a step.
bool isSwift(const Contact& contact, const ContactPoint& point, double step) {
    return -point.speed * step > contact.size;
}

/// Whether the step is cut when this point arrives.
bool isAwaited(const Contact& contact, const ContactPoint& point, const StepRules& rules) {
    if (!rules.mayCut || (point.gap <= contact.tolerance() && point.speed <= 0)) {
        return false;
    }
    const double arrival =
        std::sqrt(square(point.speed) + 2 * rules.gravity * std::max(0.0, point.gap));
    if (rules.crowded) {
        return (rules.bounces(contact, arrival) && point.push == 0) ||
               isSwift(contact, point, rules.step);
    }
    // The bend excuses a point that is in touch, but not one that is on its way.
    const bool inTouch = point.push > 0 || point.gap <= contact.tolerance();
    return arrival > rules.gentleSpeed(contact, inTouch ? point : ContactPoint());
}

}  // namespace

Motion Stride::toGo(std::size_t body, double t) const {
    const double share = duration > 0 ? (t - start) / duration : 1;
    const Motion straight = duration * launch[body];
    return displacement[body] - share * straight - square(share) * (displacement[body] - straight);
}

World::World(const Scene& scene, const Progress& progress)
    : progress_(progress),
      gravity_(scene.gravity),
      rules_{.step = scene.timeStep,
             .gravity = norm(scene.gravity),
             .restingSpeed = restingSpeedOf(scene),
             .iterations = scene.velocityIterations},
      reach_(scene.bodies.size()),
      contacts_(scene) {
    for (const Body& body : scene.bodies) {
        bodies_.emplace_back(body);
        velocities_.push_back(body.mass ? Motion{body.velocity, body.spin} : Motion());
    }
    for (const String& string : scene.strings) {
        bodies_.emplace_back(Body{.position = string.pivot});
        velocities_.emplace_back();
    }
    moveApart();
    rules_.crowded = contacts_.near().size() > 2 * crowdContacts;
}

void World::moveApart() {
    constexpr int mostTries = 200;
    const std::vector<Motion> still(bodies_.size());
    for (int tries = 0; tries < mostTries; ++tries) {
        progress_.check();
        findContacts();
        const Separating separating = separate(bodies_, contacts_, still);
        if (separating.constraints.empty()) {
            return;
        }
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            bodies_[i].move(separating.correction[i]);
        }
    }
}

const Stride& World::advance() {
    stride_.start = time();
    findContacts();
    const std::size_t visits = bodies_.size() + 2 * contacts_.near().size();
    const std::size_t work = rules_.crowded ? crowdCutWork : cutWork;
    rules_.mayCut = cuts_ < std::clamp<std::size_t>(work / visits, 1, mostCuts);
    stride_.impacts = resolveImpacts(bodies_, contacts_, velocities_, rules_, progress_);
    if (!stride_.impacts.exchanges.empty()) {
        findContacts();  // a body that was hit reaches farther
    }
    holdTouches();
    solveForces();
    keepLoads();
    chooseAccelerations();
    const double duration = std::min({rules_.step - into_, timeToNextArrival(), timeWithinReach()});
    move(duration);
    countTime(duration);
    return stride_;
}

void World::findContacts() {
    for (std::size_t i = 0; i < reach_.size(); ++i) {
        const RigidBody& body = bodies_[i];
        const double turn = std::min(std::abs(velocities_[i].angular) * rules_.step, 1.0);
        const double flight =
            (norm(velocities_[i].linear) + rules_.gravity * rules_.step) * rules_.step;
        reach_[i] =
            body.moves() ? flight + turn * body.sweep() + restingReach * body.innerRadius : 0;
    }
    contacts_.find(bodies_, velocities_, reach_);
}

/// Makes a constraint of every point that is not awaited: it may close its gap, and no more.
void World::holdTouches() {
    constraints_.clear();
    constrained_.clear();
    for (Contact* contact : contacts_.near()) {
        Vec2 normal = contact->normal;
        const Vec2 drift = velocities_[contact->b].linear - velocities_[contact->a].linear;
        double curveSpeed = -contact->roundOff(rules_.step * cross(normal, drift)) / rules_.step;
        if (contact->isString()) {
            // Pulling along the string as it lies in mid-step keeps a pendulum's energy.
            const ContactPoint& end = contact->storage[0];
            const Vec2 swing = drift - dot(drift, normal) * normal;
            normal = -unit(end.armA + rules_.step / 2 * swing);
            curveSpeed = -dot(normal, swing);
        }
        Constraint constraint(bodies_, contact->a, contact->b, normal, contact->friction);
        for (ContactPoint& point : contact->points()) {
            point.held =
                !isAwaited(*contact, point, rules_) &&
                (!contact->beside || (!rules_.mayCut && isSwift(*contact, point, rules_.step)));
            if (point.held) {
                constraint.addPoint(point.armA, point.armB,
                                    curveSpeed - std::max(0.0, point.gap) / rules_.step, point.push,
                                    point.grip);
            }
            point.push = point.grip = 0;
        }
        if (constraint.count > 0) {
            constraints_.push_back(constraint);
            constrained_.push_back(contact);
        }
    }
}

/// Always solves for a whole step, so that the impulses stay a good start for the next stride.
void World::solveForces() {
    stepVelocities_ = velocities_;
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        if (bodies_[i].moves()) {
            stepVelocities_[i].linear =
                velocityAfterFlight(velocities_[i].linear, gravity_, bodies_[i].drag, rules_.step);
        }
    }
    for (const Constraint& constraint : constraints_) {
        constraint.apply(stepVelocities_);
    }
    stride_.residuals.clear();
    const int warmUp = time() == 0 ? warmUpSteps * rules_.iterations : 0;
    for (int pass = -warmUp; pass < rules_.iterations && !constraints_.empty(); ++pass) {
        progress_.check();
        const double residual = solvePass(constraints_, stepVelocities_);
        if (pass >= 0) {
            stride_.residuals.push_back(residual);
        }
    }
}

/// Stores the impulses for the next warm start, and drops the constraints that bear no load.
void World::keepLoads() {
    stride_.loads.clear();
    std::size_t loaded = 0;
    for (std::size_t i = 0; i < constraints_.size(); ++i) {
        const Constraint& constraint = constraints_[i];
        if (constraint.normalImpulse() == 0) {
            continue;
        }
        Contact& contact = *constrained_[i];
        std::size_t row = 0;
        for (ContactPoint& point : contact.points()) {
            if (point.held) {
                point.push = constraint.pushes[row].impulse;
                point.grip = constraint.grips[row++].impulse;
            }
        }
        const auto hardest = std::ranges::max_element(contact.points(), {}, &ContactPoint::push);
        stride_.loads.push_back(
            exchangeOf(contact, *hardest, constraint, bodies_, stepVelocities_));
        constrained_[loaded] = &contact;
        constraints_[loaded++] = constraint;
    }
    constraints_.erase(constraints_.begin() + loaded, constraints_.end());
    rules_.crowded = loaded > crowdContacts;
}

/// Steady forces bend a path into a parabola. Where the forces stopped a point that had no cut of
/// its own, the group's new velocities hold from the start instead, as they do after an impact.
void World::chooseAccelerations() {
    const Groups groups = groupsOf(bodies_, constraints_);
    std::vector<bool> jolted(bodies_.size());
    for (std::size_t i = 0; i < constraints_.size(); ++i) {
        for (const ContactPoint& point : constrained_[i]->points()) {
            if (point.push > 0 && -point.speed > rules_.gentleSpeed(*constrained_[i], point)) {
                jolted[groups.of[constraints_[i].b]] = true;
            }
        }
    }
    stride_.launch.resize(bodies_.size());
    accelerations_.resize(bodies_.size());
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        stride_.launch[i] = jolted[groups.of[i]] ? stepVelocities_[i] : velocities_[i];
        accelerations_[i] = 1 / rules_.step * (stepVelocities_[i] - stride_.launch[i]);
    }
}

/// Exact for a ball and a fixed edge. Otherwise the bend makes it early, and a few strides close
/// in on the true time.
double World::timeToNextArrival() const {
    double earliest = std::numeric_limits<double>::infinity();
    for (const Contact* contact : contacts_.near()) {
        for (const ContactPoint& point : contact->points()) {
            const bool passing = contact->beside && (point.gap <= contact->tolerance() ||
                                                     !isAwaited(*contact, point, rules_));
            if (point.held || passing) {
                continue;
            }
            const double speed = dot(contact->normal, contact->relative(point, stride_.launch));
            const double pull = dot(contact->normal, contact->relative(point, accelerations_));
            const double gap = std::max(point.gap, 0.0);
            earliest = std::min(earliest, timeToClose(gap, speed, pull - point.bend));
        }
    }
    return earliest;
}

/// How long the contacts that were found are sure to be all there are.
double World::timeWithinReach() const {
    double longest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < reach_.size(); ++i) {
        const double speed = norm(stepVelocities_[i].linear);
        longest = std::min(longest, (reach_[i] + bodies_[i].innerRadius / 2) / speed);
    }
    for (const Contact* contact : contacts_.near()) {
        for (const std::size_t body : {contact->a, contact->b}) {
            if (!bodies_[body].isCircle() && !contact->isString() && rules_.mayCut) {
                longest = std::min(longest, mostTurn / std::abs(stepVelocities_[body].angular));
            }
        }
    }
    return longest;
}

void World::move(double duration) {
    const double share = duration / rules_.step;
    Change change{.displacement = std::vector<Motion>(bodies_.size()), .velocity = velocities_};
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        change.displacement[i] = duration * (stride_.launch[i] + duration / 2 * accelerations_[i]);
        change.velocity[i] = velocities_[i] + share * (stepVelocities_[i] - velocities_[i]);
    }
    Separating separating = separate(bodies_, contacts_, change.displacement);
    change.correction = std::move(separating.correction);
    constraints_.insert(constraints_.end(), separating.constraints.begin(),
                        separating.constraints.end());
    withholdEnergy(bodies_, groupsOf(bodies_, constraints_), velocities_, gravity_, change);

    velocities_ = std::move(change.velocity);
    stride_.duration = duration;
    stride_.displacement = std::move(change.displacement);
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        if (bodies_[i].moves()) {
            stride_.displacement[i] = stride_.displacement[i] + change.correction[i];
            bodies_[i].move(stride_.displacement[i]);
        }
    }
    for (Exchange& load : stride_.loads) {
        load.normalImpulse *= share;
        load.frictionImpulse *= share;
    }
}

void World::countTime(double duration) {
    if (duration < rules_.step - into_) {
        into_ += duration;
        ++cuts_;
    } else {
        ++steps_;
        into_ = 0;
        cuts_ = 0;
    }
}

double World::kineticEnergy() const {
    double energy = 0;
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        energy += bodies_[i].massProduct(velocities_[i], velocities_[i]) / 2;
    }
    return energy;
}

double World::potentialEnergy() const {
    double energy = 0;
    for (const RigidBody& body : bodies_) {
        energy -= body.mass * dot(gravity_, body.centre);
    }
    return energy;
}

}  // namespace tactus::dynamics
