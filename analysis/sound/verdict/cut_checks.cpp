// Whether time is missing from a recording, or was put into it.
#include <algorithm>

#include "analysis/sound/verdict/checks.h"

namespace tactus::sound {
namespace {

/// Lasting sound vouches for a pair only if it is shared over this much of their overlap.
constexpr double leastWatchedShare = 0.5;
/// A recording is accused only on impulses that are this much like the others'.
constexpr double accusingLikeness = 0.8;

/// The gravest finding explains a check; among equals, the first.
void recordFinding(Check& check, Check::Result result, const Text& explanation) {
    if (result > check.result || check.result == Check::Result::NotMade) {
        check.result = result;
        check.explanation = explanation;
    }
}

bool isWatched(const Link& link) {
    return !std::isnan(smallestVisibleCut(link)) &&
           link.checked.length() >= leastWatchedShare * link.overlap.length();
}

Text describeEdit(const Evidence& evidence, std::size_t recording, const Edit& edit) {
    Text sentence;
    if (!edit.certain) {
        sentence =
            tr("The delay of %1 jumps by %2 at %3 s. That is an edit, or the sound or a device has "
               "moved.");
    } else if (edit.orIn) {
        sentence = edit.removed > 0 ? tr("Either %1 lacks %2 at %3 s, or as much was put into %4. "
                                         "A third recording would tell which.")
                                    : tr("Either %1 has %2 put in at %3 s, or as much was cut from "
                                         "%4. A third recording would tell which.");
    } else {
        sentence = edit.removed > 0 ? tr("%1 has a cut of %2 at %3 s.")
                                    : tr("%1 has an insertion of %2 at %3 s.");
    }
    sentence = sentence.arg(evidence.names[recording])
                   .arg(durationText(edit.removed))
                   .arg(Text::fixed(edit.at, 2));
    return edit.certain && edit.orIn ? sentence.arg(evidence.names[*edit.orIn]) : sentence;
}

bool isListedAsEdit(const Evidence& evidence, const Link& link, const Step& step) {
    const auto lists = [&](std::size_t recording, double time) {
        return std::ranges::any_of(evidence.alignment.edits[recording], [&](const Edit& edit) {
            return atSameMoment(edit, {.at = time, .atSigma = step.timeSigma});
        });
    };
    return lists(link.tie.a, step.timeInA) || lists(link.tie.b, step.timeInB);
}

void judgeBrokenInterval(const Evidence& evidence, const Interval& interval, Check& check) {
    const auto& sounds = evidence.timeline.sounds;
    const auto isSure = [&](std::size_t i) {
        return std::isnan(interval.measured[i]) ||
               std::min(sounds[interval.sound].hearings[i].likeness,
                        sounds[interval.sound + 1].hearings[i].likeness) >= accusingLikeness;
    };
    bool sure = true;
    for (std::size_t i = 0; i < interval.measured.size(); ++i) {
        sure = sure && (interval.culprit.value_or(i) != i || isSure(i));
    }
    const auto ofSounds = [&](const Text& text) {
        return text.arg(interval.sound + 1).arg(interval.sound + 2);
    };
    if (!sure) {
        recordFinding(check, Check::Result::Doubtful,
                      ofSounds(tr("The time from sound %1 to sound %2 differs too much between the "
                                  "recordings, but they may not be the same sounds.")));
    } else if (!interval.culprit) {
        recordFinding(
            check, Check::Result::Failed,
            ofSounds(tr("The time from sound %1 to sound %2 differs by %3 between recordings, and "
                        "the positions allow %4. Which one is wrong cannot be told."))
                .arg(durationText(interval.difference))
                .arg(durationText(interval.limit)));
    } else {
        const Text finding = ofSounds(interval.culpritShortBy > 0
                                          ? tr("%3 lacks about %4 between sound %1 and sound %2; "
                                               "the positions explain at most %5.")
                                          : tr("%3 has about %4 too much between sound %1 and "
                                               "sound %2; the positions explain at most %5."))
                                 .arg(evidence.names[*interval.culprit])
                                 .arg(durationText(interval.culpritShortBy))
                                 .arg(durationText(interval.limit));
        recordFinding(check, Check::Result::Failed, finding);
        check.suspects.push_back({*interval.culprit, Suspect::Kind::Cut, finding});
    }
}

}  // namespace

Check checkContinuity(const Evidence& evidence) {
    Check check{.id = "continuity",
                .title = tr("No jump in delay"),
                .unit = "s",
                .explanation = tr(
                    "This needs lasting sound from one place, shared over most of the overlap.")};
    for (const Link& link : evidence.alignment.links) {
        if (isWatched(link)) {
            recordFinding(check, Check::Result::Passed,
                          tr("The delay follows one line wherever the sound is shared."));
            check.figure = std::fmax(check.figure, 0);
            check.limit = std::fmax(check.limit, smallestVisibleCut(link));
        }
    }
    for (std::size_t i = 0; i < evidence.names.size(); ++i) {
        for (const Edit& edit : evidence.alignment.edits[i]) {
            const Text finding = describeEdit(evidence, i, edit);
            recordFinding(check, edit.certain ? Check::Result::Failed : Check::Result::Doubtful,
                          finding);
            check.figure = std::fmax(check.figure, std::abs(edit.removed));
            if (edit.certain && !edit.orIn) {
                check.suspects.push_back({i, Suspect::Kind::Cut, finding});
            }
        }
    }
    for (const Link& link : evidence.alignment.links) {
        for (const Step& step : link.steps) {
            if (std::abs(step.size) > smallestVisibleCut(link) &&
                !isListedAsEdit(evidence, link, step)) {
                check.figure = std::fmax(check.figure, std::abs(step.size));
                recordFinding(check, Check::Result::Doubtful,
                              tr("At %1 s in %2 the delays change as if the sound had moved, which "
                                 "could hide a cut.")
                                  .arg(Text::fixed(step.timeInA, 1))
                                  .arg(evidence.names[link.tie.a]));
            }
        }
    }
    return check;
}

Check checkIntervals(const Evidence& evidence) {
    Check check{
        .id = "intervals",
        .title = tr("Time between sounds"),
        .unit = "s",
        .explanation =
            evidence.intervals.empty()
                ? tr("This needs two impulses that the recordings share.")
                : tr("This needs the distance between the first two sounds, or positions.")};
    for (const Interval& interval : evidence.intervals) {
        if (std::isnan(interval.limit)) {
            continue;
        }
        if (!(check.figure / check.limit > interval.difference / interval.limit)) {
            check.figure = interval.difference;
            check.limit = interval.limit;
        }
        if (interval.isBroken()) {
            judgeBrokenInterval(evidence, interval, check);
        } else {
            recordFinding(check, Check::Result::Passed,
                          tr("The time from each sound to the next differs no more than the "
                             "positions allow."));
        }
    }
    return check;
}

std::vector<Verdict::Watch> watchesOf(const Evidence& evidence) {
    std::vector<Verdict::Watch> watches(evidence.names.size());
    for (const Interval& interval : evidence.intervals) {
        const auto arrival = [&](std::size_t sound, std::size_t i) {
            return evidence.timeline.sounds[sound].delays.arrivals()[i];
        };
        for (std::size_t i = 0; i < watches.size(); ++i) {
            Verdict::Watch& watch = watches[i];
            // The watched stretch must have no hole, so it grows only by intervals that touch it.
            if (!std::isnan(interval.smallestCut[i]) &&
                !(watch.watched.to < arrival(interval.sound, i))) {
                watch = {std::fmax(watch.smallestCut, interval.smallestCut[i]),
                         {std::fmin(watch.watched.from, arrival(interval.sound, i)),
                          arrival(interval.sound + 1, i)}};
            }
        }
    }
    for (const Link& link : evidence.alignment.links) {
        for (const std::size_t i : {link.tie.a, link.tie.b}) {
            if (isWatched(link) && !(watches[i].watched.length() >= link.checked.length())) {
                watches[i] = {smallestVisibleCut(link), link.checkedIn(i)};
            }
        }
    }
    return watches;
}

}  // namespace tactus::sound
