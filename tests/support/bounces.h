#pragma once

#include <fmt/format.h>

#include <cmath>
#include <random>
#include <string>

namespace tactus::testing {

inline constexpr double dropRestitution = 0.8;
inline constexpr double firstBounceSeconds = 0.5;
inline constexpr std::size_t dropBounces = 4;

/// Rows of t, x and y at 120 Hz: a ball that bounces at 0.5, 1.3, 1.94 and 2.452 s.
inline std::string bounceRows(char separator = ',') {
    constexpr double gravity = 9.81;
    std::mt19937 random(1);
    std::normal_distribution<double> noise(0, 2e-4);
    double start = -firstBounceSeconds;
    double flight = 2 * firstBounceSeconds;
    std::string rows;
    for (int frame = 0; frame < 320; ++frame) {
        const double t = frame / 120.0;
        if (t > start + flight) {
            start += flight;
            flight *= dropRestitution;
        }
        const double x = (0.4 * t) + noise(random);
        const double y = (gravity / 2 * (t - start) * (start + flight - t)) + noise(random);
        rows += fmt::format("{1:.6f}{0}{2:.6f}{0}{3:.6f}\n", separator, t, x, y);
    }
    return rows;
}

inline std::string bounceTable() {
    return "t,x,y\n" + bounceRows();
}

}  // namespace tactus::testing
