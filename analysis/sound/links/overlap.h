#pragma once

#include <optional>

#include "analysis/sound/links/alignment.h"

namespace tactus::sound {

/// The delay of each pair in a few seconds of lasting sound. The arrivals are its middle.
struct Overlap {
    Range stretch;  ///< of the timeline
    Delays delays;
    std::vector<double> paces;  ///< of each recording's clock
};

/// Measures the group of `reference`, within `range` of its timeline, where most of it overlaps.
/// Nothing if the group shares no lasting sound there.
std::optional<Overlap> measureOverlap(const Recordings& recordings, const Alignment& alignment,
                                      const Clocks& clocks, std::size_t reference, Range range,
                                      const Progress& progress);

/// The correlation of one of its pairs.
CorrelationCurve correlateOverlap(const Recordings& recordings, const Overlap& overlap,
                                  std::size_t i, std::size_t j);

}  // namespace tactus::sound
