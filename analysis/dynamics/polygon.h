#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/dynamics/vec2.h"

namespace tactus::dynamics {

using Polygon = std::vector<Vec2>;

/// Counter-clockwise, round the origin.
Polygon rectangle(double width, double height);

/// Positive when the corners run counter-clockwise.
double signedArea(const Polygon& polygon);
Vec2 centroid(const Polygon& polygon);

/// The moment of inertia about the origin of a unit mass spread evenly.
double unitInertia(const Polygon& polygon);

/// The first corner at which the outline turns inwards, doubles back or starts a second lap.
std::optional<std::size_t> firstConcaveCorner(const Polygon& polygon);

}  // namespace tactus::dynamics
