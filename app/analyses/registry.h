#pragma once

#include <string>
#include <vector>

#include "app/analyses/analysis.h"

namespace tactus::app {

/// Every analysis. Where two suit a file equally, the earlier one opens it.
const std::vector<Analysis>& analyses();

/// Null when there is no such subcommand.
const Analysis* findAnalysis(const std::string& command);

}  // namespace tactus::app
