#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

Analysis infoAnalysis();

}  // namespace tactus::app
