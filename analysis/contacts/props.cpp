#include "analysis/contacts/props.h"

#include <Eigen/Geometry>
#include <algorithm>
#include <numbers>

namespace tactus::contacts {
namespace {

constexpr double degreesPerRadian = 180 / std::numbers::pi;

Vector3 acrossAxis(const Vector3& vector, const Vector3& axis) {
    return vector - vector.dot(axis) * axis;
}

/// The directions of azimuth 0 and 90 degrees.
std::pair<Vector3, Vector3> azimuthFrame(const Vector3& axis) {
    const bool upright = std::abs(axis.y()) > std::numbers::sqrt2 / 2;
    const Vector3 zero =
        acrossAxis(upright ? Vector3::UnitX() : Vector3::UnitY(), axis).normalized();
    return {zero, zero.cross(axis)};
}

}  // namespace

RodPoint Rod::coordinatesOf(const Vector3& point) const {
    const auto [zero, quarter] = azimuthFrame(axis);
    const Vector3 offset = point - base;
    return {.along = offset.dot(axis),
            .azimuthDeg = degreesPerRadian * std::atan2(offset.dot(quarter), offset.dot(zero)),
            .radius = acrossAxis(offset, axis).norm()};
}

Vector3 Rod::pointAt(const RodPoint& place) const {
    const auto [zero, quarter] = azimuthFrame(axis);
    const double angle = place.azimuthDeg / degreesPerRadian;
    return base + place.along * axis +
           place.radius * (std::cos(angle) * zero + std::sin(angle) * quarter);
}

double Rod::distanceTo(const Vector3& point) const {
    const Vector3 offset = point - base;
    return (offset - std::clamp(offset.dot(axis), extent.from, extent.to) * axis).norm();
}

Vector3 Rod::nearestOn(const Vector3& a, const Vector3& b) const {
    const Vector3 start = acrossAxis(a - base, axis);
    const Vector3 bone = acrossAxis(b - a, axis);
    const double squaredLength = bone.squaredNorm();
    const double share =
        squaredLength > 0 ? std::clamp(-start.dot(bone) / squaredLength, 0.0, 1.0) : 0.5;
    return a + share * (b - a);
}

std::optional<Rod> barBetween(const Vector3& from, const Vector3& to) {
    constexpr double steepestSine = 0.5;  // 30 degrees
    const double length = (to - from).norm();
    if (!(std::abs(to.y() - from.y()) < steepestSine * length)) {
        return std::nullopt;
    }
    return Rod{.base = from, .axis = (to - from) / length, .extent = {0, length}};
}

}  // namespace tactus::contacts
