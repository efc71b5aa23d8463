#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

/// Shows the window until the user closes it. Throws UsageError where there is no display.
int openWorkbench(int& argc, char** argv, const Paths& files);

}  // namespace tactus::app
