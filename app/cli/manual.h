#pragma once

#include <string>

namespace tactus::app {

/// tactus(1) in roff, from the same declarations as --help.
std::string manualPage();

/// A script for bash-completion, likewise.
std::string bashCompletion();

}  // namespace tactus::app
