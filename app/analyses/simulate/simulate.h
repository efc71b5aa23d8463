#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

Analysis simulateAnalysis();

}  // namespace tactus::app
