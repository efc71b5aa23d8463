#pragma once

#include <vector>

#include "analysis/layout/settings.h"
#include "analysis/retarget/retarget.h"

namespace tactus::app {

std::vector<Setting> retargetSettings();

/// From --scale and from the sliders --arms, --legs and --trunk. Throws UsageError.
retarget::Scales scalesOf(const Settings& settings);

/// Those that read the file of --body, under the names that a take's reader knows.
Settings bodyFileSettings(const Settings& settings);

}  // namespace tactus::app
