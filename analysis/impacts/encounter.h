#pragma once

#include <cstddef>
#include <optional>

#include "analysis/impacts/scan.h"

// The criteria and figures of a collision between two tracks.
namespace tactus::impacts {

/// Where a track is at a time, unless it is not seen there.
std::optional<Vector3> placeAt(const TrackScan& scan, double t);

/// Applies each criterion that the known radii and masses allow.
Encounter encounterOf(const Jump& first, const Jump& second, const SceneScan& scans,
                      const SceneFacts& facts);

/// The Pair event of an encounter that is a contact.
Event pairEvent(const Jump& first, Encounter encounter, const SceneScan& scans,
                const SceneFacts& facts);

}  // namespace tactus::impacts
