#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

Analysis impactsAnalysis();

}  // namespace tactus::app
