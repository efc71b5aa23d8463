#pragma once

#include <optional>
#include <vector>

#include "analysis/sound/geometry/scene.h"
#include "analysis/sound/timeline.h"

namespace tactus::sound {

/// The time from one sound to the next on each device, against what physics allows. It may differ
/// between two devices by 2 d / c, where d is the distance between the sounds or between the
/// devices. With all four positions known, only their error is left.
struct Interval {
    std::size_t sound = 0;         ///< the earlier of the two
    std::vector<double> measured;  ///< seconds, by recording; known edits are undone
    std::vector<double> travel;    ///< the part that known positions explain, else 0
    std::vector<double> slack;  ///< how far the rest may lie from the true time between the sounds
    double separation = missing;  ///< metres between the sounds

    /// The pair that comes closest to its limit, or passes it furthest. `missing` with no limit.
    double difference = missing;
    double limit = missing;
    /// The one recording without which all agree, where three or more can tell.
    std::optional<std::size_t> culprit;
    double culpritShortBy = missing;  ///< seconds, against the median of the others
    /// By recording: any longer cut between the two sounds breaks a limit.
    std::vector<double> smallestCut;

    /// The true time between the sounds lies in this range; unbounded when nothing limits it.
    Range flight;

    [[nodiscard]] bool isBroken() const { return difference > limit; }
};

/// One for each two sounds in a row of the reference's group that two recordings both hold.
std::vector<Interval> measureIntervals(const Timeline& timeline, const Scene& scene);

/// What flew from the first sound to the second, as a ball does from bat to glove.
struct Flight {
    double distance = 0;
    Range seconds;  ///< bounds, not standard deviations

    [[nodiscard]] double time() const { return middleOf(seconds); }
    [[nodiscard]] double speed() const { return distance / time(); }
    [[nodiscard]] Range speeds() const { return {distance / seconds.to, distance / seconds.from}; }
};

/// Nothing unless the distance is known and the devices agree.
std::optional<Flight> flightOf(const std::vector<Interval>& intervals);

}  // namespace tactus::sound
