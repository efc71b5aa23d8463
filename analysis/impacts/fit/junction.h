#pragma once

#include <Eigen/LU>
#include <array>

#include "analysis/impacts/fit/information.h"
#include "analysis/impacts/fit/minimise.h"

// Intervention analysis: what it explains to let the state of a smooth model jump between two
// samples. Each fit is given as a deviance, which is −2 ln of its likelihood.
namespace tactus::impacts::fit {

/// The products under a symmetric matrix of the two shocks that can start at time s, as polynomials
/// in s. A jump in velocity adds a ramp to the path, and one in acceleration adds a curve.
class ShockProducts {
public:
    explicit ShockProducts(const Eigen::Matrix3d& m)
        : ramps_{m(1, 1), -2 * m(0, 1), m(0, 0)},
          mixed_{m(1, 2), -m(0, 2) - m(1, 1), 1.5 * m(0, 1), -m(0, 0) / 2},
          curves_{m(2, 2), -2 * m(1, 2), m(0, 2) + m(1, 1), -m(0, 1), m(0, 0) / 4} {}

    static Eigen::Vector3d ramp(double s) { return {-s, 1, 0}; }
    static Eigen::Vector3d curve(double s) { return {s * s / 2, -s, 1}; }

    [[nodiscard]] double ramps(double s) const {
        return ramps_[0] + (s * (ramps_[1] + (s * ramps_[2])));
    }
    [[nodiscard]] double mixed(double s) const {
        return mixed_[0] + (s * mixed_[1]) + (s * s * (mixed_[2] + (s * mixed_[3])));
    }
    [[nodiscard]] double curves(double s) const {
        return curves_[0] + (s * curves_[1]) +
               (s * s * (curves_[2] + (s * (curves_[3] + (s * curves_[4])))));
    }
    /// The determinant of the products of both.
    [[nodiscard]] double both(double s) const {
        return (ramps(s) * curves(s)) - (mixed(s) * mixed(s));
    }

private:
    std::array<double, 3> ramps_;
    std::array<double, 4> mixed_;
    std::array<double, 5> curves_;
};

struct KinkFit {
    double deviance = HUGE_VAL;
    bool isClean = false;  ///< it leaves little more than the noise that the track has anywhere
    double elapsed = 0;    ///< from the junction
    double jump = 0;       ///< the size of that in velocity
    double force =
        0;  ///< the largest acceleration beside it, or change of one, that could mimic it
};

/// The samples before and after a time, joined there. The covariance of the noise is fitted too, so
/// noise that differs by direction, or is larger here than elsewhere, counts for what it is.
template <int axes>
class Junction {
public:
    using Side = Information<axes>;

    /// A shock may come up to `reach` steps from the junction.
    Junction(const Side& before, const Side& after, std::size_t samples, double reach)
        : times_{-reach, reach}, freedom_(static_cast<double>(samples) - 3 + priorResiduals) {
        const Eigen::Matrix3d precision = before.precision + after.precision;
        const Eigen::Matrix3d covariance = precision.inverse();
        const typename Side::Scores scores = before.scores + after.scores;
        const typename Side::Scores state = scores * covariance;
        const typename Side::Scatter scatter = before.scatter + after.scatter -
                                               state * scores.transpose() +
                                               priorResiduals * Side::Scatter::Identity();
        const Eigen::Matrix3d pull = covariance * after.precision;
        acceleration_ = state.col(2);
        pullOnAcceleration_ = pull.row(2);
        gram_ = before.precision * pull;
        cross_ = after.scores - state * after.precision;
        left_ = gram_ - cross_.transpose() * scatter.inverse() * cross_;
        leastShare_ = std::pow(priorResiduals, axes) / scatter.determinant() / 2;
        cleanShare_ = std::pow(cleanVariance * freedom_, axes) / scatter.determinant();
        unbroken_ = (axes * std::log(before.volume * after.volume * precision.determinant())) +
                    (freedom_ * std::log(scatter.determinant()));
    }

