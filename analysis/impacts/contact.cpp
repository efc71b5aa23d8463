#include "analysis/impacts/contact.h"

#include <algorithm>
#include <cmath>

namespace tactus::impacts {
namespace {

/// A difference counts when it exceeds this many standard deviations.
constexpr double tellingSigmas = 2;

/// The standard deviation of a figure with these gradients by the velocities before and after.
double propagated(const RelativeMotion& motion, const Vector3& byBefore, const Vector3& byAfter) {
    Eigen::Matrix<double, 6, 1> gradient;
    gradient << byBefore, byAfter;
    return std::sqrt(std::max(gradient.dot(motion.covariance * gradient), 0.0));
}

Vector3 across(const Vector3& vector, const Vector3& normal) {
    return vector - vector.dot(normal) * normal;
}

/// e = -(after · n) / (before · n).
void measureRestitution(const RelativeMotion& motion, ContactFigures& figures) {
    const Vector3& normal = figures.normal;
    const double approach = -motion.before.dot(normal);
    figures.approachSpeed = {.value = approach,
                             .sigma = propagated(motion, normal, Vector3::Zero())};
    if (approach <= tellingSigmas * figures.approachSpeed.sigma || approach <= 0) {
        figures.doubt = Doubt::NotApproaching;
        return;
    }
    const double e = motion.after.dot(normal) / approach;
    const Vector3 byNormal = (motion.after + e * motion.before) / approach;
    const Vector3 byBefore = e * normal / approach;
    const Vector3 byAfter = normal / approach;
    double sigma = 0;
    if (figures.normalFrom == NormalSource::VelocityJump) {
        const Vector3 byJump = byNormal / (motion.after - motion.before).norm();
        sigma = propagated(motion, byBefore - byJump, byAfter + byJump);
    } else {
        sigma = std::hypot(propagated(motion, byBefore, byAfter),
                           byNormal.norm() * figures.normalSigma);
    }
    figures.restitution = {.value = e, .sigma = sigma};
    constexpr double roundingSlack = 1e-6;
    if (e > 1 + (tellingSigmas * sigma) + roundingSlack) {
        figures.doubt = Doubt::AboveOne;
    } else if (e < -(tellingSigmas * sigma) - roundingSlack) {
        figures.doubt = Doubt::BelowZero;
    }
}

/// Friction turns the jump away from the true normal, by an angle that nothing in one contact
/// shows. This is half of the most that it can be: a body grips once it has lost its share of the
/// sliding speed, and few surfaces have a coefficient above 0.6.
double frictionTiltSigma(const RelativeMotion& motion, const SceneFacts& facts) {
    constexpr double hollowBallLoss = 0.4;
    constexpr double highestFriction = 0.6;
    const Vector3 jump = motion.after - motion.before;
    const double loss = facts.gripLoss.value_or(hollowBallLoss);
    // What is left of the sliding speed, across the jump, is the mean of before and after at least.
    const double sliding = across(motion.before, jump.normalized()).norm() / (1 - (loss / 2));
    return std::atan(std::min(loss * sliding / jump.norm(), highestFriction)) / 2;
}

/// Friction can take only so much of the sliding speed: then the body grips. A smaller loss means
/// that it slid throughout. The spin before the contact is taken to be zero.
Slip slipOf(const RelativeMotion& motion, const ContactFigures& figures,
            std::optional<double> gripLoss) {
    constexpr double leastGripLoss = 2.0 / 7;  // a solid ball's
    constexpr double gripSlack = 0.95;         // real bodies are not quite the ideal shape
    const Vector3 sliding = across(motion.before, figures.normal);
    const Vector3 along = sliding.normalized();
    const Vector3 jump = motion.after - motion.before;
    const double loss = -jump.dot(along) / sliding.norm();
    const double margin = tellingSigmas *
                          std::hypot(propagated(motion, (1 - loss) * along, -along),
                                     jump.dot(figures.normal) * figures.normalSigma) /
                          sliding.norm();
    const bool frictionActed = loss > margin;
    if (frictionActed && loss + margin < gripSlack * gripLoss.value_or(leastGripLoss)) {
        return Slip::Slid;
    }
    if (frictionActed && loss - margin >= gripSlack * gripLoss.value_or(1)) {
        return Slip::Stuck;
    }
    return Slip::Unknown;
}

/// μ ≥ |Δv across n| / |Δv · n|.
void measureFriction(const RelativeMotion& motion, ContactFigures& figures) {
    const Vector3 jump = motion.after - motion.before;
    const Vector3 sideways = across(jump, figures.normal);
    const Vector3 along = sideways.normalized();
    const double push = jump.dot(figures.normal);
    const double mu = sideways.norm() / push;
    const Vector3 byJump = (along - mu * figures.normal) / push;
    figures.tangentialJump = {
        .value = sideways.norm(),
        .sigma = std::hypot(propagated(motion, -along, along), push * figures.normalSigma)};
    figures.friction = {.value = mu,
                        .sigma = std::hypot(propagated(motion, -byJump, byJump),
                                            (1 + (mu * mu)) * figures.normalSigma)};
}

}  // namespace

Eigen::Matrix3d jumpCovariance(const Kink::VelocityCovariance& covariance) {
    return covariance.topLeftCorner<3, 3>() + covariance.bottomRightCorner<3, 3>() -
           covariance.topRightCorner<3, 3>() - covariance.bottomLeftCorner<3, 3>();
}

double jumpSigmaAlong(const Kink& kink, const Vector3& direction) {
    return std::sqrt(std::max(direction.dot(jumpCovariance(kink.covariance) * direction), 0.0));
}

double angleBetween(const Vector3& a, const Vector3& b) {
    return std::acos(std::clamp(a.normalized().dot(b.normalized()), -1.0, 1.0));
}

ContactFigures measureContact(const RelativeMotion& motion, const std::optional<KnownNormal>& known,
                              const SceneFacts& facts) {
    const Vector3 jump = motion.after - motion.before;
    ContactFigures figures;
    if (known) {
        figures.normal =
            std::copysign(1.0, known->direction.dot(jump)) * known->direction.normalized();
        figures.normalSigma = known->sigma;
        figures.normalFrom = known->source;
    } else {
        const Eigen::Matrix3d covariance = jumpCovariance(motion.covariance);
        figures.normal = jump.normalized();
        const double sideways =
            covariance.trace() - figures.normal.dot(covariance * figures.normal);
        figures.normalSigma = std::sqrt(std::max(sideways, 0.0)) / jump.norm();
    }
    measureRestitution(motion, figures);
    if (!known && facts.friction) {
        // A gain of energy is one with any normal, so the doubts above stand.
        const double tilt = frictionTiltSigma(motion, facts);
        auto& [e, sigma] = figures.restitution;
        const double sliding = across(motion.before, figures.normal).norm();
        sigma = std::hypot(sigma, tilt * (1 + e) * sliding / figures.approachSpeed.value);
        figures.approachSpeed.sigma = std::hypot(figures.approachSpeed.sigma, tilt * sliding);
        figures.normalSigma = std::hypot(figures.normalSigma, tilt);
    }
    if (known && known->source != NormalSource::String && facts.friction) {
        measureFriction(motion, figures);
        figures.slip = slipOf(motion, figures, facts.gripLoss);
    }
    return figures;
}

}  // namespace tactus::impacts
