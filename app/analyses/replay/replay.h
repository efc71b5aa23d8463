#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

Analysis replayAnalysis();

}  // namespace tactus::app
