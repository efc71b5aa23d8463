#pragma once

#include <cstddef>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/dynamics/groups.h"
#include "analysis/dynamics/impact_solver.h"

namespace tactus::dynamics {

/// A time step, or the part of one between two impacts. Accelerations are constant within it.
struct Stride {
    double start = 0;
    double duration = 0;
    Impacts impacts;                ///< at its start
    std::vector<Exchange> loads;    ///< of lasting contacts, over its duration
    std::vector<double> residuals;  ///< of each velocity iteration; empty when nothing touches
    std::vector<Motion> launch;     ///< each body's velocity as it sets off
    std::vector<Motion> displacement;

    /// How far a body has still to go at time `t` of the stride.
    [[nodiscard]] Motion toGo(std::size_t body, double t) const;
};

/// The bodies of a scene in motion.
class World {
public:
    /// Bodies that overlap at the start are moved apart.
    World(const Scene& scene, const Progress& progress);

    /// Goes on to the next impact or to the end of the step, whichever comes first.
    const Stride& advance();

    [[nodiscard]] double time() const { return static_cast<double>(steps_) * rules_.step + into_; }
    /// The scene's bodies, then a fixed point for each string's pivot.
    [[nodiscard]] const std::vector<RigidBody>& bodies() const { return bodies_; }
    [[nodiscard]] double kineticEnergy() const;
    /// Zero at the origin.
    [[nodiscard]] double potentialEnergy() const;

private:
    void findContacts();
    void moveApart();
    void holdTouches();
    void solveForces();
    void keepLoads();
    void chooseAccelerations();
    [[nodiscard]] double timeToNextArrival() const;
    [[nodiscard]] double timeWithinReach() const;
    void move(double duration);
    void countTime(double duration);

    Progress progress_;
    Vec2 gravity_;
    StepRules rules_;
    std::vector<RigidBody> bodies_;
    std::vector<Motion> velocities_;
    std::vector<double> reach_;  ///< of each of the scene's bodies, within a step
    Contacts contacts_;
    std::size_t steps_ = 0;
    double into_ = 0;  ///< the present step
    std::size_t cuts_ = 0;

    std::vector<Constraint> constraints_;
    std::vector<Contact*> constrained_;   ///< the contact of each constraint
    std::vector<Motion> stepVelocities_;  ///< after a whole step of the present forces
    std::vector<Motion> accelerations_;   ///< of the path, which starts with Stride::launch
    Stride stride_;
};

}  // namespace tactus::dynamics
