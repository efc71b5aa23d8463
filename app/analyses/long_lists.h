#pragma once

#include "app/analyses/analysis.h"

namespace tactus::app {

/// `document` with the outcome's long lists as plain arrays at its end.
Json withLongLists(Json document, const Outcome& outcome);

}  // namespace tactus::app
