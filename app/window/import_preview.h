#pragma once

#include "app/window/context.h"

namespace tactus::app {

/// Shows the first rows of the request's table, and lets the user say how to read it.
/// `accepted` gets the complete settings.
void previewImport(const Context& context, const Request& request, const Text& cause,
                   const std::function<void(const Settings&)>& accepted);

}  // namespace tactus::app
