#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "analysis/impacts/scan.h"

namespace tactus::impacts {

/// A correction finds its event within this many samples, as detectors disagree by up to that.
inline constexpr double sameEventSteps = 4;

/// Reads `add TRACK T`, `move TRACK T NEW_T`, `reject TRACK T` or `note TRACK T TEXT`. A name or
/// text with spaces stands in double quotes. Throws UsageError on anything else.
Correction parseCorrection(const std::string& entry);
std::string toString(const Correction& correction);

/// Applies the corrections that name this track to its jumps, and measures again those that were
/// added or moved and their neighbours. Returns the indices of the corrections that took effect.
std::vector<std::size_t> applyCorrections(std::vector<Jump>& jumps, const TrackScan& scan,
                                          std::span<const Correction> corrections,
                                          const Progress& progress);

}  // namespace tactus::impacts
