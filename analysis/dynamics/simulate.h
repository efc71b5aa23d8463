#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/series.h"
#include "analysis/dynamics/contact_log.h"
#include "analysis/dynamics/scene.h"

namespace tactus::dynamics {

/// Where a moving body's centre of mass is in each frame.
struct BodyTrack {
    std::size_t body = 0;
    Series x;
    Series y;
    Series angle;
};

struct ContactForce {
    Vec2 point;
    Vec2 force;
};

/// A look inside the solver, at up to 60 moments a second.
struct SolverSample {
    double t = 0;
    double kineticEnergy = 0;
    double potentialEnergy = 0;
    /// Of each iteration, in the step since the last sample that ended least converged. Empty when
    /// nothing touched.
    std::vector<double> residuals;
    std::vector<ContactForce> forces;
};

struct Simulation {
    Series t;
    std::vector<BodyTrack> tracks;
    std::vector<TrueContact> contacts;
    std::vector<SolverSample> samples;
    std::optional<double> contactsEnd;   ///< when the list of contacts became full
    std::size_t earlyBounces = 0;        ///< taken up to a step before their time, in a crowd
    std::vector<std::size_t> displaced;  ///< bodies that overlapped at the start, and were moved
};

/// Runs a scene. Throws InputError when it asks for more than `limits` allow.
Simulation simulate(const Scene& scene, const Progress& progress);

}  // namespace tactus::dynamics
