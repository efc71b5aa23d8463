#include "analysis/impacts/restore/repeats.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/statistics.h"
#include "analysis/impacts/jitter.h"
#include "analysis/impacts/restore/cadence.h"
#include "analysis/impacts/rows.h"

namespace tactus::impacts {
namespace {

// A tracker finds the object anew in a repeated frame, so the step is only below this share of
// those around it.
constexpr double stallShare = 0.3;
// Noise makes a slow object stall now and then. Inexact repeats must be more common than this, and
// mostly well within that share, where chance would seldom put them.
constexpr double chanceShare = 0.07;
// Shorter steps, in units of what a repeated frame moves, cannot be told from one.
constexpr double clearStepRatio = 3;
// A position that stays the same for more rows is a rest.
constexpr std::ptrdiff_t longestHold = 12;
constexpr std::size_t stallProbes = 8192;

/// The longest of the next few steps on one side of a row, since its neighbours may repeat too. It
/// looks further past a position that is held exactly.
double paceBeside(const Track& track, std::size_t row, std::ptrdiff_t direction) {
    constexpr std::ptrdiff_t reach = 3;
    double longest = 0;
    for (std::ptrdiff_t away = 1; away <= (longest > 0 ? reach : longestHold); ++away) {
        const std::size_t other = row + static_cast<std::size_t>(direction * away);
        if (other > 0 && other < track.size()) {
            longest = std::fmax(longest, stepTo(track, other).norm());
        }
    }
    return longest;
}

/// Whether the object keeps its course around a row, as neither noise nor a bounce makes it do.
bool keepsCourse(const Track& track, std::size_t row) {
    constexpr std::size_t reach = 3;
    constexpr double straightShare = 0.9;
    if (row <= reach || row + reach >= track.size()) {
        return false;
    }
    double way = 0;
    for (std::size_t other = row - reach; other <= row + reach; ++other) {
        way += stepTo(track, other).norm();
    }
    return (positionAt(track, row + reach) - positionAt(track, row - reach - 1)).norm() >
           straightShare * way;
}

/// How far the object may seem to move in a repeated frame; `missing` if the track has none.
double repeatTolerance(const Track& track) {
    const double resolution = resolutionOf(track);
    std::vector<double> stalls;
    std::vector<double> shares;
    double underWay = 0;
    for (const std::size_t row : spreadRows(track, {.end = track.size()}, stallProbes)) {
        if (!keepsCourse(track, row)) {
            continue;
        }
        const double before = paceBeside(track, row, -1);
        const double after = paceBeside(track, row, 1);
        const double pace = std::min(before, after);
        // An object that slows to a stop and starts again has short steps beside the stall too.
        const double beside =
            std::max(stepTo(track, row - 1).norm(), stepTo(track, row + 1).norm());
        if (stallShare * pace > resolution) {
            ++underWay;
            if (const double step = stepTo(track, row).norm();
                step < stallShare * std::min(pace, beside) && 2 * beside > pace) {
                stalls.push_back(step);
                shares.push_back(step / pace);
            }
        }
    }
    constexpr double fewestInexact = 3;
    if (static_cast<double>(stalls.size()) >= std::max(fewestInexact, chanceShare * underWay) &&
        median(shares) < stallShare / 2) {
        return std::max(2 * quantile(stalls, 0.75), resolution);
    }
    return std::ranges::count(stalls, 0.0) > 0 ? resolution : missing;
}

std::vector<Frame> framesOf(const Track& track, double tolerance, const Progress& progress) {
    return valuesOfRows(track.size(), progress, [&](std::size_t row) {
        const double step = row > 0 ? stepTo(track, row).norm() : missing;
        if (step > tolerance) {
            return Frame::Plain;
        }
        // An object that comes to rest does not go on.
        const auto [slower, faster] =
            std::minmax({paceBeside(track, row, -1), paceBeside(track, row, 1)});
        const bool goesOn = slower > 0 || row + longestHold >= track.size();
        return step <= tolerance && goesOn && faster > clearStepRatio * tolerance ? Frame::Odd
                                                                                  : Frame::Unknown;
    });
}

}  // namespace

RestoredTrack withoutRepeats(const Track& track, const Progress& progress) {
    const double tolerance = repeatTolerance(track);
    if (std::isnan(tolerance)) {
        return {track};
    }
    const std::vector<Frame> seen = framesOf(track, tolerance, progress.part(0, 0));
    const std::vector<Frame> frames = completedByCadence(seen).value_or(seen);
    std::vector<std::size_t> repeated;
    for (std::size_t row = 1; row < frames.size(); ++row) {
        if (frames[row] == Frame::Odd && track.isSeen(row) && track.isSeen(row - 1)) {
            repeated.push_back(row);
        }
    }
    RestoredTrack restored{withGapsAt(track, repeated), {.repeated = repeated.size()}};
    evenOutClock(restored, frames, 0, progress);
    return restored;
}

}  // namespace tactus::impacts
