#pragma once

#include <string>

#include "app/run/runner.h"

namespace tactus::app {

/// One line for standard error.
std::string messageLine(const Text& message);

/// Lines for a result's warnings and for its failure, if it has any.
std::string remarksOn(const Result& result);

}  // namespace tactus::app
