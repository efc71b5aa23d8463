#include "analysis/dynamics/polygon.h"

#include <numbers>

namespace tactus::dynamics {
namespace {

/// Sums `term` over the edges.
template <class Term>
auto overEdges(const Polygon& polygon, const Term& term) {
    auto sum = term(polygon.back(), polygon.front());
    for (std::size_t i = 1; i < polygon.size(); ++i) {
        sum += term(polygon[i - 1], polygon[i]);
    }
    return sum;
}

}  // namespace

Polygon rectangle(double width, double height) {
    const double x = width / 2;
    const double y = height / 2;
    return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
}

double signedArea(const Polygon& polygon) {
    return overEdges(polygon, cross) / 2;
}

Vec2 centroid(const Polygon& polygon) {
    return overEdges(polygon, [](Vec2 a, Vec2 b) { return cross(a, b) * (a + b); }) /
           (6 * signedArea(polygon));
}

double unitInertia(const Polygon& polygon) {
    const auto term = [](Vec2 a, Vec2 b) {
        return cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b));
    };
    return overEdges(polygon, term) / (12 * signedArea(polygon));
}

std::optional<std::size_t> firstConcaveCorner(const Polygon& polygon) {
    constexpr double straight = 1e-9;  // radians: rounding on a straight edge
    const double sense = signedArea(polygon) < 0 ? -1 : 1;
    const std::size_t count = polygon.size();
    double turnedSoFar = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 in = polygon[i] - polygon[(i + count - 1) % count];
        const Vec2 out = polygon[(i + 1) % count] - polygon[i];
        const double turn = std::atan2(sense * cross(in, out), dot(in, out));
        turnedSoFar += turn;
        if (turn < -straight || turn > std::numbers::pi - straight ||
            turnedSoFar > 2 * std::numbers::pi + straight) {
            return i;
        }
    }
    return std::nullopt;
}

}  // namespace tactus::dynamics
