#include "analysis/contacts/narration.h"

#include <algorithm>
#include <map>

#include "analysis/contacts/detect.h"
#include "analysis/contacts/effectors.h"
#include "analysis/contacts/holds.h"

namespace tactus::contacts {
namespace {

/// s. Steps that follow each other within this are one passage.
constexpr double longestStepPause = 1.5;
/// s. A hand that is back on the pole within this has changed its grip.
constexpr double longestRegrip = 0.8;
/// s on the floor, away from the pole, that make a section of their own.
constexpr double shortestFloorSection = 2;

Text sentences(std::vector<Text> parts) {
    std::erase_if(parts, [](const Text& part) { return part.empty(); });
    return Text::joined(std::move(parts), " ");
}

bool isFootOnFloor(const Pairing& pairing) {
    return pairing.surface == Surface::Floor && pairing.effector.ends_with("Foot");
}

Text placeOf(const Envelope& envelope) {
    if (!envelope.heightRel) {
        return {};
    }
    const Text height = Text::fixed(envelope.height.mean, 2);
    switch (*envelope.heightRel) {
        case HeightRel::Overhead:
            return tr("Overhead, %1 m up.").arg(height);
        case HeightRel::HeadShoulder:
            return tr("By the head and shoulders, %1 m up.").arg(height);
        case HeightRel::Hip:
            return tr("By the hips, %1 m up.").arg(height);
        case HeightRel::Low:
            break;
    }
    return tr("Towards the feet, %1 m up.").arg(height);
}

/// Only what an onlooker would notice.
Text movementOf(const Envelope& envelope) {
    const double turn = envelope.azimuthDeg.max - envelope.azimuthDeg.min;
    const double slide = envelope.along.max - envelope.along.min;
    return sentences({turn > 30 ? tr("It turns %1°.").arg(Text::fixed(turn, 0)) : Text(),
                      slide > 0.1 ? tr("It slides %1 m.").arg(Text::fixed(slide, 2)) : Text()});
}

Text deedOf(const Span& span, bool isRegrip) {
    const bool onBar = span.pairing.surface == Surface::Bar;
    switch (span.type) {
        case ContactType::PoleGrip:
            return isRegrip ? tr("%1 regrips.")
                   : onBar  ? tr("%1 grips the bar.")
                            : tr("%1 grips the pole.");
        case ContactType::PoleHook:
            return onBar ? tr("%1 hooks the bar.") : tr("%1 hooks the pole.");
        case ContactType::FloorDrag:
            return std::isnan(span.envelope.travel) ? tr("%1 drags over the floor.")
                                                    : tr("%1 drags %2 m over the floor.");
        case ContactType::FloorPlant:
            return tr("%1 goes to the floor.");
        case ContactType::Contact:
            break;
    }
    return span.pairing.surface == Surface::Hold ? tr("%1 takes a hold.") : tr("%1 makes contact.");
}

Phrase phraseOf(const Span& span, bool isRegrip) {
    const bool onFloor = span.pairing.surface == Surface::Floor;
    return {{span.t0, span.t1},
            sentences({deedOf(span, isRegrip)
                           .arg(effectorLabel(span.pairing.effector))
                           .arg(Text::fixed(span.envelope.travel, 2)),
                       onFloor ? Text() : placeOf(span.envelope),
                       span.envelope.path.empty() ? Text() : movementOf(span.envelope),
                       span.wraps ? tr("Held across the loop's seam.") : Text(),
                       span.note.empty() ? Text() : Text::verbatim("(" + span.note + ")")})};
}

/// A foot's way from one contact to the next.
struct Step {
    Range time;
    std::string foot;
};

/// Degrees that the hips go round the pole.
double turnDuring(const Script& script, Range time) {
    const auto first = std::ranges::lower_bound(script.hips, time.from, {}, &TimedRodPoint::t);
    const auto end = std::ranges::upper_bound(script.hips, time.to, {}, &TimedRodPoint::t);
    return script.props.pole && first < end
               ? std::abs((end - 1)->place.azimuthDeg - first->place.azimuthDeg)
               : 0;
}

Phrase passageOf(std::span<const Step> steps, const Script& script) {
    const Range time{steps.front().time.from, steps.back().time.to};
    if (steps.size() == 1) {
        return {time, tr("%1 steps.").arg(effectorLabel(steps.front().foot))};
    }
    std::size_t flights = 0;
    for (std::size_t index = 1; index < steps.size(); ++index) {
        flights += steps[index].time.from < steps[index - 1].time.to ? 1 : 0;
    }
    const double turn = turnDuring(script, time);
    const Text words = 2 * flights >= steps.size() ? tr("Runs %1 steps.")
                       : turn > 30                 ? tr("Walks %1 steps, %2° round the pole.")
                                                   : tr("Walks %1 steps.");
    return {time, words.arg(steps.size()).arg(Text::fixed(turn, 0))};
}

void addPassages(std::vector<Phrase>& phrases, std::vector<Step> steps, const Script& script) {
    std::ranges::sort(steps, {}, [](const Step& step) { return step.time.from; });
    for (std::size_t first = 0, end = 1; first < steps.size(); first = end++) {
        while (end < steps.size() &&
               steps[end].time.from - steps[end - 1].time.to < longestStepPause) {
            ++end;
        }
        phrases.push_back(passageOf(std::span(steps).subspan(first, end - first), script));
    }
}

/// Whether the body is off the floor for longer than a running stride at some point of `time`.
bool leavesFloorDuring(const Script& script, Range time) {
    auto stay = std::ranges::lower_bound(script.grounded, time.from, {}, &Range::to);
    for (; stay != script.grounded.end() && stay->to < time.to; ++stay) {
        if (stay + 1 == script.grounded.end() || stay[1].from - stay->to > shortestJump) {
            return true;
        }
    }
    return false;
}

void addContacts(std::vector<Phrase>& phrases, const Script& script) {
    std::map<std::string, double> lastEnds;
    std::vector<Step> steps;
    for (const Span& span : script.spans) {
        const auto before = lastEnds.find(span.pairing.name());
        const Range away{before == lastEnds.end() ? missing : before->second, span.t0};
        const bool isFoot = isFootOnFloor(span.pairing);
        if (isFoot && away.length() > shortestRelease && !leavesFloorDuring(script, away)) {
            steps.push_back({away, span.pairing.effector});
        }
        if (!isFoot || span.type == ContactType::FloorDrag || !span.note.empty()) {
            phrases.push_back(phraseOf(span, away.length() < longestRegrip));
        }
        lastEnds[span.pairing.name()] = span.t1;
    }
    addPassages(phrases, std::move(steps), script);
}

bool lacksSupport(Range flight, const Script& script) {
    const auto startOf = [](const Finding& finding) { return finding.time.from; };
    return std::any_of(std::ranges::lower_bound(script.audit, flight.from, {}, startOf),
                       std::ranges::lower_bound(script.audit, flight.to, {}, startOf),
                       [](const Finding& one) { return one.kind == Finding::Kind::Unsupported; });
}

Text takeOffWords(const WeightInterval& next, Range flight, const Script& script) {
    if (next.bearers.empty() && flight.length() > longestFlight) {
        return tr("Leaves the floor.");
    }
    if (next.bearers.empty()) {
        return lacksSupport(flight, script) ? tr("Floats above the floor.") : tr("Jumps.");
    }
    std::vector<Text> bearers;
    bearers.reserve(next.bearers.size());
    for (const Pairing& bearer : next.bearers) {
        bearers.push_back(effectorLabel(bearer.effector));
    }
    const Surface surface = next.bearers.front().surface;
    return (surface == Surface::Pole  ? tr("Takes off. The pole holds all the weight: %1.")
            : surface == Surface::Bar ? tr("Hangs. The bar holds all the weight: %1.")
                                      : tr("Leaves the floor. The weight is on: %1."))
        .arg(Text::joined(std::move(bearers), " + "));
}

void addFlights(std::vector<Phrase>& phrases, const Script& script) {
    for (std::size_t index = 0; index < script.grounded.size(); ++index) {
        const bool lands = index + 1 < script.grounded.size();
        const Range flight{script.grounded[index].to,
                           lands ? script.grounded[index + 1].from : script.time.to};
        if (flight.length() <= shortestJump) {
            continue;
        }
        const auto next = std::ranges::upper_bound(
            script.weight, flight.from, {}, [](const WeightInterval& one) { return one.time.to; });
        if (lands || !next->bearers.empty()) {
            phrases.push_back({flight, takeOffWords(*next, flight, script)});
        }
        if (lands && flight.length() > longestFlight) {
            phrases.push_back({{flight.to, flight.to}, tr("Lands.")});
        }
    }
}

/// Between two contacts with the pole.
void addFloorSections(std::vector<Phrase>& phrases, const Script& script) {
    double released = missing;
    for (const Span& span : script.spans) {
        if (span.pairing.surface != Surface::Pole) {
            continue;
        }
        const Range free{released, span.t0};
        if (free.length() > shortestFloorSection) {
            phrases.push_back({free, tr("A floor section, with nothing on the pole.")});
        }
        released = std::fmax(released, span.t1);
    }
}

}  // namespace

std::vector<Phrase> narrate(const Script& script) {
    std::vector<Phrase> phrases;
    addFloorSections(phrases, script);
    addFlights(phrases, script);
    addContacts(phrases, script);
    for (const Range& time : script.inverted) {
        phrases.push_back({time, tr("Inverts.")});
        if (time.to < script.time.to) {
            phrases.push_back({{time.to, time.to}, tr("Comes upright again.")});
        }
    }
    if (phrases.empty() && script.grounded == std::vector{script.time}) {
        phrases.push_back({script.time, tr("Stays on the floor.")});
    }
    std::ranges::stable_sort(phrases, {}, [](const Phrase& phrase) { return phrase.time.from; });
    return phrases;
}

}  // namespace tactus::contacts
