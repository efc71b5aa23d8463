// Whether time is missing from a recording, or was put into it.
#include <algorithm>

#include "analysis/sound/verdict/checks.h"

namespace tactus::sound {
namespace {

/// Recorders that fall behind drop a buffer of up to this many seconds, with nobody to blame.
constexpr double longestDropout = 0.125;

/// Shared sound vouches for a pair only if it covers half of their overlap.
bool isWatched(const Link& link) {
    return !std::isnan(link.smallestCut) && link.checked.length() > 0 &&
           2 * link.rhythm.course.span().length() >= link.overlap.length();
}

Text describeEdit(const Evidence& evidence, std::size_t recording, const Edit& edit) {
    Text sentence;
    if (!edit.certain) {
        sentence =
            tr("The delay of %1 jumps by %2 at %3 s. That is an edit, or the sound or a device has "
               "moved.");
    } else if (edit.orIn) {
        sentence = edit.removed > 0
                       ? tr("Either %1 lacks %2 at %3 s, or as much was put into %4.")
                       : tr("Either %1 has %2 put in at %3 s, or as much was cut from %4.");
    } else {
        sentence = edit.removed > 0 ? tr("%1 has a cut of %2 at %3 s.")
                                    : tr("%1 has an insertion of %2 at %3 s.");
    }
    sentence = sentence.arg(evidence.names[recording])
                   .arg(durationText(edit.removed))
                   .arg(Text::fixed(edit.at, 2));
    if (edit.certain && edit.orIn) {
        sentence = withoutWitness(evidence, sentence.arg(evidence.names[*edit.orIn]));
    }
    return edit.certain && std::abs(edit.removed) <= longestDropout
               ? tr("%1 A recorder that drops samples does the same.").arg(sentence)
               : sentence;
}

void judgeBrokenInterval(const Evidence& evidence, const Interval& interval, Check& check) {
    const auto& sounds = evidence.timeline.sounds;
    const auto isSure = [&](std::size_t i) {
        return std::isnan(interval.measured[i]) ||
               std::min(sounds[interval.sound].hearings[i].likeness,
                        sounds[interval.sound + 1].hearings[i].likeness) >= sameSoundLikeness;
    };
    bool sure = true;
    for (std::size_t i = 0; i < interval.measured.size(); ++i) {
        sure = sure && (interval.culprit.value_or(i) != i || isSure(i));
    }
    const auto ofSounds = [&](const Text& text) {
        return text.arg(interval.sound + 1).arg(interval.sound + 2);
    };
    if (!sure) {
        check.record(Check::Result::Doubtful,
                     ofSounds(tr("The time from sound %1 to sound %2 differs too much between the "
                                 "recordings, but they may not be the same sounds.")));
    } else if (!interval.culprit) {
        check.record(
            Check::Result::Failed,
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
        check.record(Check::Result::Failed, {*interval.culprit, Suspect::Kind::Cut, finding});
    }
}

}  // namespace

Check checkContinuity(const Evidence& evidence) {
    Check check{.id = "continuity",
                .title = tr("No jump in delay"),
                .unit = "s",
                .explanation = tr("This needs many sounds, shared over most of the overlap.")};
    for (const Link& link : evidence.alignment.links) {
        if (isWatched(link)) {
            check.record(Check::Result::Passed,
                         tr("The delay follows one line wherever the sound is shared."));
            check.figure = std::fmax(check.figure, 0);
            check.limit = std::fmax(check.limit, link.smallestCut);
        }
    }
    for (std::size_t i = 0; i < evidence.names.size(); ++i) {
        for (const Edit& edit : evidence.alignment.edits[i]) {
            const Text finding = describeEdit(evidence, i, edit);
            const bool fails = edit.certain && std::abs(edit.removed) > longestDropout;
            if (fails && edit.orIn) {
                check.record(Check::Result::Failed, finding);
            } else {
                check.record(fails ? Check::Result::Failed : Check::Result::Doubtful,
                             {i, Suspect::Kind::Cut, finding});
            }
            check.figure = std::fmax(check.figure, std::abs(edit.removed));
        }
    }
    for (const Link& link : evidence.alignment.links) {
        for (const Step& step : link.steps) {
            if (std::abs(step.size) > shiftIndoors &&
                !isListed(step, link, evidence.alignment.edits)) {
                check.figure = std::fmax(check.figure, std::abs(step.size));
                check.record(Check::Result::Doubtful,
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
            check.record(Check::Result::Passed,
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
                watches[i] = {link.smallestCut, link.onClockOf(i, link.checked)};
            }
        }
    }
    return watches;
}

}  // namespace tactus::sound
