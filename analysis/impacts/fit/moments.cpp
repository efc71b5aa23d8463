#include "analysis/impacts/fit/moments.h"

#include <cmath>

namespace tactus::impacts::fit {

namespace {

/// With the number of axes fixed, the sums stay in registers.
template <int axes>
Moments sumOnAxes(const LocalFrame& frame, Rows rows) {
    using Position = Eigen::Matrix<double, axes, 1>;
    const Position origin = frame.origin.head<axes>();
    Moments::Powers powers = Moments::Powers::Zero();
    Eigen::Matrix<double, axes, termCount> cross = decltype(cross)::Zero();
    Eigen::Matrix<double, axes, axes> scatter = decltype(scatter)::Zero();
    for (std::size_t index = rows.first; index < rows.end; ++index) {
        const double s = frame.elapsed(index);
        const double w = 1 / frame.samples.variance(index);
        const Position r = frame.samples.position<axes>(index) - origin;
        const double s2 = s * s;
        const Eigen::Vector4d low(w, w * s, w * s2, w * s * s2);
        const Eigen::Vector4d high = low * (s2 * s2);
        powers.head<4>() += low;
        powers.segment<4>(4) += high;
        powers[8] += high[0] * s2 * s2;
        cross.template leftCols<4>().noalias() += r * low.transpose();
        cross.col(4) += high[0] * r;
        scatter.noalias() += r * (w * r).transpose();
    }
    Moments sums{.powers = powers, .count = static_cast<double>(rows.size())};
    sums.cross.leftCols<axes>() = cross.transpose();
    sums.scatter.topLeftCorner<axes, axes>() = scatter;
    return sums;
}

}  // namespace

Moments& Moments::operator+=(const Moments& other) {
    powers += other.powers;
    cross += other.cross;
    scatter += other.scatter;
    count += other.count;
    return *this;
}

Moments& Moments::operator-=(const Moments& other) {
    powers -= other.powers;
    cross -= other.cross;
    scatter -= other.scatter;
    count -= other.count;
    return *this;
}

Moments LocalFrame::sum(Rows rows) const {
    return samples.dimensions() == 2 ? sumOnAxes<2>(*this, rows) : sumOnAxes<3>(*this, rows);
}

Polynomials::Polynomials(const Moments& moments) : scatter_(moments.scatter) {
    // Below this share of its length, what is new in a power of time is rounding error.
    constexpr double leastNewShare = 1e-12;
    // Gram-Schmidt on the powers of time.
    for (int degree = 0; degree < termCount && degree < moments.count; ++degree) {
        const double length = moments.powers[2 * degree];
        double newLength = length;
        basis_(degree, degree) = 1;
        for (int lower = 0; lower < degree; ++lower) {
            double overlap = 0;
            for (int power = 0; power <= lower; ++power) {
                overlap += basis_(lower, power) * moments.powers[degree + power];
            }
            newLength -= overlap * overlap;
            basis_.row(degree) -= overlap * basis_.row(lower);
        }
        if (newLength <= leastNewShare * length) {
            basis_.row(degree).setZero();
            break;
        }
        basis_.row(degree) *= 1 / std::sqrt(newLength);
        for (int power = 0; power <= degree; ++power) {
            parts_.row(degree) += basis_(degree, power) * moments.cross.row(power);
        }
    }
}

Eigen::Matrix3d Polynomials::residualScatter(int degree) const {
    Eigen::Matrix3d left = scatter_;
    for (int k = 0; k <= degree; ++k) {
        const Vector3 part = parts_.row(k);
        for (int axis = 0; axis < 3; ++axis) {
            left.col(axis) -= part[axis] * part;
        }
    }
    return left;
}

}  // namespace tactus::impacts::fit
