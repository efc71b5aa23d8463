#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

/// Motion capture, or a table of joints; any other table is read as distance tracks.
std::unique_ptr<Session> openSpansSession(const std::filesystem::path& file);

Suitability suitabilityForSpans(const std::filesystem::path& file);

}  // namespace tactus::app
