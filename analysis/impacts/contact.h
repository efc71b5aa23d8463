#pragma once

#include <optional>

#include "analysis/impacts/result.h"
#include "analysis/impacts/settings.h"

namespace tactus::impacts {

/// A body's velocity against what it meets, just before and just after.
struct RelativeMotion {
    Vector3 before;
    Vector3 after;
    Kink::VelocityCovariance covariance;
};

/// A normal that does not come from the velocities. Either of its two senses will do.
struct KnownNormal {
    Vector3 direction;
    double sigma = 0;  ///< radians
    NormalSource source = NormalSource::Given;
};

/// The covariance of after minus before.
Eigen::Matrix3d jumpCovariance(const Kink::VelocityCovariance& covariance);

/// The standard deviation of the jump in velocity along a unit vector.
double jumpSigmaAlong(const Kink& kink, const Vector3& direction);

/// Radians from 0 to π.
double angleBetween(const Vector3& a, const Vector3& b);

/// Restitution and friction, with uncertainties propagated to first order. Without `known`, the
/// normal is the direction of the jump, which leaves nothing for friction.
ContactFigures measureContact(const RelativeMotion& motion, const std::optional<KnownNormal>& known,
                              const SceneFacts& facts);

}  // namespace tactus::impacts
