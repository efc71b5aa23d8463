#include "analysis/impacts/fit/refit.h"

#include <Eigen/LU>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/impacts/fit/contest.h"
#include "analysis/impacts/fit/flight.h"
#include "analysis/impacts/fit/minimise.h"

namespace tactus::impacts::fit {
namespace {

// The noise measured on the whole track counts as this many residuals beside the flights' own.
constexpr double noiseResiduals = 10;
// Two parabolas share their acceleration unless χ² of the difference exceeds this.
constexpr double sameAccelerationLimit = 14;
// A hop must match the incoming acceleration better than the later one, by this much χ².
constexpr double hopLead = 6;
// A corner is rounded when the samples on both sides lie this many sigmas inside it.
constexpr double roundedSigmas = 3;
// The refit moves the time by at most this many steps. Arcs that do not meet within them are
// carried too far or bent by drag, and the time that the test found is the better one.
constexpr double leewaySteps = 0.7;
constexpr double shortestContactSteps = 3;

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
    FlightPair(const Flight& before, const Flight& after, const Samples& samples) {
        terms_ << before.terms, after.terms;
        covariance_.topLeftCorner<4, 4>() = before.covariance;
        covariance_.bottomRightCorner<4, 4>() = after.covariance;
        noise_ = (before.scatter + after.scatter + noiseResiduals * Eigen::Matrix3d::Identity()) /
                 (before.freedom() + after.freedom() + noiseResiduals);
        if (samples.history().smoothing.samples > 0) {
            noise_ +=
                Eigen::Matrix3d::Identity();  // Residuals no longer show what was filtered out.
        }
        metric_ = noise_.inverse();
        if (samples.dimensions() == 2) {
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

/// χ² of the difference between the accelerations of two flights in one frame.
double accelerationMismatch(const Flight& first, const Flight& second, const Samples& samples) {
    return FlightPair(first, second, samples).chiSquared(jump(2, 0));
}

/// The flight after a kink. After the last bounce that can be seen, the long rest would give the
/// most precise velocity, but the short hop before it gives the right one. Unlike ringing, a hop
/// falls as the incoming flight did.
Flight fitOutgoing(const LocalFrame& frame, Rows span, const Flight& incoming, double leeway) {
    const Samples& samples = frame.samples;
    const Flight longest = fitFlight(frame, span, Side::After, leeway);
    Flight chosen = longest;
    if (accelerationMismatch(incoming, longest, samples) > sameAccelerationLimit) {
        for (const Flight& hop : fitFirstParabolas(frame, span, Side::After)) {
            const double mismatch = accelerationMismatch(incoming, hop, samples);
            if (mismatch < sameAccelerationLimit &&
                mismatch + hopLead < accelerationMismatch(longest, hop, samples)) {
                chosen = hop;
            }
        }
    }
    return chosen;
}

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
    // The time is known from where the flights meet, and at worst from the samples beside it.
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

/// A contact that lasts rounds the corner of the path. An elastic one, whose force is half a sine
/// wave, cuts it by Δv T (π − 2) / 4π.
double contactDuration(const Samples& samples, const Kink& kink, Rows span) {
    const std::size_t next = samples.firstAfter(kink.t, {span.first + 1, span.end - 1});
    const double speed = kink.velocityJump().norm();
    double cut = 0;
    for (const std::size_t index : {next - 1, next}) {
        const double s = samples.time(index) - kink.t;
        const Vector3 sharp = (s < 0 ? kink.before : kink.after).positionAfter(s);
        const double inside = (samples.position(index) - sharp).dot(kink.velocityJump()) / speed;
        if (!(inside > roundedSigmas * std::sqrt(samples.variance(index)))) {
            return 0;
        }
        cut += (inside + speed * std::abs(s) / 2) / 2;
    }
    const double duration = 4 * std::numbers::pi / (std::numbers::pi - 2) * cut / speed;
    const double step = samples.time(next) - samples.time(next - 1);
    return duration > shortestContactSteps * step ? duration : 0;
}

std::optional<Kink> refitOnce(const Samples& samples, const KinkRequest& request, Rows span,
                              std::size_t inContact) {
    const Rows before{span.first, samples.firstAfter(request.t - (request.duration / 2), span)};
    const Rows after{samples.firstAfter(request.t + (request.duration / 2), span), span.end};
    if (before.size() < fewestOnASide || after.size() < fewestOnASide) {
        return std::nullopt;
    }
    const LocalFrame frame{samples, request.t, samples.position(after.first)};
    // A contact keeps the body near the corner of its path, unlike a fall from a long rest.
    const std::size_t clear = 3 + (2 * inContact);
    const double reach = std::max(
        (samples.position(before.end - std::min(clear, before.size())) - frame.origin).norm(),
        (samples.position(after.first + std::min(clear, after.size()) - 1) - frame.origin).norm());
    const auto skipped = [&](Rows side) { return std::min(inContact, side.size() / 3); };
    const Flight incoming =
        fitFlight(frame, {before.first, before.end - skipped(before)}, Side::Before, reach);
    const Flight outgoing =
        fitOutgoing(frame, {after.first + skipped(after), after.end}, incoming, reach);
    FlightPair pair(incoming, outgoing, samples);
    if (incoming.degree == 2 && outgoing.degree == 2 &&
        pair.chiSquared(jump(2, 0)) < sameAccelerationLimit) {
        pair.makeZero(jump(2, 0));
    }
    const std::size_t slack =
        1 + std::min(before.end - incoming.rows.end, outgoing.rows.first - after.first);
    const Range possible{frame.elapsed(before.end - 1 - slack), frame.elapsed(after.first + slack)};
    const double leeway = leewaySteps * samples.stepNear(after.first);
    const auto gap = [&](double s) { return pair.chiSquared(jump(0, s)); };
    const double meeting = request.holdTime ? 0 : argumentOfLeast(gap, {-leeway, leeway}, 8);
    const double s = std::abs(meeting) < 0.99 * leeway ? meeting : 0;
    Kink kink = joinAt(frame, pair, incoming.rows, outgoing.rows, s, possible);
    kink.duration = std::max(request.duration, contactDuration(samples, kink, span));
    return kink;
}

}  // namespace

std::optional<Kink> refitKink(const Samples& samples, const KinkRequest& request, Rows span,
                              std::size_t inContact) {
    span = samples.inReach(request.t, span);
    // A filter spreads the neighbouring kinks as well as this one.
    const std::size_t spread = 2 * samples.history().smoothing.samples;
    const std::size_t split = samples.firstAfter(request.t, span);
    span = {span.first + std::min(spread, (split - span.first) / 3),
            span.end - std::min(spread, (span.end - split) / 3)};
    inContact = std::max(inContact, spread);
    std::optional<Kink> kink = refitOnce(samples, request, span, inContact);
    if (kink && samples.firstAfter(kink->t, span) != samples.firstAfter(request.t, span)) {
        // A sample has changed sides.
        if (auto again = refitOnce(samples, {kink->t, false, request.duration}, span, inContact)) {
            return again;
        }
    }
    return kink;
}

}  // namespace tactus::impacts::fit
