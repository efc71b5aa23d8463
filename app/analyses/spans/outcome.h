#pragma once

#include "app/analyses/analysis.h"
#include "app/analyses/spans/result.h"

namespace tactus::app {

std::shared_ptr<const Outcome> outcomeOf(SpansResult result);

}  // namespace tactus::app
