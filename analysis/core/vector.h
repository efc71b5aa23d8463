#pragma once

#include <Eigen/Core>

#include "analysis/core/track.h"

namespace tactus {

/// A position or a velocity. Plane data has z = 0.
using Vector3 = Eigen::Vector3d;

inline Vector3 positionAt(const Track& track, std::size_t row) {
    return {track.axes[0][row], track.axes[1][row],
            track.dimensions() > 2 ? track.axes[2][row] : 0.0};
}

}  // namespace tactus
