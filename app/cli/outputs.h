#pragma once

#include "app/cli/invocation.h"

// A command calls both before its work, so that a slip costs neither time nor a file.

namespace tactus::app {

/// Throws UsageError when two outputs are one file, and InputError when one cannot be written.
void checkOutputs(const Invocation& invocation);

/// Throws InputError when an output is one of `inputs`, the preset, or the file behind "-".
void protectInputs(const Invocation& invocation, const Streams& streams, Paths inputs);

}  // namespace tactus::app