    /// Not finite where the samples cannot fix the model.
    [[nodiscard]] double unbroken() const { return unbroken_; }

    /// With the two sides free of each other, which no shock can better.
    [[nodiscard]] double freest() const {
        const double all = gram_.determinant();
        const double deviance = devianceAt(left_.determinant() / all);
        return all > singular * gram_.diagonal().prod() && !std::isnan(deviance) ? deviance
                                                                                 : -HUGE_VAL;
    }

    /// The position jumps, as when a frame is dropped or the tracker slips.
    [[nodiscard]] double step() const { return devianceAt(shareOf(left_(0, 0), gram_(0, 0))); }

    /// The acceleration jumps, as when a skid turns into rolling.
    [[nodiscard]] double bend() const {
        const ShockProducts left(left_);
        const ShockProducts all(gram_);
        const auto share = [&](double s) { return shareOf(left.curves(s), all.curves(s)); };
        return devianceAt(share(argumentOfLeast(share, times_, refinements)));
    }

    /// The velocity jumps, and the forces stay as they were.
    [[nodiscard]] KinkFit bounce() const {
        const ShockProducts left(left_);
        const ShockProducts all(gram_);
        const auto share = [&](double s) { return shareOf(left.ramps(s), all.ramps(s)); };
        const double s = argumentOfLeast(share, times_, refinements);
        return kinkOf(share(s), s, cross_ * ShockProducts::ramp(s) / all.ramps(s),
                      Position::Zero());
    }

    /// Both jump, as when drag or a string takes over.
    [[nodiscard]] KinkFit strike() const {
        const ShockProducts left(left_);
        const ShockProducts all(gram_);
        const auto share = [&](double s) {
            return all.both(s) > singular * all.ramps(s) * all.curves(s)
                       ? left.both(s) / all.both(s)
                       : 1;
        };
        const double s = argumentOfLeast(share, times_, refinements);
        const Position ramp = cross_ * ShockProducts::ramp(s) / all.both(s);
        const Position curve = cross_ * ShockProducts::curve(s) / all.both(s);
        return kinkOf(share(s), s, all.curves(s) * ramp - all.mixed(s) * curve,
                      all.ramps(s) * curve - all.mixed(s) * ramp);
    }

private:
    using Position = typename Side::Position;

    /// The noise that was measured on the track counts as this many residuals beside these.
    static constexpr double priorResiduals = 12;
    /// Below this share of their lengths, shocks look alike, as with two samples on a side.
    static constexpr double singular = 1e-6;
    static constexpr double cleanVariance = 1.5;
    static constexpr int refinements = 4;

    static double shareOf(double left, double all) { return all > 0 && left > 0 ? left / all : 1; }

    /// When a shock leaves this share of the residuals' generalised variance. Missing if that
    /// is less than the prior alone leaves, which only rounding can cause.
    [[nodiscard]] double devianceAt(double share) const {
        return share >= leastShare_ ? unbroken_ + (freedom_ * std::log(share)) : missing;
    }

    [[nodiscard]] KinkFit kinkOf(double share, double s, const Position& jump,
                                 const Position& bend) const {
        const Position before = acceleration_ -
                                pullOnAcceleration_.dot(ShockProducts::ramp(s)) * jump -
                                pullOnAcceleration_.dot(ShockProducts::curve(s)) * bend;
        const double size = jump.norm();
        return {devianceAt(share), share < cleanShare_, s, size,
                std::max({std::abs(before.dot(jump)) / size,
                          std::abs((before + bend).dot(jump)) / size, bend.norm()})};
    }

    Range times_;
    double freedom_;
    double unbroken_;
    double leastShare_;
    double cleanShare_;
    Position acceleration_;               ///< with no shock
    Eigen::Vector3d pullOnAcceleration_;  ///< the share of a shock that went into it
    Eigen::Matrix3d gram_;                ///< of shocks to the state, less what the model imitates
    Eigen::Matrix3d left_;                ///< the same, less what the samples show of them
    typename Side::Scores cross_;         ///< their products with the samples
};

}  // namespace tactus::impacts::fit
