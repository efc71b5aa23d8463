#pragma once

#include <Eigen/Core>
#include <compare>
#include <cstddef>

#include "analysis/core/series.h"
#include "analysis/core/vector.h"

namespace tactus::impacts {

/// The rows from `first` up to, but without, `end`.
struct Rows {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }
    auto operator<=>(const Rows&) const = default;
};

/// The motion on one side of a kink, as a polynomial about the kink's time.
struct Arc {
    Vector3 position = Vector3::Zero();
    Vector3 velocity = Vector3::Zero();
    Vector3 acceleration = Vector3::Zero();
    Vector3 jerk = Vector3::Zero();  ///< zero unless the path needs a cubic, as a swing does
    Rows rows;                       ///< fitted to these, less the gaps and glitches among them

    /// `elapsed` counts from the kink, so it is negative on the arc before it.
    [[nodiscard]] Vector3 positionAfter(double elapsed) const {
        return position + elapsed * (velocity + elapsed * (acceleration + elapsed * jerk / 3) / 2);
    }
};

/// A sudden change of one track's velocity, as any detector reports it. Units are the track's.
struct Kink {
    using VelocityCovariance = Eigen::Matrix<double, 6, 6>;

    double t = 0;  ///< the middle of the contact
    double tSigma = missing;
    Vector3 position = Vector3::Zero();
    Arc before;
    Arc after;
    /// Of (before.velocity, after.velocity), the doubt in `t` included.
    VelocityCovariance covariance = VelocityCovariance::Constant(missing);
    double statistic = missing;  ///< what the detector compares with its threshold
    double duration = 0;         ///< of the contact; 0 when it is too short for the samples to show

    [[nodiscard]] Vector3 velocityJump() const { return after.velocity - before.velocity; }
};

}  // namespace tactus::impacts
