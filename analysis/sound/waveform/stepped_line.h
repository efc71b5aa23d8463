#pragma once

#include <cstddef>
#include <vector>

#include "analysis/sound/clock.h"

namespace tactus::sound {

/// The delay between two recordings in one window.
struct DelayPoint {
    double time = 0;  ///< in a
    double lag = 0;   ///< time in b minus time in a
    double sigma = 0;
};

/// No sound that two devices both hear changes their delay by more than this many seconds by
/// coming from another place: that takes 100 m between the places, and between the devices.
inline constexpr double largestShiftOfPlace = 0.6;

/// Smaller jumps are a change of timbre or an echo as often as they are an edit.
inline constexpr double leastStepSeconds = 0.5e-3;
/// A step shows only with this many windows on each side.
inline constexpr std::size_t fewestPointsInPiece = 3;

/// Delay against time: one slope, the drift, and a level that may jump.
struct SteppedLine {
    struct Piece {
        std::vector<DelayPoint> points;
        double level = 0;  ///< the lag that it would have at time 0

        [[nodiscard]] Range span() const { return {points.front().time, points.back().time}; }
    };

    std::vector<Piece> pieces;  ///< in time order, never overlapping
    double slope = 0;
    double slopeSigma = missing;
    double scatter = missing;  ///< of the points about the line, in seconds
    double smallestStep = missing;
    bool steady = false;          ///< most points lie on a line
    bool severalSources = false;  ///< the delay wanders, or goes back and forth between levels

    [[nodiscard]] double lagAt(const Piece& piece, double time) const {
        return piece.level + (slope * time);
    }
};

/// Points in time order. A slow wander is no step, and stray points are left out.
SteppedLine fitSteppedLine(const std::vector<DelayPoint>& points, double roughSlope = 0);

/// The middle of the first piece. A drift that is poorly known is left out, because it would
/// be carried far beyond the points.
Tie tieAlong(const SteppedLine& line, std::size_t a, std::size_t b);

}  // namespace tactus::sound
