#pragma once

#include <span>

#include "analysis/core/statistics.h"

namespace tactus::impacts {

/// Exactly robustSpread() of values with none missing, without copying or sorting millions of them.
RobustSpread longRobustSpread(std::span<const double> values);

}  // namespace tactus::impacts
