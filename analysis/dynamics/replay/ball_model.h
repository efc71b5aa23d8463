#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "analysis/core/series.h"
#include "analysis/dynamics/vec2.h"

// One ball among straight surfaces, under the laws of the rigid-body solver. With one contact at a
// time those have closed forms, which are quick and smooth enough for a fit to differentiate.
namespace tactus::dynamics {

/// The line on which the ball's centre lies when it touches a surface.
struct Surface {
    Vec2 anchor;
    double angle = 0;        ///< of the normal
    double offset = 0;       ///< from the anchor, along the normal
    Range extent;            ///< from the anchor, along perpendicular(normal)
    double restitution = 0;  ///< at the model's `fullApproach`

    [[nodiscard]] Vec2 normal() const { return direction(angle); }
    [[nodiscard]] double gap(Vec2 point) const { return dot(point - anchor, normal()) - offset; }
    [[nodiscard]] double along(Vec2 point) const { return cross(normal(), point - anchor); }
};

struct BallModel {
    Vec2 position;  ///< at time 0
    Vec2 velocity;
    double rimSpeed = 0;  ///< spin times radius
    Vec2 gravity;
    double drag = 0;
    double friction = 0;
    /// How much higher the restitution is at a very slow approach than at `fullApproach`.
    double restitutionRise = 0;
    double fullApproach = 1;
    /// The share of its slip that the centre loses when the ball grips: I / (I + m R²).
    double gripLoss = 2.0 / 7;
    std::vector<Surface> surfaces;
};

struct Bounce {
    double t = 0;
    std::size_t surface = 0;
    Vec2 position;
    double approach = 0;
    double departure = 0;
    double slip = 0;           ///< before, along perpendicular(normal)
    double frictionShare = 0;  ///< of the normal impulse
    bool slid = false;
};

struct BallPath {
    std::vector<Vec2> positions;
    std::vector<Bounce> bounces;
    double restsAt = missing;  ///< when it stops bouncing and stays on a surface
};

/// The ball at rising `times`. Drag is held constant over each `step`; the rest is exact.
BallPath play(const BallModel& model, std::span<const double> times, double step);

}  // namespace tactus::dynamics
