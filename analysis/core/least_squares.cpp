#include "analysis/core/least_squares.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <unsupported/Eigen/NonLinearOptimization>

namespace tactus {
namespace {

/// The problem in the form that Eigen's MINPACK port calls.
struct MinpackFunctor {
    const LeastSquaresProblem* problem;

    [[nodiscard]] Eigen::Index values() const { return problem->residualCount; }

    int operator()(const Eigen::VectorXd& parameters, Eigen::VectorXd& residuals) const {
        problem->residuals(parameters, residuals);
        return 0;
    }

    int df(const Eigen::VectorXd& parameters, Eigen::MatrixXd& jacobian) const {
        if (problem->jacobian) {
            problem->jacobian(parameters, jacobian);
            return 0;
        }
        // Eigen's NumericalDiff shrinks its step with the parameter, and so fails near zero.
        constexpr double relativeStep = 1e-7;
        constexpr double smallestScale = 1e-2;
        Eigen::VectorXd here(values());
        Eigen::VectorXd there(values());
        problem->residuals(parameters, here);
        for (Eigen::Index i = 0; i < parameters.size(); ++i) {
            Eigen::VectorXd moved = parameters;
            moved[i] += relativeStep * std::max(std::abs(moved[i]), smallestScale);
            problem->residuals(moved, there);
            jacobian.col(i) = (there - here) / (moved[i] - parameters[i]);
        }
        return 0;
    }
};

Eigen::MatrixXd covarianceOf(const Eigen::MatrixXd& jacobian) {
    constexpr double tiniestNorm = 1e-100;
    constexpr double ridge = 1e-14;
    const Eigen::VectorXd scale = jacobian.colwise().norm().cwiseMax(tiniestNorm).cwiseInverse();
    const Eigen::MatrixXd scaled = jacobian * scale.asDiagonal();
    const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(scale.size(), scale.size());
    const Eigen::MatrixXd information = scaled.transpose() * scaled + ridge * identity;
    const Eigen::MatrixXd inverse = information.ldlt().solve(identity);
    return scale.asDiagonal() * inverse * scale.asDiagonal();
}

}  // namespace

double LeastSquaresFit::residualVariance() const {
    const auto freedom = std::max<Eigen::Index>(1, residuals.size() - parameters.size());
    return residuals.squaredNorm() / static_cast<double>(freedom);
}

LeastSquaresFit fitLeastSquares(const LeastSquaresProblem& problem, Eigen::VectorXd start) {
    namespace Status = Eigen::LevenbergMarquardtSpace;
    MinpackFunctor functor{&problem};
    Eigen::LevenbergMarquardt<MinpackFunctor> solver(functor);
    solver.parameters.maxfev = problem.maxIterations;
    solver.parameters.ftol = problem.tolerance;
    solver.parameters.xtol = problem.tolerance;
    const auto status = solver.minimize(start);

    LeastSquaresFit fit{.parameters = std::move(start),
                        .residuals = Eigen::VectorXd(problem.residualCount),
                        .converged = status != Status::ImproperInputParameters &&
                                     status != Status::TooManyFunctionEvaluation};
    Eigen::MatrixXd jacobian(problem.residualCount, fit.parameters.size());
    functor(fit.parameters, fit.residuals);
    functor.df(fit.parameters, jacobian);
    fit.covariance = covarianceOf(jacobian);
    return fit;
}

}  // namespace tactus
