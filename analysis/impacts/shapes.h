#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "analysis/impacts/result.h"

// The lines, parabolas and circles that regimes and surfaces are told by.
namespace tactus::impacts {

struct TimedPoint {
    double t = 0;
    Vector3 position;
};

using TimedPoints = std::span<const TimedPoint>;

/// The principal axes of some points.
struct PointCloud {
    Vector3 centre;
    std::array<Vector3, 3> axes;      ///< the longest first
    std::array<double, 3> spreads{};  ///< the standard deviation along each

    [[nodiscard]] double size() const { return std::hypot(spreads[0], spreads[1], spreads[2]); }
    /// The root mean square distance from the longest axis.
    [[nodiscard]] double thickness() const { return std::hypot(spreads[1], spreads[2]); }
};

PointCloud cloudOf(TimedPoints points);

std::vector<TimedPoint> pointsOf(const Track& track, const std::vector<std::size_t>& rows);

/// Motion under a constant force.
struct SteadyMotion {
    double t = 0;  ///< the middle of the stretch
    Vector3 velocity;
    Vector3 acceleration;
    double misfit = 0;            ///< the root mean square distance, corrected for the parameters
    double accelerationGain = 0;  ///< the acceleration's standard deviation for unit noise

    [[nodiscard]] Vector3 velocityAt(double when) const {
        return velocity + acceleration * (when - t);
    }
};

/// Needs three points.
SteadyMotion fitSteadyMotion(TimedPoints points);

/// For each count from 0, the squared residuals of a steady motion through that many points, taken
/// from the start or from the end.
std::vector<double> squaresOfGrowingFits(TimedPoints points, bool fromEnd);

/// The misfit of a cubic in time, which also follows drag and perspective. Needs five points.
double cubicMisfit(TimedPoints points);

struct TetherFit {
    Tether tether;
    double misfit = 0;  ///< the root mean square distance from the circle or sphere
};

/// The circle through the points or, when they are further than `flatness` from a plane, the
/// sphere. Empty when they lie on a line. Needs five points.
std::optional<TetherFit> fitTether(TimedPoints points, double flatness);

}  // namespace tactus::impacts
