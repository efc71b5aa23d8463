#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

Analysis retargetAnalysis();

}  // namespace tactus::app
