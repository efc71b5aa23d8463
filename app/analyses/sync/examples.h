#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

std::vector<Example> syncExamples();

}  // namespace tactus::app
