#include <fmt/format.h>

#include <algorithm>

#include "analysis/impacts/corrections.h"
#include "app/analyses/impacts/views.h"

namespace tactus::app::impact {
namespace {

using impacts::Correction;
using layout::Action;
using layout::ActionInput;

void appendCorrection(Settings& settings, const Correction& correction) {
    settings.append("correct", toString(correction));
}

Correction correctionAt(const Study& study, const impacts::Jump& jump, Correction::Kind kind) {
    return {.kind = kind, .track = study.nameOf(jump.track), .t = jump.kink.t};
}

/// The jumps of an event that the detector found, and so the ones that a correction can name.
std::vector<Correction> correctionsFor(const Study& study, const impacts::Event& event,
                                       Correction::Kind kind) {
    std::vector<Correction> corrections{correctionAt(study, event.jump, kind)};
    if (event.kind == impacts::EventKind::Pair && !event.encounter->faint) {
        corrections.push_back(correctionAt(study, event.encounter->other, kind));
    }
    return corrections;
}

std::string drawnLine(const ActionInput& input) {
    return fmt::format("{:.6g},{:.6g},{:.6g},{:.6g}", input.from.x, input.from.y, input.to.x,
                       input.to.y);
}

Action addAction(const std::string& track, bool namesTrack) {
    return {.id = "add",
            .label = namesTrack ? tr("Add to %1").arg(track) : tr("Add event"),
            .shortcut = "Ins",
            .apply = [track](Settings& settings, const ActionInput& input) {
                appendCorrection(settings, {.track = track, .t = input.cursor});
            }};
}

Action rejectAction(const Correction& rejection) {
    return {.id = "reject",
            .label = tr("Reject"),
            .shortcut = "Del",
            .apply = [rejection](Settings& settings, const ActionInput&) {
                appendCorrection(settings, rejection);
            }};
}

Action restoreAction(const Study& study, const impacts::Event& event) {
    const double reach = (impacts::sameEventSteps * study.main().scan(event.jump.track).step) +
                         event.jump.kink.duration;
    const auto undone = correctionsFor(study, event, Correction::Kind::Reject);
    const auto rejectsIt = [undone, reach](const std::string& entry) {
        const Correction made = impacts::parseCorrection(entry);
        return std::ranges::any_of(undone, [&](const Correction& each) {
            return made.kind == each.kind && made.track == each.track &&
                   std::abs(made.t - each.t) <= reach;
        });
    };
    return {.id = "restore",
            .label = tr("Restore"),
            .apply = [rejectsIt](Settings& settings, const ActionInput&) {
                auto entries = settings.list("correct");
                std::erase_if(entries, rejectsIt);
                settings.set("correct", entries.empty() ? Value() : Value(entries));
            }};
}

Action annotateAction(const Correction& blank) {
    return {.id = "annotate",
            .label = tr("Annotate…"),
            .needs = Action::Needs::Text,
            .prompt = tr("A note on this event:"),
            .apply = [blank](Settings& settings, const ActionInput& input) {
                Correction note = blank;
                note.note = input.text;
                appendCorrection(settings, note);
            }};
}

std::vector<Action> drawingActions() {
    return {
        {.id = "draw-surface",
         .label = tr("Draw surface"),
         .needs = Action::Needs::Line,
         .prompt = tr("Drag along the surface that is hit. Its normal gives the friction."),
         .apply = [](Settings& settings,
                     const ActionInput& input) { settings.append("surface", drawnLine(input)); }},
        {.id = "draw-ruler",
         .label = tr("Draw ruler"),
         .needs = Action::Needs::Line,
         .prompt = tr("Drag along something of known length, then enter that length under "
                      "“Ruler's length”."),
         .apply = [](Settings& settings, const ActionInput& input) {
             settings.set("ruler", drawnLine(input));
             settings.set("scale", {});
             settings.set("scale-from-gravity", false);
         }}};
}

Action compareAction(bool isComparing) {
    return {.id = "compare",
            .label = isComparing ? tr("Stop comparing") : tr("Compare"),
            .apply = [isComparing](Settings& settings, const ActionInput&) {
                settings.set("compare", isComparing ? Value() : Value(std::string("v1,v2")));
            }};
}

}  // namespace

std::vector<Action> actionsOf(const Study& study, const Selection& selection) {
    std::vector<Action> actions{
        addAction(study.nameOf(selection.track()), study.scene.tracks.size() > 1)};
    if (const impacts::Event* event = selection.event) {
        actions.push_back(
            event->jump.rejected
                ? restoreAction(study, *event)
                : rejectAction(correctionAt(study, event->jump, Correction::Kind::Reject)));
        actions.push_back(annotateAction(correctionAt(study, event->jump, Correction::Kind::Note)));
    }
    if (study.dimensions() == 2) {
        std::ranges::move(drawingActions(), std::back_inserter(actions));
    }
    actions.push_back(compareAction(study.isComparing()));
    return actions;
}

layout::Handle moveHandle(const Study& study, const impacts::Event& event) {
    return {.axis = layout::Along::X,
            .value = event.t.value,
            .label = tr("Move"),
            .drag = [moves = correctionsFor(study, event, Correction::Kind::Move)](
                        Settings& settings, double t) {
                for (Correction move : moves) {
                    move.movedTo = t;
                    appendCorrection(settings, move);
                }
            }};
}

}  // namespace tactus::app::impact
