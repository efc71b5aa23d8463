#pragma once

#include <cstdint>

#include "analysis/core/track.h"
#include "analysis/dynamics/simulate.h"

namespace tactus::dynamics {

/// The faults of a video tracker.
struct TrackerSettings {
    double noise = 0;      ///< standard deviation of each coordinate
    double lostShare = 0;  ///< the chance that a body is not seen in a frame
    std::uint64_t seed = 1;
};

/// The tracks as a tracker would report them. Noise on an angle moves the rim as much as noise on
/// a coordinate moves the centre.
std::vector<BodyTrack> observe(const Scene& scene, const Simulation& simulation,
                               const TrackerSettings& tracker, const Progress& progress);

/// Positions alone, in metres, as the detectors take them.
TrackSet trackSetOf(const Scene& scene, const Series& t, const std::vector<BodyTrack>& tracks);

/// The columns name_x, name_y and name_angle.
ChannelSet channelsOf(const Scene& scene, const Series& t, const std::vector<BodyTrack>& tracks);

}  // namespace tactus::dynamics
