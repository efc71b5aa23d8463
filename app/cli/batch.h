#pragma once

#include "app/cli/invocation.h"
#include "app/run/runner.h"

namespace tactus::app {

/// Analyses each of the request's files alone, in parallel, and combines their main tables.
/// A bad file is reported and the rest go on. Returns whether every file was done.
bool runBatch(const Request& request, const Invocation& invocation, const Streams& streams);

}  // namespace tactus::app
