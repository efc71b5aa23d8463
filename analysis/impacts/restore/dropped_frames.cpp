#include "analysis/impacts/restore/dropped_frames.h"

#include <algorithm>
#include <cmath>

#include "analysis/impacts/jitter.h"
#include "analysis/impacts/restore/cadence.h"
#include "analysis/impacts/rows.h"

namespace tactus::impacts {
namespace {

// The velocities around a step must predict it to this share, so that no bounce or glitch passes.
constexpr double steadyShare = 0.25;

Frame frameAt(const Track& track, std::size_t row) {
    if (row < 3 || row + 2 >= track.size()) {
        return Frame::Unknown;
    }
    const auto velocityTo = [&](std::size_t to) -> Vector3 {
        return stepTo(track, to) / (track.t[to] - track.t[to - 1]);
    };
    const Vector3 before = velocityTo(row - 1);
    const Vector3 after = velocityTo(row + 1);
    const Vector3 expected = (before + after) / 2;
    const Vector3 own = velocityTo(row);
    const auto isSmall = [&](const Vector3& miss) {
        return miss.squaredNorm() < steadyShare * steadyShare * expected.squaredNorm();
    };
    if (isSmall(own - expected)) {
        return Frame::Plain;
    }
    // The dropped frame itself puts three steps' worth of acceleration between the two.
    const Vector3 gain = (after - before) / 3;
    const double advance = std::round(own.dot(expected) / expected.squaredNorm());
    return advance >= 2 && isSmall(own - advance * expected) &&
                   isSmall(velocityTo(row - 2) - before + gain) &&
                   isSmall(velocityTo(row + 2) - after - gain)
               ? Frame::Odd
               : Frame::Unknown;
}

/// With no pattern to back it, a step must be clear of the noise, and far from a turn of the path.
bool isSureAlone(const Track& track, std::size_t row, double leastStep) {
    const Vector3 own = stepTo(track, row);
    return own.norm() > leastStep &&
           (stepTo(track, row + 1) - stepTo(track, row - 1)).norm() < steadyShare * own.norm();
}

}  // namespace

void allowForDroppedFrames(RestoredTrack& restored, const Progress& progress) {
    const Track track = restored.track;
    const std::vector<Frame> frames = valuesOfRows(
        track.size(), progress.part(0, 0), [&](std::size_t row) { return frameAt(track, row); });
    if (std::ranges::find(frames, Frame::Odd) == frames.end()) {
        return;
    }
    if (const auto pattern = completedByCadence(frames)) {
        evenOutClock(restored, *pattern, 2, progress);
    }
    if (!std::isnan(restored.history.frameRate)) {
        return;
    }
    // A double step, each half of which is twice what noise reaches in so many rows.
    const double least = 4 * std::sqrt(2 * std::log(track.size())) * jitterOf(track);
    for (std::size_t row = 1; row < frames.size(); ++row) {
        if (frames[row] == Frame::Odd && isSureAlone(track, row, least)) {
            restored.history.dropped.push_back((track.t[row - 1] + track.t[row]) / 2);
        }
    }
}

}  // namespace tactus::impacts
