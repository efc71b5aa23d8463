#pragma once

#include <Eigen/Core>
#include <cstddef>

#include "analysis/impacts/fit/moments.h"

namespace tactus::impacts::fit {

enum class Side { Before, After };

/// The polynomial that describes the motion on one side of a kink, in the kink's LocalFrame.
struct Flight {
    Rows rows;
    int degree = 0;
    Eigen::Matrix<double, 4, 3> terms;  ///< a row for each power of time
    Eigen::Matrix4d covariance;         ///< of the terms of one axis, for noise as weighted
    Eigen::Matrix3d scatter;            ///< of the residuals

    [[nodiscard]] double freedom() const { return static_cast<double>(rows.size()) - degree - 1; }
};

/// How many of the samples next to the kink belong to the contact and not to the flight.
std::size_t samplesInContact(const LocalFrame& frame, Rows room, Side side, std::size_t reach);

/// Of the parabolas and cubics that start at the kink and fit their samples, the one that gives
/// the velocity there most precisely. `room` must hold two samples or more.
Flight fitFlight(const LocalFrame& frame, Rows room, Side side);

}  // namespace tactus::impacts::fit
