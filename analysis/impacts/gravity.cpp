#include "analysis/impacts/gravity.h"

#include <algorithm>
#include <cmath>

#include "analysis/impacts/contact.h"
#include "analysis/impacts/summary.h"

namespace tactus::impacts {
namespace {

// Drag, spin and perspective turn the acceleration in flight by up to this many radians.
constexpr double widestDeflection = 0.8;

/// A body leaves a support at any time, but it lands with a contact. So only these pieces of a
/// stretch can show gravity: one next to a contact, and one that is all of the motion.
std::vector<Regime> witnessesAmong(const std::vector<std::vector<Regime>>& stretches) {
    std::vector<Regime> witnesses;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        const std::vector<Regime>& pieces = stretches[i];
        for (const Regime& piece : pieces) {
            const bool isFirst = &piece == &pieces.front();
            const bool isLast = &piece == &pieces.back();
            const bool fliesToTheEnd =
                isLast && std::ranges::all_of(pieces, [&](const Regime& other) {
                    return other.type == RegimeType::Rest ||
                           (other.type == RegimeType::Flight &&
                            angleBetween(other.acceleration, piece.acceleration) <
                                widestDeflection) ||
                           (other.type == RegimeType::Roll && pieces.size() == 2);
                });
            if (piece.type == RegimeType::Flight && piece.acceleration.allFinite() &&
                ((isFirst && i > 0) || (isLast && i + 1 < stretches.size()) || fliesToTheEnd)) {
                witnesses.push_back(piece);
            }
        }
    }
    return witnesses;
}

/// Gravity is upright in most pictures. In a turned one it must give a true parabola, unlike a
/// string, and act as quickly as gravity does, unlike the tilt of a table.
bool isPlausible(const Vector3& gravity, const std::vector<Regime>& flights, bool inFrames) {
    constexpr double uprightCosine = 0.94;  // 20°
    constexpr double slowestTurn = 1;       // seconds in which it takes away a body's speed
    const double upright = std::max(std::abs(gravity.y()), std::abs(gravity.z()));
    constexpr double looseShare = 0.01;
    return upright > uprightCosine * gravity.norm() ||
           std::ranges::any_of(flights, [&](const Regime& flight) {
               return flight.accelerationSigma < looseShare * gravity.norm() &&
                      (inFrames || flight.velocity.norm() < slowestTurn * gravity.norm());
           });
}

Vector3 gravityOf(const std::vector<Regime>& witnesses, bool inFrames) {
    const Vector3 gravity = flightAccelerationOf(witnesses).mean;
    // Friction points another way after every contact.
    const auto agreeing = std::ranges::count_if(witnesses, [&](const Regime& flight) {
        return angleBetween(flight.acceleration, gravity) < widestDeflection;
    });
    return 2 * agreeing > std::ssize(witnesses) && isPlausible(gravity, witnesses, inFrames)
               ? gravity
               : Vector3::Constant(missing);
}

RegimeType groundedTypeOf(const Regime& regime) {
    constexpr double steadyShare = 0.5;  // of the velocity; a glide changes less than this
    constexpr double inLine = 0.3;       // radians
    const double angle = angleBetween(regime.acceleration, -regime.velocity);
    const double change = regime.acceleration.norm() * regime.time.length();
    if (angle < inLine) {
        return RegimeType::Slide;
    }
    return change < steadyShare * regime.velocity.norm() ||
                   angleBetween(regime.acceleration, regime.velocity) < inLine
               ? RegimeType::Roll
               : RegimeType::Other;
}

}  // namespace

Vector3 keepTrueFlights(std::vector<std::vector<Regime>>& stretches, const SceneScan& scans) {
    Vector3 gravity = gravityOf(witnessesAmong(stretches), scans.inFrames);
    for (std::vector<Regime>& pieces : stretches) {
        for (Regime& piece : pieces) {
            // A fast flight is all drag, so only a weak pull rules one out.
            constexpr double weakestShare = 0.2;
            const bool isFree =
                gravity.allFinite() && !(piece.acceleration.norm() + (3 * piece.accelerationSigma) <
                                         weakestShare * gravity.norm());
            if (piece.type == RegimeType::Flight && !isFree) {
                piece.type = groundedTypeOf(piece);
            }
        }
    }
    return gravity;
}

}  // namespace tactus::impacts
