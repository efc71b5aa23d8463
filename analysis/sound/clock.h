#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/core/series.h"

namespace tactus::sound {

/// No device's clock is further off than this, even after a conversion for NTSC video.
inline constexpr double largestClockError = 0.002;

/// A stretch that is missing from a recording, or was put into it.
struct Edit {
    double at = 0;       ///< seconds in that recording; where an insertion begins
    double removed = 0;  ///< seconds; negative for an insertion
    double atSigma = 0;
    double removedSigma = 0;
    /// Without a third recording, this one may hold the opposite edit instead.
    std::optional<std::size_t> orIn;
    /// False where a sound that came from another place would look the same.
    bool certain = true;
};

/// In time order.
using Edits = std::vector<Edit>;

/// The time that a recording would show at this point had it not been edited.
double uneditedTime(const Edits& edits, double time);

/// One instant in two recordings, and how their clocks run.
struct Tie {
    std::size_t a = 0;
    std::size_t b = 0;
    double timeInA = 0;
    double timeInB = 0;
    double sigma = 0;
    double pace = 1;             ///< seconds in b for each second in a
    double paceSigma = missing;  ///< missing when the pace was not measured
};

/// How a recording's time follows the timeline of its group: offset + pace t, up to the first edit.
struct Clock {
    std::size_t root = 0;  ///< the recording whose unedited time is the timeline
    double offset = 0;
    double pace = 1;
    double offsetSigma = 0;
    double paceSigma = 0;  ///< missing when the pace was not measured
    Edits edits;

    /// A stretch of the timeline in which the recording's time is offset + pace t.
    struct Stretch {
        Range timeline;
        double offset;
    };

    [[nodiscard]] std::vector<Stretch> stretches() const;
    [[nodiscard]] double onTimeline(double time) const;
    /// Where on the timeline a recording of this length lies.
    [[nodiscard]] Range spanOf(double duration) const {
        return {onTimeline(0), onTimeline(duration)};
    }
    /// Within a cut, this is the place of the cut.
    [[nodiscard]] double inRecording(double timeline) const;
};

using Clocks = std::vector<Clock>;

/// The indices of the ties that close no loop with those before them, so the best should come
/// first.
std::vector<std::size_t> spanningTies(std::size_t recordingCount, const std::vector<Tie>& ties);

/// Joins recordings into groups through their spanningTies(). `root` gives its group the timeline,
/// and any other group's first member does.
Clocks placeRecordings(const std::vector<Edits>& edits, const std::vector<Tie>& ties,
                       std::size_t root);

/// The members of each group, largest group first.
std::vector<std::vector<std::size_t>> groupsOf(const Clocks& clocks);

/// The part that two ranges share; its length is negative when there is none.
Range intersection(Range a, Range b);

/// The shortest range that holds both.
Range hullOf(Range a, Range b);

inline double middleOf(Range range) {
    return (range.from + range.to) / 2;
}

}  // namespace tactus::sound
