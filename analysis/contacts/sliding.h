#pragma once

#include <vector>

#include "analysis/contacts/signals.h"
#include "analysis/contacts/triggers.h"

namespace tactus::contacts {

/// m: the farthest that the point of contact gets from where it began, over the given stretches
/// one after the other.
double travelOver(const Footing& footing, const std::vector<Rows>& stretches);

/// m/s over the floor, since the row before.
double slidingSpeedAt(const Footing& footing, const Series& t, std::size_t row);

/// Retypes the plants that slide. The adaptive method also cuts a slide out of a longer plant.
std::vector<Span> withDragsMarked(const std::vector<Span>& plants, const Footing& footing,
                                  const Probes& probes, const TriggerSettings& settings);

}  // namespace tactus::contacts
