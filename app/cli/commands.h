#pragma once

#include <functional>

#include "app/cli/invocation.h"

namespace tactus::app {

/// The whole program but for its window, which `openWindow` supplies.
/// Returns the exit status: 0 done, 1 bad input, 2 bad usage.
int runCommandLine(const std::vector<std::string>& arguments, const Streams& streams,
                   const std::function<int(const Paths&)>& openWindow);

}  // namespace tactus::app
