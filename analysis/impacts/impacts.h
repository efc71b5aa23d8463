#pragma once

#include "analysis/core/progress.h"
#include "analysis/impacts/result.h"
#include "analysis/impacts/scan.h"
#include "analysis/impacts/settings.h"

namespace tactus::impacts {

/// More events than this are noise, and would take gigabytes.
inline constexpr std::size_t mostEvents = 250'000;

/// The contacts of a scene and the regimes between them.
/// Throws InputError when no track has enough samples, or past mostEvents.
ImpactResult findImpacts(const TrackSet& scene, const ImpactSettings& settings,
                         const Progress& progress);

/// The same from scanScene(), so that all but `settings.scan` can change without a new scan.
ImpactResult findImpacts(const SceneScan& scans, const ImpactSettings& settings,
                         const Progress& progress);

}  // namespace tactus::impacts
