#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/layout/settings.h"

namespace tactus::app {

/// The choices of --shape, after any that the analysis has of its own.
std::vector<Setting::Choice> withBodyShapes(std::vector<Setting::Choice> own = {});

/// The share of its slip that a body of this shape loses when it grips: I / (I + m r²).
std::optional<double> gripLossOf(const std::string& shape);

}  // namespace tactus::app
