#pragma once

#include "analysis/core/progress.h"
#include "analysis/impacts/result.h"
#include "analysis/impacts/scan.h"
#include "analysis/impacts/settings.h"

namespace tactus::impacts {

/// The contacts of a scene and the regimes between them.
/// Throws InputError when no track has enough samples.
ImpactResult findImpacts(const TrackSet& scene, const ImpactSettings& settings,
                         const Progress& progress);

/// The same from scanScene(), so that all but `settings.scan` can change without a new scan.
ImpactResult findImpacts(const SceneScan& scans, const ImpactSettings& settings,
                         const Progress& progress);

}  // namespace tactus::impacts
