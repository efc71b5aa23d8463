#include "analysis/sound/links/edits.h"

#include <algorithm>
#include <cmath>

namespace tactus::sound {
namespace {

/// A step as an edit of one of its link's two recordings.
Edit asEditOf(std::size_t recording, const Link& link, const Step& step) {
    const bool inA = recording == link.tie.a;
    return {.at = inA ? step.timeInA : step.timeInB,
            .removed = inA ? step.size / link.tie.pace : -step.size,
            .atSigma = step.timeSigma,
            .removedSigma = step.sizeSigma};
}

bool atSameMoment(const Edit& a, const Edit& b) {
    return std::abs(a.at - b.at) < windowSeconds + (2 * std::hypot(a.atSigma, b.atSigma));
}

/// What a recording's other links show at the moment of a step.
struct Testimony {
    int same = 0;
    int different = 0;
    int calm = 0;
    /// A link has the same room on both sides of the same step, or no step by even a millisecond.
    bool sourceStayed = false;
};

Testimony testimonyOn(std::size_t recording, const Step& own, const Link& ownLink,
                      const std::vector<Link>& links) {
    const Edit edit = asEditOf(recording, ownLink, own);
    Testimony testimony;
    for (const Link& link : links) {
        if (&link == &ownLink || !link.joins(recording)) {
            continue;
        }
        const auto isNow = [&](const Step& step) {
            return atSameMoment(edit, asEditOf(recording, link, step));
        };
        const auto same = std::ranges::find_if(link.steps, [&](const Step& step) {
            const double allowed =
                (link.waveform.line.steady ? link.waveform.line.smallestStep / 2 : 0) +
                (3 * std::hypot(step.sizeSigma, edit.removedSigma));
            return isNow(step) && std::abs(asEditOf(recording, link, step).removed - edit.removed) <
                                      std::max(allowed, std::abs(edit.removed) / 8);
        });
        if (same != link.steps.end()) {
            ++testimony.same;
            testimony.sourceStayed = testimony.sourceStayed || same->room == Step::Room::Same;
        } else if (std::ranges::any_of(link.steps, isNow)) {
            ++testimony.different;
        } else if (std::abs(edit.removed) > link.smallestCut &&
                   link.onClockOf(recording, link.checked).contains(edit.at)) {
            ++testimony.calm;
            testimony.sourceStayed = testimony.sourceStayed || (link.smallestCut < shiftIndoors &&
                                                                own.room != Step::Room::Different &&
                                                                std::abs(own.size) > shiftIndoors);
        }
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
    const Testimony onLow = testimonyOn(low, step, link, links);
    const Testimony onHigh = testimonyOn(high, step, link, links);
    const int againstLow = onLow.same + onHigh.calm;
    const int againstHigh = onHigh.same + onLow.calm;
    const bool nothingMoved =
        betweenCopies || step.room == Step::Room::Same || onLow.sourceStayed || onHigh.sourceStayed;
    if (!nothingMoved && onLow.different + onHigh.different > std::abs(againstLow - againstHigh)) {
        return std::nullopt;
    }
    const std::size_t recording = againstLow > againstHigh ? low : high;
    Edit edit = asEditOf(recording, link, step);
    if (againstLow == againstHigh) {
        edit.orIn = low;
    }
    // In a pause the source or a device may have moved, but not from one window to the next.
    const bool isAbrupt = step.room == Step::Room::Unknown &&
                          step.timeSigma <= windowSeconds * 0.6 &&
                          std::abs(step.size) > usualShiftOfPlace;
    edit.certain = nothingMoved || isAbrupt || std::abs(step.size) > largestShiftOfPlace;
    return Blame{recording, edit};
}

}  // namespace

bool isListed(const Step& step, const Link& link, const std::vector<Edits>& edits) {
    return std::ranges::any_of(std::array{link.tie.a, link.tie.b}, [&](std::size_t recording) {
        const Edit own = asEditOf(recording, link, step);
        return std::ranges::any_of(edits[recording], [&](const Edit& edit) {
            return atSameMoment(edit, own) && edit.removed * own.removed > 0;
        });
    });
}

std::vector<Edits> attributeSteps(std::size_t recordingCount, const std::vector<Link>& links,
                                  const std::vector<RecordingPair>& copies) {
    std::vector<Edits> edits(recordingCount);
    for (const Link& link : links) {
        const RecordingPair pair = std::minmax(link.tie.a, link.tie.b);
        const bool betweenCopies = std::ranges::find(copies, pair) != copies.end();
        const std::vector<Edits> known = edits;
        for (const Step& step : link.steps) {
            if (const auto blame = blameFor(step, link, links, betweenCopies);
                blame && !isListed(step, link, known)) {
                edits[blame->recording].push_back(blame->edit);
            }
        }
    }
    for (Edits& list : edits) {
        std::ranges::sort(list, {}, &Edit::at);
    }
    return edits;
}

}  // namespace tactus::sound
