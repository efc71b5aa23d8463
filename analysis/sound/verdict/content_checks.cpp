// Whether each recording holds the shared sound throughout, and at its true speed.
#include <algorithm>

#include "analysis/sound/verdict/checks.h"

namespace tactus::sound {

Check checkSpeed(const Evidence& evidence) {
    Check check{.id = "speed",
                .title = tr("Same speed"),
                .limit = largestClockError,
                .explanation = tr("This needs many sounds, shared over most of the overlap.")};
    const Clocks& clocks = evidence.timeline.clocksFromFirst;
    const auto changeFrom = [&](std::size_t other, std::size_t i) {
        return (clocks[i].pace / clocks[other].pace) - 1;
    };
    for (const std::vector<std::size_t>& group : groupsOf(clocks)) {
        const auto peersOf = [&](std::size_t i) {
            return std::ranges::count_if(group, [&](std::size_t other) {
                return std::abs(changeFrom(other, i)) <= check.limit;
            });
        };
        const std::size_t usual = std::ranges::max(group, {}, peersOf);
        for (const std::size_t i : group) {
            if (!evidence.alignment.isProven(i)) {
                continue;
            }
            const double change = changeFrom(usual, i);
            check.figure = std::fmax(check.figure, std::abs(change));
            if (std::abs(change) <= check.limit) {
                check.record(Check::Result::Passed,
                             tr("All recordings run as fast as each other."));
                continue;
            }
            const Text finding = (change > 0 ? tr("%1 runs %2 % slower than %3.")
                                             : tr("%1 runs %2 % faster than %3."))
                                     .arg(evidence.names[i])
                                     .arg(100 * std::abs((1 / (1 + change)) - 1), 3)
                                     .arg(evidence.names[usual]);
            // Only a machine keeps a changed speed so even that the waveform stays on one line.
            if (std::ranges::none_of(evidence.alignment.links, [&](const Link& link) {
                    return link.joins(i) && link.waveform.line.steady &&
                           std::abs(link.waveform.line.slope) > check.limit;
                })) {
                check.record(
                    Check::Result::Doubtful,
                    {i, Suspect::Kind::Speed,
                     tr("%1 A source or device that moves can do that too.").arg(finding)});
            } else if (peersOf(usual) > peersOf(i)) {
                check.record(Check::Result::Failed, {i, Suspect::Kind::Speed, finding});
            } else {
                check.record(
                    Check::Result::Failed,
                    withoutWitness(evidence, tr("%1 One of them was changed.").arg(finding)));
            }
        }
    }
    return check;
}

Check checkReplacement(const Evidence& evidence) {
    Check check{.id = "replacement",
                .title = tr("No other sound"),
                .unit = "s",
                .explanation = tr("This needs many sounds, shared over most of the overlap.")};
    if (std::ranges::any_of(evidence.alignment.links,
                            [](const Link& link) { return link.isFirm() && link.rhythm.isRich; })) {
        check.figure = 0;
        check.record(Check::Result::Passed, tr("No recording stops matching the others."));
    }
    for (const Mismatch& mismatch : evidence.alignment.mismatches) {
        const Text sentence =
            mismatch.isReplaced
                ? tr("From %2 to %3 s, %1 lacks what the others hear and holds other sound.")
            : mismatch.orIn ? tr("From %2 to %3 s, %1 does not match %4. Sound was replaced in "
                                 "one, or drowned by a noise.")
                            : tr("From %2 to %3 s, %1 does not match the others. Sound was "
                                 "replaced, or drowned by a noise.");
        Text finding = sentence.arg(evidence.names[mismatch.recording])
                           .arg(Text::fixed(mismatch.stretch.from, 1))
                           .arg(Text::fixed(mismatch.stretch.to, 1));
        finding = mismatch.orIn ? finding.arg(evidence.names[*mismatch.orIn]) : finding;
        check.record(mismatch.isReplaced ? Check::Result::Failed : Check::Result::Doubtful,
                     {mismatch.recording, Suspect::Kind::Replaced, finding});
        check.figure = std::max(check.figure, mismatch.stretch.length());
    }
    return check;
}

}  // namespace tactus::sound
