#pragma once

#include <Eigen/Core>

namespace tactus::sensors {

/// A smooth pulse of any form, as a sum of Hermite functions. The first of them is a Gaussian,
/// and each further one adds half a cycle, so the data can choose how much detail it supports.
struct PulseShape {
    double width = 1;  ///< the Gaussian's standard deviation, in samples
    Eigen::VectorXd coefficients;

    /// At `length` samples, when centred on sample `centre`.
    [[nodiscard]] Eigen::RowVectorXd sampled(double centre, Eigen::Index length) const;
    /// How many samples after its centre the pulse is largest.
    [[nodiscard]] double peakOffset() const;
};

/// Narrower Gaussians are not sampled faithfully.
inline constexpr double narrowestWidth = 0.65;

/// The first `count` Hermite functions, one in each row.
Eigen::MatrixXd hermiteFunctions(Eigen::Index count, double width, double centre,
                                 Eigen::Index length);

/// How many functions of that width neither swing faster than the sampling allows nor reach
/// further than `reach` from their centre. At least one.
Eigen::Index usableFunctions(double width, double reach);

}  // namespace tactus::sensors
