#pragma once

#include <Eigen/Core>
#include <functional>

namespace tactus {

/// Minimises the sum of squared residuals. There must be no fewer residuals than parameters.
struct LeastSquaresProblem {
    Eigen::Index residualCount = 0;
    std::function<void(const Eigen::VectorXd& parameters, Eigen::VectorXd& residuals)> residuals;
    /// Forward differences are used when this is left out.
    std::function<void(const Eigen::VectorXd& parameters, Eigen::MatrixXd& jacobian)> jacobian;
    int maxIterations = 100;
    double tolerance = 1e-10;  ///< relative change of the cost, or of the parameters
};

struct LeastSquaresFit {
    Eigen::VectorXd parameters;
    Eigen::VectorXd residuals;
    /// (JᵀJ)⁻¹: the covariance when residuals have unit variance. A direction that the data
    /// does not fix has a huge variance.
    Eigen::MatrixXd covariance;
    bool converged = false;

    /// The residuals' variance, corrected for the number of parameters.
    [[nodiscard]] double residualVariance() const;
};

/// Levenberg-Marquardt, for small dense problems.
LeastSquaresFit fitLeastSquares(const LeastSquaresProblem& problem, Eigen::VectorXd start);

}  // namespace tactus
