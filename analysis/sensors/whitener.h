#pragma once

#include <Eigen/Core>
#include <vector>

#include "analysis/sensors/response.h"

namespace tactus::sensors {

/// Makes the noise of a recovered drive white, so that least squares is the best estimate.
///
/// Noise that entered with the drive is white already. Noise added to the readings has been
/// through Response::inverse(), and is small at low frequencies and large at high ones. Their
/// sum has a covariance with five diagonals, whose Cholesky factor is exact up to the very ends.
class Whitener {
public:
    /// `driveShare` is the variance of the first kind over that of the second.
    Whitener(const Response& response, double driveShare, Eigen::Index length);

    /// Each row is one sequence.
    void apply(Eigen::Ref<Eigen::MatrixXd> sequences) const;
    [[nodiscard]] double logDeterminant() const { return logDeterminant_; }

private:
    /// One row of the unit lower triangle, and one over the root of the diagonal.
    struct Row {
        double before = 0;
        double earlier = 0;
        double scale = 1;
    };

    std::vector<Row> rows_;
    double logDeterminant_ = 0;
};

/// The drive's share of the noise that makes these residuals most likely.
double likeliestDriveShare(const Response& response, const Eigen::RowVectorXd& residuals);

}  // namespace tactus::sensors
