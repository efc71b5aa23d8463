#pragma once

#include <Eigen/Core>
#include <vector>

#include "analysis/impacts/fit/moments.h"

namespace tactus::impacts::fit {

enum class Side { Before, After };

/// The polynomial that describes the motion on one side of a kink, in the kink's LocalFrame.
struct Flight {
    Rows rows;
    int degree = 0;
    Eigen::Matrix<double, 4, 3> terms;  ///< a row for each power of time
    Eigen::Matrix4d covariance;         ///< of one axis's terms, widened for any misfit
    Eigen::Matrix3d scatter;            ///< of the residuals

    [[nodiscard]] double freedom() const { return static_cast<double>(rows.size()) - degree - 1; }
};

/// The parabola or cubic, and the samples for it, that give the velocity at the kink with the least
/// error from noise and misfit together. It leaves out the samples next to the kink when they
/// belong to a long contact or to its ringing.
/// One that skips or misfits samples must pass within `leeway` of the frame's origin. `span` must
/// hold two samples or more.
Flight fitFlight(const LocalFrame& frame, Rows span, Side side, double leeway);

/// The parabolas that start at the kink and fit their samples within the noise, shortest first.
std::vector<Flight> fitFirstParabolas(const LocalFrame& frame, Rows span, Side side);

}  // namespace tactus::impacts::fit
