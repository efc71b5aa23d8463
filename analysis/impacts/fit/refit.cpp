#include "analysis/impacts/fit/refit.h"

#include <Eigen/LU>
#include <algorithm>
#include <cmath>

#include "analysis/impacts/fit/evidence.h"
#include "analysis/impacts/fit/flight.h"
#include "analysis/impacts/fit/minimise.h"

namespace tactus::impacts::fit {
namespace {

// The noise measured on the whole track counts as this many residuals beside the flights' own.
constexpr double noiseResiduals = 10;
// Two parabolas share their acceleration unless χ² of the difference exceeds this.
constexpr double sameAccelerationLimit = 14;

/// A linear function of the terms of both flights, the same on every axis.
using Functional = Eigen::Matrix<double, 8, 1>;

/// The position (order 0), or one of its derivatives, on one side at a time.
Functional derivative(Side side, int order, double s) {
    Eigen::Matrix4d powers;
    powers << 1, s, s * s, s * s * s, 0, 1, 2 * s, 3 * s * s, 0, 0, 2, 6 * s, 0, 0, 0, 6;
    Functional result = Functional::Zero();
    result.segment<4>(side == Side::Before ? 0 : 4) = powers.row(order);
    return result;
}

Functional jump(int order, double s) {
    return derivative(Side::After, order, s) - derivative(Side::Before, order, s);
}

/// The two flights as one Gaussian estimate, on which conditions can be imposed.
class FlightPair {
public:
    FlightPair(const Flight& before, const Flight& after, int dimensions) {
        terms_ << before.terms, after.terms;
        covariance_.topLeftCorner<4, 4>() = before.covariance;
        covariance_.bottomRightCorner<4, 4>() = after.covariance;
        noise_ = (before.scatter + after.scatter + noiseResiduals * Eigen::Matrix3d::Identity()) /
                 (before.freedom() + after.freedom() + noiseResiduals);
        metric_ = noise_.inverse();
        if (dimensions == 2) {
            noise_(2, 2) = 0;
        }
    }

    [[nodiscard]] Vector3 value(const Functional& f) const { return terms_.transpose() * f; }
    [[nodiscard]] double overlap(const Functional& f, const Functional& g) const {
        return f.dot(covariance_.lazyProduct(g));
    }
    [[nodiscard]] Eigen::Matrix3d covariance(const Functional& f, const Functional& g) const {
        return overlap(f, g) * noise_;
    }
    [[nodiscard]] double squaredLength(const Vector3& v) const { return v.dot(metric_ * v); }
    /// What it would cost to make `f` zero.
    [[nodiscard]] double chiSquared(const Functional& f) const {
        return squaredLength(value(f)) / overlap(f, f);
    }

    void makeZero(const Functional& f) {
        const Functional spread = covariance_.lazyProduct(f);
        const Functional gain = spread / f.dot(spread);
        terms_ -= gain * value(f).transpose();
        covariance_ -= gain * spread.transpose();
    }

private:
    Eigen::Matrix<double, 8, 3> terms_;
    Eigen::Matrix<double, 8, 8> covariance_ = Eigen::Matrix<double, 8, 8>::Zero();
    Eigen::Matrix3d noise_;  ///< the covariance of a sample of weight 1
    Eigen::Matrix3d metric_;
};

Arc arcOf(const LocalFrame& frame, const FlightPair& pair, Side side, Rows rows, double s) {
    const auto at = [&](int order) { return pair.value(derivative(side, order, s)); };
    return {frame.origin + at(0), at(1), at(2), at(3),
            Rows{frame.samples.row(rows.first), frame.samples.row(rows.end - 1) + 1}};
}

/// Makes the flights meet at `s`, and reads the kink off them.
Kink joinAt(const LocalFrame& frame, FlightPair pair, Rows before, Rows after, double s,
            Range possible) {
    const Functional gap = jump(0, s);
    const double gapVariance = pair.overlap(gap, gap);
    const std::array velocities{derivative(Side::Before, 1, s), derivative(Side::After, 1, s)};
    const std::array pulls{pair.overlap(velocities[0], gap) / gapVariance,
                           pair.overlap(velocities[1], gap) / gapVariance};
    pair.makeZero(gap);

    Kink kink;
    kink.t = frame.t + s;
    kink.before = arcOf(frame, pair, Side::Before, before, s);
    kink.after = arcOf(frame, pair, Side::After, after, s);
    kink.position = kink.before.position;
    // The time is known from where the flights meet, and at worst from the room that it has.
    kink.tSigma = 1 / std::sqrt((pair.squaredLength(kink.velocityJump()) / gapVariance) +
                                (12 / std::pow(possible.length(), 2)));
    Eigen::Matrix<double, 6, 1> perTime;
    perTime << kink.before.acceleration - pulls[0] * kink.velocityJump(),
        kink.after.acceleration - pulls[1] * kink.velocityJump();
    kink.covariance = kink.tSigma * kink.tSigma * perTime * perTime.transpose();
    for (int i = 0; i < 2; ++i) {
        for (int j = 0; j < 2; ++j) {
            kink.covariance.block<3, 3>(3 * i, 3 * j) +=
                pair.covariance(velocities[i], velocities[j]);
        }
    }
    return kink;
}

std::optional<Kink> refitOnce(const Samples& samples, const KinkRequest& request, Rows room,
                              std::size_t reach) {
    Rows before{room.first, samples.firstAfter(request.t - (request.duration / 2), room)};
    Rows after{samples.firstAfter(request.t + (request.duration / 2), room), room.end};
    if (before.size() < fewestOnASide || after.size() < fewestOnASide) {
        return std::nullopt;
    }
    const LocalFrame frame{samples, request.t, samples.position(after.first)};
    const std::size_t closing = samplesInContact(frame, before, Side::Before, reach);
    const std::size_t parting = samplesInContact(frame, after, Side::After, reach);
    before.end -= closing;
    after.first += parting;

    const Flight incoming = fitFlight(frame, before, Side::Before);
    const Flight outgoing = fitFlight(frame, after, Side::After);
    FlightPair pair(incoming, outgoing, samples.dimensions());
    if (incoming.degree == 2 && outgoing.degree == 2 &&
        pair.chiSquared(jump(2, 0)) < sameAccelerationLimit) {
        pair.makeZero(jump(2, 0));
    }
    const Range possible{frame.elapsed(before.end - 2), frame.elapsed(after.first + 1)};
    const auto gap = [&](double s) { return pair.chiSquared(jump(0, s)); };
    const double s = request.holdTime ? 0 : argumentOfLeast(gap, possible, 8);
    Kink kink = joinAt(frame, pair, incoming.rows, outgoing.rows, s, possible);
    kink.duration = request.duration;
    if (closing > 0 && parting > 0) {
        // Ringing prolongs only what is left out after the contact.
        kink.duration = std::max(
            request.duration,
            2 * std::min(s - frame.elapsed(before.end), frame.elapsed(after.first - 1) - s));
    }
    return kink;
}

}  // namespace

std::optional<Kink> refitKink(const Samples& samples, const KinkRequest& request, Rows room,
                              std::size_t reach) {
    std::optional<Kink> kink = refitOnce(samples, request, room, reach);
    if (kink && samples.firstAfter(kink->t, room) != samples.firstAfter(request.t, room)) {
        // A sample has changed sides.
        if (auto again = refitOnce(samples, {kink->t, false, request.duration}, room, reach)) {
            return again;
        }
    }
    return kink;
}

}  // namespace tactus::impacts::fit
