#pragma once

#include <optional>

#include "analysis/impacts/scan.h"

namespace tactus::impacts {

/// A tracker that looks for motion sees a resting ball only once it is struck. If a track comes
/// into view just at `t`, this is the kink that would have set it moving then.
std::optional<Kink> appearanceAt(const TrackScan& scan, double t);

}  // namespace tactus::impacts
