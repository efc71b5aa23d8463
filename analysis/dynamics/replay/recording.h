#pragma once

#include <cstddef>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/vector.h"
#include "analysis/dynamics/vec2.h"
#include "analysis/impacts/restore/restore.h"

namespace tactus::dynamics {

/// Between a track's own axes and units and those of the fit, in which the motion lies in a plane
/// and both its size and its duration are 1.
struct FitFrame {
    Vector3 origin = Vector3::Zero();
    Vector3 first = Vector3::UnitX();  ///< the plane's axes
    Vector3 second = Vector3::UnitY();
    double length = 1;
    double start = 0;
    double duration = 1;

    [[nodiscard]] Vec2 inPlane(const Vector3& vector) const {
        return {vector.dot(first), vector.dot(second)};
    }
    [[nodiscard]] Vector3 inSpace(Vec2 vector) const {
        return vector.x * first + vector.y * second;
    }
    [[nodiscard]] Vec2 fitPosition(const Vector3& position) const {
        return inPlane(position - origin) / length;
    }
    [[nodiscard]] Vector3 trackPosition(Vec2 position) const {
        return origin + length * inSpace(position);
    }
    [[nodiscard]] double fitTime(double t) const { return (t - start) / duration; }
    [[nodiscard]] double trackTime(double t) const { return start + t * duration; }
    [[nodiscard]] double speed() const { return length / duration; }
};

/// A contact that the impact detector found.
struct SeenContact {
    double t = 0;
    Vec2 position;
    Vec2 before;  ///< velocities
    Vec2 after;
    double statistic = 0;
};

struct Sample {
    std::size_t row = 0;  ///< of the track
    double t = 0;
    Vec2 position;
};

/// A track made ready for the fit, in the units of its frame.
struct Recording {
    FitFrame frame;
    std::vector<Sample> samples;  ///< without gaps, glitches and a motionless start or end
    std::vector<SeenContact> contacts;
    std::vector<std::size_t> glitches;
    double noise = 0;       ///< of a coordinate
    double height = 1;      ///< the extent of the motion along its strongest contact's jump
    double outOfPlane = 0;  ///< root mean square
};

/// Two flights of four samples, with some to spare.
inline constexpr std::size_t fewestReplaySamples = 10;

/// Throws InputError when the track is too short or never moves.
Recording recordingOf(const impacts::RestoredTrack& restored, const Progress& progress);

}  // namespace tactus::dynamics
