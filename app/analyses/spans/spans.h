#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

/// The contact script of a take or of distance tracks.
Analysis spansAnalysis();

}  // namespace tactus::app
