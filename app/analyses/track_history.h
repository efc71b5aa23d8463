#pragma once

#include <string>
#include <vector>

#include "analysis/impacts/restore/restore.h"

namespace tactus::app {

/// Adds a warning for each thing that was done to any of the tracks before they reached the file.
void warnOfHistories(const std::vector<impacts::TrackHistory>& histories,
                     const std::string& timeUnit, std::vector<Text>& warnings);

}  // namespace tactus::app
