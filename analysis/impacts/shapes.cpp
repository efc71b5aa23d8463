#include "analysis/impacts/shapes.h"

#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <algorithm>

#include "analysis/core/least_squares.h"

namespace tactus::impacts {
namespace {

/// A polynomial in a time that runs from -1 to 1 over the points.
template <int Terms>
struct TimePolynomial {
    using Powers = Eigen::Matrix<double, Terms, 1>;

    explicit TimePolynomial(TimedPoints points)
        : middle((points.front().t + points.back().t) / 2), reach(points.back().t - middle) {
        const Vector3 origin = points.front().position;
        Eigen::Matrix<double, Terms, Terms> information;
        Eigen::Matrix<double, Terms, 3> moments;
        information.setZero();
        moments.setZero();
        for (const TimedPoint& point : points) {
            const Powers powers = powersAt(point.t);
            information.noalias() += powers * powers.transpose();
            moments.noalias() += powers * (point.position - origin).transpose();
        }
        covariance = information.inverse();
        weights = covariance * moments;
        double squares = 0;
        for (const TimedPoint& point : points) {
            squares +=
                (weights.transpose() * powersAt(point.t) + origin - point.position).squaredNorm();
        }
        misfit = std::sqrt(squares / std::max(1.0, static_cast<double>(points.size()) - Terms));
    }

    [[nodiscard]] Powers powersAt(double t) const {
        const double scaled = (t - middle) / reach;
        Powers powers;
        powers[0] = 1;
        for (int power = 1; power < Terms; ++power) {
            powers[power] = powers[power - 1] * scaled;
        }
        return powers;
    }

    double middle;
    double reach;
    Eigen::Matrix<double, Terms, Terms> covariance;
    Eigen::Matrix<double, Terms, 3> weights;
    double misfit = 0;
};

}  // namespace

PointCloud cloudOf(TimedPoints points) {
    const auto count = static_cast<double>(points.size());
    PointCloud cloud{.centre = Vector3::Zero()};
    for (const TimedPoint& point : points) {
        cloud.centre += point.position;
    }
    cloud.centre /= count;
    Eigen::Matrix3d scatter = Eigen::Matrix3d::Zero();
    for (const TimedPoint& point : points) {
        const Vector3 offset = point.position - cloud.centre;
        scatter.noalias() += offset * offset.transpose();
    }
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
    solver.computeDirect(scatter / count);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto rising = static_cast<Eigen::Index>(2 - axis);
        cloud.axes[axis] = solver.eigenvectors().col(rising);
        cloud.spreads[axis] = std::sqrt(std::max(solver.eigenvalues()[rising], 0.0));
    }
    return cloud;
}

std::vector<TimedPoint> pointsOf(const Track& track, const std::vector<std::size_t>& rows) {
    std::vector<TimedPoint> points;
    points.reserve(rows.size());
    for (const std::size_t row : rows) {
        points.push_back({.t = track.t[row], .position = positionAt(track, row)});
    }
    return points;
}

SteadyMotion fitSteadyMotion(TimedPoints points) {
    const TimePolynomial<3> fit(points);
    const double toAcceleration = 2 / (fit.reach * fit.reach);
    return {.t = fit.middle,
            .velocity = fit.weights.row(1) / fit.reach,
            .acceleration = toAcceleration * fit.weights.row(2),
            .misfit = fit.misfit,
            .accelerationGain = toAcceleration * std::sqrt(fit.covariance(2, 2))};
}

std::vector<double> squaresOfGrowingFits(TimedPoints points, bool fromEnd) {
    const TimedPoint& origin = fromEnd ? points.back() : points.front();
    const double length = points.back().t - points.front().t;
    Eigen::Matrix3d information = Eigen::Matrix3d::Zero();
    Eigen::Matrix3d moments = Eigen::Matrix3d::Zero();
    double total = 0;
    std::vector<double> squares(points.size() + 1);
    for (std::size_t count = 1; count <= points.size(); ++count) {
        const TimedPoint& point = points[fromEnd ? points.size() - count : count - 1];
        const double s = (point.t - origin.t) / length;
        const Vector3 powers(1, s, s * s);
        const Vector3 offset = point.position - origin.position;
        information.noalias() += powers * powers.transpose();
        moments.noalias() += powers * offset.transpose();
        total += offset.squaredNorm();
        if (count > 3) {
            const double explained = moments.cwiseProduct(information.inverse() * moments).sum();
            squares[count] = std::max(0.0, total - explained);
        }
    }
    return squares;
}

double cubicMisfit(TimedPoints points) {
    return TimePolynomial<4>(points).misfit;
}

std::optional<TetherFit> fitTether(TimedPoints points, double flatness) {
    const PointCloud cloud = cloudOf(points);
    if (cloud.spreads[1] <= flatness) {
        return std::nullopt;
    }
    const Eigen::Index used = cloud.spreads[2] > flatness ? 3 : 2;
    const double size = cloud.size();
    const auto count = std::ssize(points);
    Eigen::MatrixXd local(used, count);  // along the principal axes, in units of `size`
    for (Eigen::Index i = 0; i < count; ++i) {
        for (Eigen::Index axis = 0; axis < used; ++axis) {
            local(axis, i) = (points[i].position - cloud.centre).dot(cloud.axes[axis]) / size;
        }
    }
    // On principal axes, the algebraic fit of |r|² = 2 c·r + constant falls apart into ratios.
    const Eigen::VectorXd squares = local.colwise().squaredNorm();
    Eigen::VectorXd start(used + 1);
    for (Eigen::Index axis = 0; axis < used; ++axis) {
        start[axis] = local.row(axis).dot(squares) / (2 * local.row(axis).squaredNorm());
    }
    start[used] = std::sqrt(squares.mean() + start.head(used).squaredNorm());

    const auto offCircle = [&](const Eigen::VectorXd& circle, Eigen::VectorXd& residuals) {
        for (Eigen::Index i = 0; i < count; ++i) {
            residuals[i] = (local.col(i) - circle.head(used)).norm() - circle[used];
        }
    };
    // The exact fit is slow, and improves on the algebraic one only a little.
    Eigen::VectorXd misses(count);
    offCircle(start, misses);
    if (size * misses.norm() / std::sqrt(count) > cloud.thickness() / 2) {
        return std::nullopt;
    }
    const auto fit = fitLeastSquares({.residualCount = count, .residuals = offCircle}, start);
    const double scatter = size * std::sqrt(fit.residualVariance());
    Tether tether{.pivot = cloud.centre,
                  .pivotSigma = scatter * std::sqrt(fit.covariance.diagonal().head(used).sum()),
                  .length = {.value = size * fit.parameters[used],
                             .sigma = scatter * std::sqrt(fit.covariance(used, used))}};
    for (Eigen::Index axis = 0; axis < used; ++axis) {
        tether.pivot += size * fit.parameters[axis] * cloud.axes[axis];
    }
    return TetherFit{.tether = tether, .misfit = scatter};
}

}  // namespace tactus::impacts
