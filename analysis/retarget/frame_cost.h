#pragma once

#include "analysis/retarget/problem.h"

namespace tactus::retarget {

/// A sum of squared residuals in metres, with its Gauss-Newton model.
struct FrameCost {
    double value = 0;
    Correction gradient = Correction::Zero();  ///< half of it
    /// JᵀJ. Only the lower triangle is filled.
    Eigen::Matrix<double, freedoms, freedoms> curvature = decltype(curvature)::Zero();
};

/// Style, plus `stiffness` times each violation of a contact, an obstacle or a joint's limit.
FrameCost costOf(const FrameDemands& demands, const Correction& correction, double stiffness);

/// The metres that one unit of each freedom counts as when it changes from frame to frame.
Correction smoothnessLevers(double size);

}  // namespace tactus::retarget
