#pragma once

#include <optional>

#include "analysis/core/vector.h"

// What a performer can hold on to. Positions are the Take's: metres, y up, the floor at 0.
namespace tactus::contacts {

/// The usual pole is 45 mm thick.
inline constexpr double usualPoleRadius = 0.0225;

/// A place in the coordinates of a pole or a bar.
struct RodPoint {
    double along = 0;       ///< m from the base; on a pole, the height
    double azimuthDeg = 0;  ///< round a pole from +x towards +z; round a bar from straight up
    double radius = 0;      ///< m from the axis
};

/// A pole or a bar.
struct Rod {
    Vector3 base = Vector3::Zero();  ///< where a pole meets the floor; any point of a bar
    Vector3 axis = Vector3::UnitY();
    double radius = usualPoleRadius;
    Range extent;                ///< m along the axis; a pole has no ends
    double baseSigma = missing;  ///< m, of a pole that was found; missing when it was given

    /// The azimuth is from -180 to 180.
    [[nodiscard]] RodPoint coordinatesOf(const Vector3& point) const;
    [[nodiscard]] Vector3 pointAt(const RodPoint& place) const;
    /// From the axis, or from its nearer end.
    [[nodiscard]] double distanceTo(const Vector3& point) const;
    /// The point of the bone from `a` to `b` that is nearest to the axis.
    [[nodiscard]] Vector3 nearestOn(const Vector3& a, const Vector3& b) const;
};

/// Nothing when the ends coincide or are far from level.
std::optional<Rod> barBetween(const Vector3& from, const Vector3& to);

struct Props {
    std::optional<Rod> pole;
    std::optional<Rod> bar;
};

}  // namespace tactus::contacts
