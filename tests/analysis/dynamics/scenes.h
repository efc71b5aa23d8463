#pragma once

#include "analysis/dynamics/simulate.h"
#include "tests/support/suite.h"

namespace tactus::dynamics {

inline constexpr double earthGravity = 9.81;

/// Its top is at y = 0.
inline Body floorBody() {
    return {.name = "floor", .corners = rectangle(200, 1), .position = {0, -0.5}, .friction = 1};
}

/// A disc of 5 cm, this far above the floor.
inline Body ballAbove(double height, double restitution = 0) {
    return {.name = "ball",
            .radius = 0.05,
            .mass = 1,
            .position = {0, 0.05 + height},
            .restitution = restitution};
}

/// The `level`-th of a stack.
inline Body crateAt(int level, double friction) {
    return {.corners = rectangle(0.4, 0.2),
            .mass = 1,
            .position = {0, 0.1 + 0.2 * level},
            .friction = friction};
}

inline Simulation run(const Scene& scene) {
    return simulate(scene, Progress());
}

/// Between the last two frames.
inline double finalRate(const Simulation& simulation, const Series& values) {
    const std::size_t last = values.size() - 1;
    return (values[last] - values[last - 1]) / (simulation.t[last] - simulation.t[last - 1]);
}

}  // namespace tactus::dynamics

#define VERIFY_WITHIN(actual, expected, tolerance)      \
    QVERIFY2(                                           \
        std::abs((actual) - (expected)) <= (tolerance), \
        qPrintable(                                     \
            QString("%1 is not %2").arg(actual, 0, 'g', 12).arg(double(expected), 0, 'g', 12)))
