#include <fmt/format.h>

#include <cmath>

#include "app/analyses/array/study.h"

namespace tactus::app::array {
namespace {

using layout::Action;
using layout::ActionInput;

Selection selectionOf(const Study& study, const layout::Key& key) {
    const std::vector<sensors::Pulse>& pulses = study.pulses.kept;
    Selection selection{.index = study.mainPulse().value_or(0)};
    for (std::size_t index = 0; index < std::max<std::size_t>(pulses.size(), 1); ++index) {
        if (key == pulseKey(index) && !pulses.empty()) {
            selection = {.index = index, .isPulse = true};
        } else if (key.starts_with(pulseKey(index) + '/')) {
            for (std::size_t sensor = 0; sensor < study.line.names.size(); ++sensor) {
                selection = key == sensorKey(index, sensor)
                                ? Selection{.index = index, .sensor = sensor}
                                : selection;
            }
        }
    }
    selection.pulse = pulses.empty() ? nullptr : &pulses[selection.index];
    return selection;
}

Action sensorAction(const Study& study, std::size_t sensor) {
    const std::string name = study.line.names[sensor];
    if (study.result->untimed[sensor].use == sensors::Arrival::Use::Excluded) {
        return {.id = "restore",
                .label = tr("Restore sensor"),
                .apply = [name](Settings& settings, const ActionInput&) {
                    restoreSensor(settings, name);
                }};
    }
    return {.id = "reject",
            .label = tr("Reject sensor"),
            .shortcut = "Del",
            .apply = [name](Settings& settings, const ActionInput&) {
                settings.append("correct", sensorRejection(name));
            }};
}

std::vector<Action> actionsOf(const Study& study, const Selection& selection) {
    std::vector<Action> actions;
    if (selection.sensor) {
        actions.push_back(sensorAction(study, *selection.sensor));
    }
    if (selection.isPulse) {
        const double time = selection.pulse->time;
        actions.push_back({.id = "reject",
                           .label = tr("Reject"),
                           .shortcut = "Del",
                           .apply = [time](Settings& settings, const ActionInput&) {
                               settings.append("correct", pulseRejection(time));
                           }});
        actions.push_back({.id = "annotate",
                           .label = tr("Note…"),
                           .needs = Action::Needs::Text,
                           .prompt = tr("Note"),
                           .apply = [time](Settings& settings, const ActionInput& input) {
                               settings.append("correct", pulseNote(time, input.text));
                           }});
    }
    if (!study.pulses.rejected.empty()) {
        actions.push_back(
            {.id = "restore-pulses",
             .label = tr("Restore pulses"),
             .apply = [](Settings& settings, const ActionInput&) { restorePulses(settings); }});
    }
    return actions;
}

std::optional<layout::Focus> focusOf(const Selection& selection) {
    if (selection.isPulse) {
        const Range span = selection.pulse->span;
        const double margin = span.length() / 2;
        return layout::Focus{selection.pulse->time, Range{span.from - margin, span.to + margin}};
    }
    const bool isTimed = selection.sensor && selection.pulse != nullptr &&
                         std::isfinite(selection.pulse->arrivals[*selection.sensor].time);
    return isTimed ? std::optional(layout::Focus{selection.pulse->arrivals[*selection.sensor].time})
                   : std::nullopt;
}

}  // namespace

layout::Key pulseKey(std::size_t pulse) {
    return fmt::format("pulse:{}", pulse);
}

layout::Key sensorKey(std::size_t pulse, std::size_t sensor) {
    return fmt::format("{}/sensor:{}", pulseKey(pulse), sensor);
}

layout::Layout layoutOf(const Study& study, const layout::View& view) {
    const sensors::Recording& recording = study.readings->recording;
    const Selection selection = selectionOf(study, view.selection);
    const Text size =
        tr("%1 sensors, %2 samples").arg(recording.readings.size()).arg(recording.size());
    return {
        .answer = answerOf(study),
        .notes = notesOf(study),
        .input =
            study.line.inFrames ? size : Text::joined({size, tr("%1 Hz").arg(1 / recording.step)}),
        .tables = tablesOf(study, selection),
        .figures = view.figures ? figuresOf(study, selection) : std::vector<layout::Figure>(),
        .actions = actionsOf(study, selection),
        .focus = focusOf(selection),
        .time = Range{recording.start, recording.timeAt(static_cast<double>(recording.size() - 1))},
        .timeStep = recording.step,
        .inFrames = study.line.inFrames};
}

}  // namespace tactus::app::array
