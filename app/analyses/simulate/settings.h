#pragma once

#include <vector>

#include "analysis/dynamics/tracker.h"
#include "analysis/layout/settings.h"

namespace tactus::app {

std::vector<Setting> simulateSettings();

/// The settings that change the motion: the key of the simulating stage.
Settings motionKey(const Settings& settings);
/// Those and the tracker's.
Settings trackerKey(const Settings& settings);

/// The scene with the settings that were given in place of its own values.
dynamics::Scene overridden(dynamics::Scene scene, const Settings& settings);
dynamics::TrackerSettings trackerSettingsOf(const Settings& settings);

}  // namespace tactus::app
