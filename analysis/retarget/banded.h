#pragma once

#include <Eigen/Core>

namespace tactus::retarget {

/// A symmetric positive definite matrix that is zero farther than `width` from its diagonal.
/// Solving takes time in proportion to its size.
class BandedMatrix {
public:
    BandedMatrix(Eigen::Index size, Eigen::Index width)
        : width_(width), rows_(Eigen::MatrixXd::Zero(width + 1, size)) {}

    /// For a column that is not after the row.
    double& operator()(Eigen::Index row, Eigen::Index column) {
        return rows_(width_ - row + column, row);
    }

    /// By Cholesky's method, which uses the matrix up.
    Eigen::VectorXd solve(Eigen::VectorXd rightSide) &&;

private:
    Eigen::Index width_;
    Eigen::MatrixXd rows_;  ///< each row of the lower band is stored as a column
};

}  // namespace tactus::retarget
