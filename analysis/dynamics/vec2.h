#pragma once

#include <cmath>

namespace tactus::dynamics {

/// A vector in the plane.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

inline Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
inline Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
inline Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
inline Vec2 operator*(double factor, Vec2 a) {
    return {factor * a.x, factor * a.y};
}
inline Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}
inline Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
inline Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}

inline double square(double value) {
    return value * value;
}
inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double norm(Vec2 a) {
    return std::sqrt(dot(a, a));
}

/// A quarter turn counter-clockwise, so that ω × r is ω perpendicular(r).
inline Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}

inline Vec2 direction(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// `a` turned by the angle whose direction() is `turn`.
inline Vec2 turned(Vec2 a, Vec2 turn) {
    return a.x * turn + a.y * perpendicular(turn);
}

/// The unit vector along `a`; upwards when `a` is zero.
inline Vec2 unit(Vec2 a) {
    const double length = norm(a);
    return length > 0 ? a / length : Vec2{0, 1};
}

}  // namespace tactus::dynamics
