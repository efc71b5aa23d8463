#pragma once

#include <string>
#include <vector>

#include "analysis/layout/settings.h"
#include "analysis/sensors/drive.h"
#include "analysis/sensors/velocity.h"

namespace tactus::app::array {

std::vector<Setting> declaredSettings();

/// What the readings depend on: the key of their stage.
Settings readingsKey(const Settings& settings);

/// The columns that corrections reject are found among `names`.
sensors::ArraySettings methodOf(const Settings& settings, const std::vector<std::string>& names);
sensors::Drive driveOf(const Settings& settings);

}  // namespace tactus::app::array
