#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/core/text.h"
#include "analysis/sound/geometry/intervals.h"
#include "analysis/sound/geometry/locate.h"
#include "analysis/sound/impulses/bands.h"
#include "analysis/sound/links/overlap.h"

namespace tactus::sound {

/// Everything that was measured on a set of recordings. It only refers to the results.
struct Evidence {
    const std::vector<std::string>& names;
    const Recordings& recordings;
    const Alignment& alignment;
    const Timeline& timeline;
    const std::optional<Overlap>& overlap;
    const std::vector<std::vector<BandMeasurement>>& bands;  ///< by sound
    const std::vector<Interval>& intervals;
};

struct Suspect {
    enum class Kind : char { Cut, Copy, OtherEvent, BandDisagreement, Speed, Replaced };

    std::size_t recording = 0;
    Kind kind = Kind::Cut;
    Text evidence;
};

struct Check {
    enum class Result : char {
        Passed,
        NotMade,   ///< the recordings do not allow it
        Doubtful,  ///< it did not pass, but honest recordings can do that too
        Failed,
    };

    std::string id;
    Text title;
    Result result = Result::NotMade;
    double figure = missing;
    double limit = missing;
    std::string unit;  ///< "s", or empty for a count or a correlation
    Text explanation;
    std::vector<Suspect> suspects;
    std::vector<Suspect> doubts;
    bool bearsOnVerdict = true;

    /// The gravest finding explains a check; among equals, the first.
    void record(Result outcome, const Text& finding);
    /// Also names a recording: as a suspect if the check has failed, and else as a doubt.
    void record(Result outcome, const Suspect& suspect);
};

struct Verdict {
    /// Consistent means that the checks found nothing, never that the recordings are authentic.
    enum class Status : char { Consistent, Inconclusive, Inconsistent };

    Status status = Status::Inconclusive;
    Text reason;
    std::vector<Check> checks;
    std::vector<Suspect> suspects;
    std::vector<Suspect> doubts;  ///< what an honest recording could show too
    std::vector<Text> unchecked;  ///< what no check has looked at
    /// Any longer cut would have been seen in each recording, within its `watched` stretch.
    /// `missing` unless every recording could be checked.
    double smallestCut = missing;

    struct Watch {
        double smallestCut = missing;
        Range watched{missing, missing};  ///< on the recording's own clock
    };
    std::vector<Watch> watches;  ///< by recording
};

Verdict judge(const Evidence& evidence);

/// The sentence that lists what was not checked.
Text uncheckedText(const Verdict& verdict);

/// "134 ms" or "2.5 s", without its sign.
Text durationText(double seconds);

}  // namespace tactus::sound
