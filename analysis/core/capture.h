#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "analysis/core/track.h"

namespace tactus {

struct Rig;

/// Motion capture as a file holds it: the world position of each joint or marker, in the file's
/// own unit and axes, all on one clock.
struct Capture {
    TrackSet points;
    std::vector<int> parents;        ///< of each track, -1 for a root; empty for markers
    std::optional<int> upAxis;       ///< 0, 1 or 2, where the format states it
    std::shared_ptr<const Rig> rig;  ///< one bone for each track; null for markers and tables
};

}  // namespace tactus
