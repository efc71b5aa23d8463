#pragma once

#include <vector>

#include "analysis/contacts/probes.h"

namespace tactus::contacts {

/// How far the hips rise above the line between the ends of a flight, in metres. A free fall of
/// duration T gives g T² / 8. Both are missing without hips, or when the flight is too short to
/// judge.
struct FlightArch {
    double height = missing;
    double least = missing;  ///< for a true flight

    [[nodiscard]] bool defiesGravity() const { return height < least; }
};

FlightArch archOver(Range flight, const Probes& probes);

/// A body with no contact falls freely. Where the hips do not, and one foot stays low and is back
/// straight away, that foot never left: it rose on a toe that the capture placed badly. Its two
/// spans become one. `lanes` holds each probe's spans in time order.
void closeFalseFlights(std::vector<std::vector<Span>>& lanes, const Probes& probes);

}  // namespace tactus::contacts
