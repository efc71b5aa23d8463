#pragma once

#include <vector>

#include "analysis/layout/settings.h"

namespace tactus::app {

/// --from and --to. The window sets them from its two cursors.
std::vector<Setting> timeRangeSettings();

Range timeRangeOf(const Settings& settings);

}  // namespace tactus::app
