#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/impacts/contact.h"
#include "analysis/impacts/scan.h"

// Normals that do not come from the velocities.
namespace tactus::impacts {

/// That of the nearest drawn surface, or else the given one, if it can have caused the jump.
std::optional<KnownNormal> givenNormal(const Jump& jump, const SceneFacts& facts);

/// The circle of the swing next to a jump, if the jump lies on it and pulls towards its pivot.
/// `swings` are the track's regimes of that type, in order of time.
std::optional<Tether> tautString(const Jump& jump, std::span<const Regime* const> swings,
                                 double noise);

KnownNormal stringNormal(const Jump& jump, const Tether& tether, double noise);

struct SurfaceGroup {
    FittedSurface surface;
    std::vector<Event*> contacts;
};

/// The lines or planes on which three or more impacts of one track lie, or two that are level under
/// `gravity`.
std::vector<SurfaceGroup> fitSurfaces(std::vector<Event*> impacts, const TrackScan& scan,
                                      const Vector3& gravity);

}  // namespace tactus::impacts
