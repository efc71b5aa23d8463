#include "analysis/dynamics/collision.h"

#include <algorithm>
#include <limits>

namespace tactus::dynamics {
namespace {

struct Separation {
    std::size_t edge = 0;
    double gap = -std::numeric_limits<double>::infinity();
};

std::size_t nextCorner(const RigidBody& body, std::size_t corner) {
    return corner + 1 == body.corners.size() ? 0 : corner + 1;
}

/// The edge of `body` that leaves all of `points` farthest outside.
Separation separatingEdge(const RigidBody& body, std::span<const Vec2> points) {
    Separation best;
    for (std::size_t edge = 0; edge < body.corners.size(); ++edge) {
        double gap = std::numeric_limits<double>::infinity();
        for (const Vec2 point : points) {
            gap = std::min(gap, dot(body.normals[edge], point - body.corners[edge]));
        }
        if (gap > best.gap) {
            best = {edge, gap};
        }
    }
    return best;
}

Manifold reversed(Manifold manifold) {
    manifold.normal = -manifold.normal;
    return manifold;
}

/// A circle of `radius` round `centre`, which is a corner when the radius is 0, and a ball.
Manifold roundAndCircle(Vec2 centre, double radius, const RigidBody& circle) {
    const Vec2 offset = circle.centre - centre;
    const Vec2 normal = unit(offset);
    const double radii = radius + circle.outerRadius;
    const double distance = dot(offset, normal);
    return {.normal = normal,
            .count = 1,
            .points = {{{circle.centre - circle.outerRadius * normal, distance - radii}}},
            .curvature = 1 / std::max(distance, radii)};
}

Manifold polygonAndCircle(const RigidBody& polygon, const RigidBody& circle) {
    const auto [edge, height] = separatingEdge(polygon, {&circle.centre, 1});
    const Vec2 from = polygon.corners[edge];
    const Vec2 to = polygon.corners[nextCorner(polygon, edge)];
    if (height > 0 && dot(circle.centre - from, to - from) < 0) {
        return roundAndCircle(from, 0, circle);
    }
    if (height > 0 && dot(circle.centre - to, from - to) < 0) {
        return roundAndCircle(to, 0, circle);
    }
    const Vec2 normal = polygon.normals[edge];
    const double radius = circle.outerRadius;
    return {.normal = normal,
            .count = 1,
            .points = {{{circle.centre - radius * normal, height - radius}}}};
}

std::size_t edgeFacing(const RigidBody& body, Vec2 normal) {
    const auto against = [&](Vec2 own) { return dot(own, normal); };
    return std::ranges::min_element(body.normals, {}, against) - body.normals.begin();
}

/// The part of the facing edge of `incident` that lies over an edge of `reference`.
Manifold clipped(const RigidBody& reference, std::size_t edge, const RigidBody& incident) {
    const Vec2 normal = reference.normals[edge];
    const Vec2 along = perpendicular(normal);
    const Vec2 origin = reference.corners[edge];
    const double length = dot(reference.corners[nextCorner(reference, edge)] - origin, along);
    const std::size_t facing = edgeFacing(incident, normal);
    const Vec2 low = incident.corners[nextCorner(incident, facing)];
    const Vec2 high = incident.corners[facing];
    const double from = dot(low - origin, along);
    const double to = dot(high - origin, along);
    const auto pointAt = [&](Vec2 position) {
        return ManifoldPoint{position, dot(position - origin, normal)};
    };
    const ManifoldPoint nearest = pointAt(dot(low - high, normal) < 0 ? low : high);
    // A box that slides over a seam in the floor must not catch on the side of the next tile.
    constexpr double grazeShare = 0.004;
    const double size = std::min(reference.innerRadius, incident.innerRadius);
    const double graze = std::min(grazeShare * size, length / 4);
    if (to <= graze || from >= length - graze || to <= from) {
        return {.normal = normal, .count = 1, .points = {nearest}, .beside = true};
    }
    const Vec2 slope = (high - low) / (to - from);
    const Manifold over{.normal = normal,
                        .count = 2,
                        .points = {pointAt(low + std::max(0.0, -from) * slope),
                                   pointAt(high - std::max(0.0, to - length) * slope)}};
    // Far apart, the corner that was clipped away may still be the first to arrive.
    constexpr double farShare = 0.25;
    const double far = farShare * size;
    if (nearest.gap > 0 && std::min(over.points[0].gap, over.points[1].gap) > nearest.gap + far) {
        return {.normal = normal, .count = 1, .points = {nearest}, .beside = true};
    }
    return over;
}

Manifold twoPolygons(const RigidBody& a, const RigidBody& b, double margin) {
    const Separation ofA = separatingEdge(a, b.corners);
    if (ofA.gap > margin) {
        return {};
    }
    const Separation ofB = separatingEdge(b, a.corners);
    if (ofB.gap > margin) {
        return {};
    }
    // Rounding must not make two parallel edges take turns as the reference.
    constexpr double preference = 1e-9;
    return ofB.gap > ofA.gap + preference * b.innerRadius ? reversed(clipped(b, ofB.edge, a))
                                                          : clipped(a, ofA.edge, b);
}

Manifold withinMargin(Manifold manifold, double margin) {
    if (manifold.count == 2 && manifold.points[0].gap > margin) {
        std::swap(manifold.points[0], manifold.points[1]);
    }
    while (manifold.count > 0 && manifold.points[manifold.count - 1].gap > margin) {
        --manifold.count;
    }
    return manifold;
}

}  // namespace

Manifold collide(const RigidBody& a, const RigidBody& b, double margin) {
    if (a.isCircle()) {
        return withinMargin(b.isCircle() ? roundAndCircle(a.centre, a.outerRadius, b)
                                         : reversed(polygonAndCircle(b, a)),
                            margin);
    }
    return withinMargin(b.isCircle() ? polygonAndCircle(a, b) : twoPolygons(a, b, margin), margin);
}

Manifold tether(Vec2 pivot, double length, const RigidBody& body, double margin) {
    const Vec2 inwards = pivot - body.centre;
    return withinMargin({.normal = unit(inwards),
                         .count = 1,
                         .points = {{{body.centre, length - norm(inwards)}}},
                         .curvature = 1 / length},
                        margin);
}

}  // namespace tactus::dynamics
