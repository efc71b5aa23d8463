#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "analysis/core/series.h"
#include "analysis/dynamics/polygon.h"

namespace tactus::dynamics {

/// A circle, or a convex polygon.
struct Body {
    std::string name;
    double radius = 0;              ///< of a circle
    Polygon corners;                ///< of a polygon, relative to `position`, in either order
    std::optional<double> mass;     ///< a body without it is fixed
    std::optional<double> inertia;  ///< about the centre of mass; by default that of even density
    Vec2 position;
    double angle = 0;
    Vec2 velocity;
    double spin = 0;
    double restitution = 0;
    double friction = 0;
    double drag = 0;  ///< k in a = -k |v| v
};

/// Keeps a body's centre of mass within `length` of a pivot, and is slack otherwise.
struct String {
    std::size_t body = 0;
    Vec2 pivot;
    double length = 1;
    double restitution = 0;
};

struct Scene {
    Vec2 gravity{0, -9.81};
    double duration = 3;
    double fps = 240;
    double timeStep = 1.0 / 240;
    int velocityIterations = 8;
    std::optional<double> restingSpeed;
    std::vector<Body> bodies;
    std::vector<String> strings;
};

/// The approach speed below which restitution counts as 0. By default it is what gravity gives
/// in 5 ms or in one step, so that weight alone never starts a bounce, in any unit of length.
inline double restingSpeedOf(const Scene& scene) {
    constexpr double shortestFall = 0.005;
    return scene.restingSpeed.value_or(norm(scene.gravity) *
                                       std::max(shortestFall, scene.timeStep));
}

/// What a scene may ask for. The ranges keep every product of the solver far from overflow.
namespace limits {
inline constexpr std::size_t bodies = 5000;
inline constexpr std::size_t corners = 64;
inline constexpr double bodySteps = 2e8;   ///< bodies times steps: minutes of work
inline constexpr double bodyFrames = 2e7;  ///< moving bodies times frames: 480 MB of tracks
inline constexpr Range coordinate{-1e6, 1e6};
inline constexpr Range size{1e-6, 1e6};
inline constexpr Range mass{1e-12, 1e12};
inline constexpr Range inertia{1e-24, 1e24};
inline constexpr Range spin{-1e4, 1e4};
inline constexpr Range restitution{0, 1};
inline constexpr Range friction{0, 100};
inline constexpr Range drag{0, 1e3};
inline constexpr Range restingSpeed{0, 1e6};
inline constexpr Range duration{1e-6, 3600};
inline constexpr Range fps{1, 1e6};
inline constexpr Range timeStep{1e-6, 0.05};
inline constexpr Range iterations{1, 1000};
}  // namespace limits

}  // namespace tactus::dynamics
