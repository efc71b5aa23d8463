#include <algorithm>

#include "app/analyses/impacts/views.h"
#include "app/analyses/impacts/words.h"
#include "app/analyses/track_history.h"

namespace tactus::app::impact {
namespace {

using impacts::Event;
using impacts::EventKind;
using Condition = impacts::TrackScan::Condition;

Text measured(impacts::Estimate estimate, const std::string& unit = "") {
    const Text number = Text::measured(estimate.value, estimate.sigma);
    return unit.empty() ? number : Text::joined({number, Text::verbatim(unit)}, " ");
}

Text comparisonAnswer(const Study& study) {
    const auto [both, onlyFirst, onlySecond] = study.agreementCounts();
    return tr("Contacts found by both: %1. Only by %2: %3. Only by %4: %5.")
        .arg(both)
        .arg(wordFor(study.main().detector()).id)
        .arg(onlyFirst)
        .arg(wordFor(study.detections.back().detector()).id)
        .arg(onlySecond);
}

/// Of the track that shows it best. Empty without a flight.
Text gravityOf(const Study& study) {
    const auto& summaries = study.result().summaries;
    const auto best = std::ranges::min_element(summaries, {}, [](const auto& summary) {
        return summary.gravity.known() ? summary.gravity.sigma / summary.gravity.value : HUGE_VAL;
    });
    return best->gravity.known()
               ? tr("the acceleration in flight is %1")
                     .arg(measured(study.units.scaled(best->gravity), study.units.acceleration()))
               : Text();
}

Text pairHeadline(const Study& study, const Event& pair) {
    const impacts::Estimate e = pair.contact.restitution;
    const bool isPossible = e.known() && pair.contact.doubt == impacts::Doubt::None;
    const auto named = [&](const Text& sentence) {
        return sentence.arg(study.nameOf(pair.jump.track))
            .arg(study.nameOf(pair.encounter->other.track));
    };
    const Text ratio = measured(pair.encounter->massRatio);
    if (isPossible && e.value > 0) {
        return named(tr("%1 hits %2 with restitution %3 and mass ratio %4"))
            .arg(measured(e))
            .arg(ratio);
    }
    constexpr double stuckBelow = 0.05;  // bodies that stick may still turn about each other
    return named(std::abs(e.value) < stuckBelow
                     ? tr("%1 hits %2 and stays with it, with mass ratio %3")
                     : tr("%1 hits %2 with mass ratio %3"))
        .arg(ratio);
}

Text noContactAnswer(const Study& study) {
    const auto& scans = study.main().scanned->scans.tracks;
    if (std::ranges::any_of(
            scans, [](const auto& scan) { return scan->condition == Condition::Usable; })) {
        const Text gravity = gravityOf(study);
        return gravity.empty() ? tr("No contacts were found.")
                               : tr("No contacts were found; %1.").arg(gravity);
    }
    return tr("Nothing moves by more than its noise, so there are no contacts.");
}

bool fallsUpwards(const impacts::TrackSummary& summary) {
    constexpr double plumbCosine = 0.85;
    return summary.flightAcceleration.y() > plumbCosine * summary.gravity.value;
}

/// The most telling figure: that of a lone collision or string, the mean restitution, or gravity.
Text headlineOf(const Study& study) {
    const auto& events = study.result().events;
    const auto onlyOf = [&](EventKind kind) {
        return std::ranges::count(events, kind, &Event::kind) == 1
                   ? &*std::ranges::find(events, kind, &Event::kind)
                   : nullptr;
    };
    if (const Event* pair = onlyOf(EventKind::Pair)) {
        return pairHeadline(study, *pair);
    }
    if (const Event* taut = onlyOf(EventKind::Taut)) {
        return tr("a string of length %1 goes taut")
            .arg(measured(study.units.scaled(taut->tether->length), study.units.length));
    }
    const auto& summaries = study.result().summaries;
    const auto best =
        std::ranges::max_element(summaries, {}, &impacts::TrackSummary::restitutionCount);
    if (!best->restitution.known()) {
        return gravityOf(study);
    }
    if (2 * best->restitutionCount < best->events) {
        return tr("the mean restitution over %1 of them is %2")
            .arg(best->restitutionCount)
            .arg(measured(best->restitution));
    }
    if (summaries.size() > 1) {
        return tr("the mean restitution of %1 is %2")
            .arg(study.nameOf(static_cast<std::size_t>(best - summaries.begin())))
            .arg(measured(best->restitution));
    }
    if (events.size() == 1 && events.front().contact.friction.known()) {
        return tr("the restitution is %1 and the friction at least %2")
            .arg(measured(best->restitution))
            .arg(measured(events.front().contact.friction));
    }
    return (events.size() == 1 ? tr("the restitution is %1") : tr("the mean restitution is %1"))
        .arg(measured(best->restitution));
}

}  // namespace

Text answerOf(const Study& study) {
    if (study.isComparing()) {
        return comparisonAnswer(study);
    }
    const std::size_t count = study.result().events.size();
    if (count == 0) {
        return noContactAnswer(study);
    }
    const Text found = counted(count, tr("%1 contact"), tr("%1 contacts"));
    const Text headline = headlineOf(study);
    return headline.empty() ? tr("%1.").arg(found) : tr("%1; %2.").arg(found).arg(headline);
}

std::vector<Text> notesOf(const Study& study) {
    const auto& events = study.result().events;
    const auto countOf = [&](const auto& test) { return std::ranges::count_if(events, test); };
    std::vector<Text> notes;
    if (const auto doubtful = countOf([](const Event& event) {
            return event.kind == EventKind::Impact && event.contact.doubt != impacts::Doubt::None &&
                   event.contact.doubt != impacts::Doubt::Unresolved;
        })) {
        notes.push_back(
            events.size() == 1
                ? tr("No fixed surface explains this contact.")
                : tr("Left out of the mean, as no fixed surface explains them: %1 of %2 contacts.")
                      .arg(doubtful)
                      .arg(events.size()));
    }
    if (study.facts.friction && countOf([](const Event& event) {
                                    return event.contact.normalFrom ==
                                           impacts::NormalSource::VelocityJump;
                                }) > 0) {
        notes.push_back(
            tr("For friction, draw the surface, or give its normal or the radii of a pair."));
    }
    if (countOf([](const Event& event) {
            return event.encounter && !event.encounter->momentumConserved.value_or(true);
        }) > 0) {
        notes.push_back(tr("With the given masses, momentum is not conserved in every collision."));
    }
    if (countOf([](const Event& event) {
            return event.encounter && event.encounter->unseenBefore;
        }) > 0) {
        notes.push_back(
            tr("A body that is first seen as it is struck is taken to have been at rest."));
    }
    if (impacts::isPublished(study.main().detector()) && !study.isComparing() && !events.empty()) {
        notes.push_back(
            tr("This detector's velocities include gravity, which biases the "
               "restitution. Those of fit do not."));
    }
    if (!study.scene.source.yDown && study.dimensions() == 2 &&
        std::ranges::any_of(study.result().summaries, fallsUpwards)) {
        notes.push_back(
            tr("Things fall towards rising y. If these are image coordinates, set --y-down."));
    }
    if (study.units.scale.known()) {
        const impacts::Estimate scale = study.units.scale;
        notes.push_back(tr("One metre is %1 in the file.")
                            .arg(measured({1 / scale.value, scale.sigma / std::pow(scale.value, 2)},
                                          study.scene.source.unit)));
    }
    return notes;
}

std::vector<Text> warningsOf(const Study& study) {
    std::vector<Text> warnings = study.scene.source.warnings;
    std::vector<impacts::TrackHistory> histories;
    std::vector<Text> tooShort;
    for (const auto& scan : study.main().scanned->scans.tracks) {
        histories.push_back(scan->history);
        if (scan->condition == Condition::TooShort) {
            tooShort.push_back(Text::verbatim(scan->track.name));
        }
    }
    warnOfHistories(histories, study.units.time(), warnings);
    if (!tooShort.empty()) {
        warnings.push_back(tr("Tracks with fewer than %1 positions were not searched: %2.")
                               .arg(impacts::fewestTrackSamples)
                               .arg(Text::joined(tooShort)));
    }
    const auto corrections = study.settings.list("correct");
    for (const std::size_t index : study.result().unusedCorrections) {
        warnings.push_back(tr("The correction “%1” has no effect: that track has no event or too "
                              "few samples there.")
                               .arg(corrections[index]));
    }
    return warnings;
}

}  // namespace tactus::app::impact
