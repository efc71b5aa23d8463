#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/impacts/scan.h"

namespace tactus::impacts {

/// An event as two detectors see it: its index in each result that has it.
struct Agreement {
    std::optional<std::size_t> first;
    std::optional<std::size_t> second;
};

/// Matches events of the same track within three samples, the closest first. The list is in order
/// of time.
std::vector<Agreement> compareEvents(const ImpactResult& first, const ImpactResult& second,
                                     const SceneScan& scans);

}  // namespace tactus::impacts
