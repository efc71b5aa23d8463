#pragma once

#include <vector>

#include "analysis/impacts/scan.h"

namespace tactus::impacts {

/// A curved path alone does not make a flight: a ball on a rail and a puck on a table have one too.
/// Finds the acceleration that a track's flights share, and renames those that lack it. Each
/// stretch runs from one contact to the next. The result is `missing` where nothing flies.
Vector3 keepTrueFlights(std::vector<std::vector<Regime>>& stretches, const SceneScan& scans);

}  // namespace tactus::impacts
