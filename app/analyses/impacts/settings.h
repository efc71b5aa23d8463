#pragma once

#include <string>
#include <vector>

#include "analysis/impacts/settings.h"
#include "analysis/layout/settings.h"

namespace tactus::app::impact {

std::vector<Setting> declaredSettings();

/// The one detector, or the two of --compare.
std::vector<impacts::Detector> detectorsOf(const Settings& settings);

/// The setting that holds the threshold of detectorsOf()[index]. --k belongs to the first detector
/// that has a threshold.
std::string thresholdSettingOf(const Settings& settings, std::size_t index);

/// The part of `settings` that this detector's scan depends on.
Settings scanKey(const Settings& settings, impacts::Detector detector);
impacts::ScanSettings scanSettingsOf(const Settings& settings, impacts::Detector detector);

/// The names of the settings that sceneFactsOf() reads.
const std::vector<std::string>& sceneSettingNames();
/// Throws UsageError where they do not suit the scene.
impacts::SceneFacts sceneFactsOf(const Settings& settings, const TrackSet& scene);

/// Throws UsageError, listing the tracks, unless one has this name.
void requireTrack(const TrackSet& scene, const std::string& name, const std::string& option);

/// The line in an entry "X1,Y1,X2,Y2".
impacts::DrawnSurface lineOf(const std::string& entry, const std::string& option);

}  // namespace tactus::app::impact
