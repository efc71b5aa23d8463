#pragma once

#include <array>
#include <cstddef>

#include "analysis/dynamics/rigid_body.h"

namespace tactus::dynamics {

struct ManifoldPoint {
    Vec2 position;   ///< on the surface of one of the two bodies
    double gap = 0;  ///< negative where they overlap
};

/// Where two bodies touch or are about to.
struct Manifold {
    Vec2 normal;  ///< from the first body to the second
    std::size_t count = 0;
    std::array<ManifoldPoint, 2> points;
    /// The normal turns by this many radians for each unit of sliding.
    double curvature = 0;
    /// The one point is a corner that lies beside the other body's edge. It may yet miss.
    bool beside = false;
};

/// Has no points when the bodies are more than `margin` apart.
Manifold collide(const RigidBody& a, const RigidBody& b, double margin);

/// A string as a contact: its gap is the slack.
Manifold tether(Vec2 pivot, double length, const RigidBody& body, double margin);

}  // namespace tactus::dynamics
