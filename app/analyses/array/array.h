#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

/// `tactus array`: the velocity of a pulse along a line of sensors.
Analysis arrayAnalysis();

}  // namespace tactus::app
