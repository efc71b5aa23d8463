#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>

// The information form of the Kalman filter, for a point's position, velocity and acceleration. It
// needs no starting value, so a flight may begin anywhere. Time counts steps, and length counts
// standard deviations of the noise.
namespace tactus::impacts::fit {

/// Motion without impacts. With all zero it is a parabola.
struct SmoothModel {
    double wander = 0;  ///< the variance that a step adds to the position,
    double buffet = 0;  ///< to the velocity,
    double jerk = 0;    ///< and to the acceleration
    double drag = 0;    ///< the rate at which the acceleration dies away, as near a terminal speed
};

/// What some samples say about the state x at one time: their χ² is xᵀ Λ x − 2 xᵀ η + S.
template <int axes>
struct Information {
    using Position = Eigen::Matrix<double, axes, 1>;
    using Scatter = Eigen::Matrix<double, axes, axes>;
    using Scores = Eigen::Matrix<double, axes, 3>;

    Eigen::Matrix3d precision = Eigen::Matrix3d::Zero();  ///< Λ, the same on every axis
    Scores scores = Scores::Zero();                       ///< ηᵀ
    Scatter scatter = Scatter::Zero();                    ///< S
    /// The determinant of the samples' covariance, over that of their noise alone.
    double volume = 1;

    void observe(const Position& position, double weight) {
        precision(0, 0) += weight;
        scores.col(0) += weight * position;
        for (int axis = 0; axis < axes; ++axis) {
            scatter.col(axis) += weight * position[axis] * position;
        }
    }

    /// Moves on to the state this many steps later, or earlier if negative.
    void predict(double steps, const SmoothModel& model) {
        if (model.wander + model.buffet + model.jerk + model.drag == 0) {
            shift(steps, 0);
            return;
        }
        // Across a gap, the disturbances come all along the way.
        constexpr int mostParts = 4;
        const int parts = static_cast<int>(std::clamp<double>(std::abs(steps), 1, mostParts));
        const double part = steps / parts;
        // Each part is disturbed in its middle, and the halves between two of them make one shift.
        shift(part / 2, model.drag);
        for (int i = 1; i <= parts; ++i) {
            disturb<0>(model.wander * std::abs(part));
            disturb<1>(model.buffet * std::abs(part));
            disturb<2>(model.jerk * std::abs(part));
            shift(i < parts ? part : part / 2, model.drag);
        }
    }

private:
    void shift(double steps, double drag) {
        // The series of the exponential and its integrals, to the precision that the model has.
        const double x = drag * steps;
        const double way = steps * steps * ((1.0 / 2) + (x * ((1.0 / 6) + (x / 24))));
        const double gain = steps + (drag * way);
        const double growth = 1 + (drag * gain);
        scores.col(2) = growth * scores.col(2) - gain * scores.col(1) + way * scores.col(0);
        scores.col(1) -= steps * scores.col(0);
        Eigen::Matrix3d& p = precision;
        const double p01 = p(0, 1) - (steps * p(0, 0));
        const double p02 = (growth * p(0, 2)) - (gain * p(0, 1)) + (way * p(0, 0));
        const double q12 = (growth * p(1, 2)) - (gain * p(1, 1)) + (way * p(0, 1));
        const double q22 = (growth * p(2, 2)) - (gain * p(1, 2)) + (way * p(0, 2));
        p(1, 1) -= steps * (p(0, 1) + p01);
        p(2, 2) = (growth * q22) - (gain * q12) + (way * p02);
        p(1, 2) = p(2, 1) = q12 - (steps * p02);
        p(0, 1) = p(1, 0) = p01;
        p(0, 2) = p(2, 0) = p02;
    }

    /// Lets one derivative of the position change at random.
    template <int order>
    void disturb(double variance) {
        if (variance == 0) {
            return;
        }
        // By single numbers, since loading two at once just after storing them singly stalls.
        const std::array column{precision(0, order), precision(1, order), precision(2, order)};
        const Position score = scores.col(order);
        const double growth = 1 + (variance * column[order]);
        const double gain = variance / growth;
#pragma GCC unroll 3
        for (int i = 0; i < 3; ++i) {
            scores.col(i) -= gain * column[i] * score;
#pragma GCC unroll 3
            for (int j = i; j < 3; ++j) {
                precision(j, i) = precision(i, j) -= gain * column[i] * column[j];
            }
        }
        for (int axis = 0; axis < axes; ++axis) {
            scatter.col(axis) -= gain * score[axis] * score;
        }
        volume *= growth;
    }
};

}  // namespace tactus::impacts::fit
