#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

/// `tactus sync`: delays, drift and a verdict for recordings of one event.
Analysis syncAnalysis();

}  // namespace tactus::app
