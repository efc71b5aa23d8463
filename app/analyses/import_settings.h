#pragma once

#include <string>
#include <vector>

#include "analysis/layout/settings.h"
#include "io/table/read_tables.h"

namespace tactus::app {

/// The settings of every analysis that reads tables or motion capture: --fps, --unit and so on.
std::vector<Setting> importSettings();

/// Those among `settings`: the key of a reading stage.
Settings importKey(const Settings& settings);

io::ImportOptions importOptionsOf(const Settings& settings);

}  // namespace tactus::app
