#include "analysis/sound/waveform/edits.h"

#include <algorithm>
#include <cmath>

namespace tactus::sound {
namespace {

/// Within a hall, a sound from another place changes the delay by less than this many seconds.
constexpr double largestShiftIndoors = 0.1;
/// An edit is abrupt. A step that is known less well than this lies in a pause, during which the
/// source or a device may have moved.
constexpr double abruptSigmaSeconds = 0.5;
/// Steps in two links are the same moment within this, beyond their own uncertainty.
constexpr double sameMomentSeconds = 0.5;

/// A step as an edit of one of its link's two recordings.
Edit asEditOf(std::size_t recording, const Link& link, const Step& step) {
    const bool inA = recording == link.tie.a;
    return {.at = inA ? step.timeInA : step.timeInB,
            .removed = inA ? step.size / (1 + link.line.slope) : -step.size,
            .atSigma = step.timeSigma,
            .removedSigma = step.sizeSigma};
}

bool watches(const Link& link, std::size_t recording, double time) {
    return (recording == link.tie.a || recording == link.tie.b) &&
           !std::isnan(smallestVisibleCut(link)) && link.checkedIn(recording).contains(time);
}

/// What a recording's other links show at the moment of a step.
struct Testimony {
    int same = 0;
    int different = 0;
    int calm = 0;
};

Testimony testimonyOn(std::size_t recording, const Edit& edit, const Link& own,
                      const std::vector<Link>& links) {
    Testimony testimony;
    for (const Link& link : links) {
        if (&link == &own || !watches(link, recording, edit.at)) {
            continue;
        }
        const auto step = std::ranges::find_if(link.steps, [&](const Step& other) {
            return atSameMoment(edit, asEditOf(recording, link, other));
        });
        if (step == link.steps.end()) {
            ++testimony.calm;
            continue;
        }
        const double mismatch = std::abs(asEditOf(recording, link, *step).removed - edit.removed);
        const double allowed =
            (link.line.smallestStep / 2) + (5 * std::hypot(step->sizeSigma, edit.removedSigma));
        ++(mismatch < allowed ? testimony.same : testimony.different);
    }
    return testimony;
}

struct Blame {
    std::size_t recording;
    Edit edit;
};

std::optional<Blame> blameFor(const Step& step, const Link& link, const std::vector<Link>& links,
                              bool betweenCopies) {
    const auto [low, high] = std::minmax(link.tie.a, link.tie.b);
    const Testimony onLow = testimonyOn(low, asEditOf(low, link, step), link, links);
    const Testimony onHigh = testimonyOn(high, asEditOf(high, link, step), link, links);
    const bool beyondDoubt = betweenCopies || std::abs(step.size) > largestShiftOfPlace;
    if (!beyondDoubt && (link.line.severalSources || onLow.different + onHigh.different > 0)) {
        return std::nullopt;
    }
    const int againstLow = onLow.same + onHigh.calm;
    const int againstHigh = onHigh.same + onLow.calm;
    const std::size_t recording = againstLow > againstHigh ? low : high;
    Edit edit = asEditOf(recording, link, step);
    if (againstLow == againstHigh) {
        edit.orIn = low;
    }
    edit.certain = beyondDoubt || (step.timeSigma < abruptSigmaSeconds &&
                                   (!edit.orIn || std::abs(step.size) > largestShiftIndoors));
    return Blame{recording, edit};
}

}  // namespace

std::vector<Edits> attributeSteps(std::size_t recordingCount, const std::vector<Link>& links,
                                  const std::vector<RecordingPair>& copies) {
    std::vector<Edits> edits(recordingCount);
    for (const Link& link : links) {
        const RecordingPair pair = std::minmax(link.tie.a, link.tie.b);
        const bool betweenCopies = std::ranges::find(copies, pair) != copies.end();
        const std::vector<Edits> known = edits;
        for (const Step& step : link.steps) {
            const std::optional<Blame> blame = blameFor(step, link, links, betweenCopies);
            if (blame && std::ranges::none_of(known[blame->recording], [&](const Edit& edit) {
                    return atSameMoment(edit, blame->edit);
                })) {
                edits[blame->recording].push_back(blame->edit);
            }
        }
    }
    for (Edits& list : edits) {
        std::ranges::sort(list, {}, &Edit::at);
    }
    return edits;
}

bool atSameMoment(const Edit& a, const Edit& b) {
    return std::abs(a.at - b.at) < sameMomentSeconds + (3 * std::hypot(a.atSigma, b.atSigma));
}

double smallestVisibleCut(const Link& link) {
    if (!link.line.steady || link.isAmbiguous() || link.checked.length() <= 0) {
        return missing;
    }
    return link.line.severalSources ? largestShiftOfPlace : link.line.smallestStep;
}

}  // namespace tactus::sound
