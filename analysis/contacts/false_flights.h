#pragma once

#include <vector>

#include "analysis/contacts/probes.h"

namespace tactus::contacts {

/// A body with no contact falls freely. Where the hips do not, and one foot stays low and is back
/// straight away, that foot never left: it rose on a toe that the capture placed badly. Its two
/// spans become one. `lanes` holds each probe's spans in time order.
void closeFalseFlights(std::vector<std::vector<Span>>& lanes, const Probes& probes,
                       const Take& take);

}  // namespace tactus::contacts
