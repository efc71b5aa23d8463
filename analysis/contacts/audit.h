#pragma once

#include <vector>

#include "analysis/contacts/probes.h"

namespace tactus::contacts {

/// Holds each span against its permission and against the data. The script needs its triggers,
/// envelopes and weight. Findings come in time order.
std::vector<Finding> audit(const Script& script, const Probes& probes, const Progress& progress);

}  // namespace tactus::contacts
