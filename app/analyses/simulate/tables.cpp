#include <algorithm>

#include "app/analyses/simulate/views.h"

namespace tactus::app {
namespace {

using dynamics::ContactOutcome;
using dynamics::TrueContact;

Text outcomeText(const SceneRun& run, const TrueContact& contact) {
    switch (contact.outcome) {
        case ContactOutcome::Bounced:
            return tr("bounced");
        case ContactOutcome::Slid:
            return tr("slid");
        case ContactOutcome::Rested:
            return tr("rested");
        case ContactOutcome::Stuck:
            break;
    }
    if (run.isString(contact.other)) {
        return contact.end ? tr("stuck (swinging)") : tr("stuck (went taut)");
    }
    return contact.end && run.bodies[contact.body].isCircle() ? tr("stuck (rolling)") : tr("stuck");
}

layout::Table contactTable(const SceneRun& run) {
    layout::Table table{.id = "contacts",
                        .title = tr("True contacts"),
                        .columns = {{"t", tr("Time"), "s", 4},
                                    {"t_end", tr("Until"), "s", 4},
                                    {"body", tr("Body")},
                                    {"other", tr("Against")},
                                    {"outcome", tr("Outcome")},
                                    {"approach_speed", tr("Approach"), "m/s", 3},
                                    {"normal_impulse", tr("Normal impulse"), "N·s"},
                                    {"friction_impulse", tr("Friction impulse"), "N·s"}}};
    constexpr double rounding = 1e-9;
    for (std::size_t i = 0; i < std::min(run.truth.contacts.size(), shownContacts); ++i) {
        const TrueContact& contact = run.truth.contacts[i];
        const bool grips = std::abs(contact.frictionImpulse) > rounding * contact.normalImpulse;
        table.rows.add({{contact.t, contact.end.value_or(missing), run.nameOf(contact.body),
                         run.nameOf(contact.other), outcomeText(run, contact),
                         contact.end ? missing : contact.approach, contact.normalImpulse,
                         grips ? contact.frictionImpulse : 0.0},
                        contactKey(i)});
    }
    return table;
}

layout::Table scoreTable(const std::vector<DetectorScore>& scores) {
    layout::Table table{.id = "scores",
                        .title = tr("Detectors"),
                        .columns = {{"detector", tr("Detector")},
                                    {"found", tr("Found"), "", 0},
                                    {"missed", tr("Missed"), "", 0},
                                    {"false_alarms", tr("False alarms"), "", 0},
                                    {"f1", tr("F1"), "", 2},
                                    {"time_error_s", tr("Time error"), "s", 5},
                                    {"restitution_error", tr("Restitution error"), "", 4}}};
    const auto count = [](const std::vector<double>& times) {
        return static_cast<double>(times.size());
    };
    for (const auto& [detector, score] : scores) {
        table.rows.add(
            {{detector, count(score.found), count(score.missed), count(score.falseAlarms),
              score.f1(), score.timeError, score.restitutionError}});
    }
    return table;
}

Text motionAnswer(const SceneRun& run) {
    const auto impacts = static_cast<std::size_t>(
        std::ranges::count_if(run.truth.contacts, [](const TrueContact& c) { return !c.end; }));
    const Text sentence = run.energy.front() > 0
                              ? tr("%1 and %2 in %3 s; %4 % of the energy is left at the end.")
                              : tr("%1 and %2 in %3 s.");
    return sentence.arg(counted(impacts, tr("%1 impact"), tr("%1 impacts")))
        .arg(counted(run.truth.contacts.size() - impacts, tr("%1 lasting contact"),
                     tr("%1 lasting contacts")))
        .arg(Text::fixed(run.scene.duration, 2))
        .arg(Text::fixed(100 * run.energy.back() / run.energy.front(), 1));
}

Text scoreAnswer(const std::vector<DetectorScore>& scores) {
    const DetectorScore& best = *std::ranges::min_element(scores, {}, [](const auto& entry) {
        return entry.score.missed.size() + entry.score.falseAlarms.size();
    });
    const std::size_t clear = best.score.found.size() + best.score.missed.size();
    if (clear == 0) {
        return tr("The scene has no clear impact, so only false alarms are counted.");
    }
    return tr("The detector “%1” does best: it finds %2 of %3, with %4.")
        .arg(best.detector)
        .arg(best.score.found.size())
        .arg(counted(clear, tr("%1 clear impact"), tr("%1 clear impacts")))
        .arg(counted(best.score.falseAlarms.size(), tr("%1 false alarm"), tr("%1 false alarms")));
}

std::vector<Text> notesOn(const SimulateResult& result) {
    const SceneRun& run = *result.run;
    std::vector<Text> notes{
        tr("Resting speed %1 m/s, %2 in each step of %3 ms.")
            .arg(restingSpeedOf(run.scene), 2)
            .arg(counted(run.scene.velocityIterations, tr("%1 iteration"), tr("%1 iterations")))
            .arg(1e3 * run.scene.timeStep, 3)};
    if (run.truth.earlyBounces > 0) {
        notes.push_back(tr("Too much happened at once for every bounce to get its own time: %1 "
                           "came up to one step early.")
                            .arg(run.truth.earlyBounces));
    }
    if (run.truth.contacts.size() > shownContacts) {
        notes.push_back(tr("The first %1 of %2 contacts are shown. JSON output has them all.")
                            .arg(shownContacts)
                            .arg(run.truth.contacts.size()));
    }
    if (result.scores) {
        notes.push_back(tr("An impact is clear when its bodies have no other within %1 frames. "
                           "Errors are medians.")
                            .arg(static_cast<int>(dynamics::clearFrames)));
    }
    return notes;
}

}  // namespace

layout::Layout simulateTables(const SimulateResult& result, const layout::View& view) {
    const SceneRun& run = *result.run;
    layout::Layout page{
        .answer = result.scores ? scoreAnswer(*result.scores) : motionAnswer(run),
        .notes = notesOn(result),
        .input = tr("%1, %2 frames, %3 Hz")
                     .arg(counted(run.scene.bodies.size(), tr("%1 body"), tr("%1 bodies")))
                     .arg(run.truth.t.size())
                     .arg(run.scene.fps, 3),
        .time = Range{0, run.scene.duration},
        .timeStep = 1 / run.scene.fps};
    if (result.scores) {
        page.tables.push_back(scoreTable(*result.scores));
    }
    page.tables.push_back(contactTable(run));
    if (const auto selected = page.tables.back().rows.find(view.selection)) {
        page.focus = layout::Focus{.cursor = run.truth.contacts[*selected].t};
    }
    return page;
}

}  // namespace tactus::app
