#include <algorithm>

#include "analysis/sound/aligned_audio.h"
#include "app/analyses/sync/settings.h"
#include "app/analyses/sync/views.h"

namespace tactus::app {
namespace {

using sound::Correction;

/// What is shown around a selected impulse and around a selected edit, in seconds.
constexpr Range aroundImpulse{-0.01, 0.04};
constexpr double aroundEdit = 2;
/// Each recording is played with its loudest moment at this share of full scale.
constexpr float listeningPeak = 0.9F;
constexpr int listeningRate = 48000;

Text answerOf(const SyncResult& result) {
    const std::size_t aligned = sound::groupsOf(result.timeline->clocks).front().size();
    if (aligned == 1) {
        return result.verdict.reason;
    }
    Text sentence;
    switch (result.verdict.status) {
        case sound::Verdict::Status::Consistent:
            sentence = tr("%1 of %2 recordings aligned, and consistent. %3");
            break;
        case sound::Verdict::Status::Inconclusive:
            sentence = tr("%1 of %2 recordings aligned; the verdict is inconclusive. %3");
            break;
        case sound::Verdict::Status::Inconsistent:
            sentence = tr("%1 of %2 recordings aligned, but inconsistent. %3");
            break;
    }
    return sentence.arg(aligned).arg(result.inputs->size()).arg(result.verdict.reason);
}

std::vector<Text> notesOf(const SyncResult& result) {
    std::vector<Text> notes;
    if (const auto& flight = result.flight) {
        notes.push_back(tr("From the first sound to the second took %1 to %2 s: over %3 m, a mean "
                           "speed of %4 to %5 m/s.")
                            .arg(flight->seconds.from)
                            .arg(flight->seconds.to)
                            .arg(flight->distance)
                            .arg(flight->speeds().from, 3)
                            .arg(flight->speeds().to, 3));
    }
    if (result.located && !result.located->refusal.empty()) {
        notes.push_back(result.located->refusal);
    } else if (result.located && result.located->freeFrame) {
        notes.push_back(tr("Sound gives only distances, so the map may be turned or mirrored."));
    }
    // A consistent verdict says it in the answer itself.
    if (result.verdict.status != sound::Verdict::Status::Consistent &&
        !result.alignment->links.empty()) {
        notes.push_back(sound::uncheckedText(result.verdict));
    }
    return notes;
}

sound::Moment momentOf(const sound::SharedSound& shared, std::size_t besides) {
    // Anchored in another recording, a correction still finds its sound after an arrival has moved.
    const std::vector<std::size_t> members = shared.delays.members();
    const std::size_t anchor = members[members.front() == besides ? 1 : 0];
    return {anchor, shared.delays.arrivals()[anchor]};
}

std::vector<layout::Action> actionsFor(const SyncResult& result, const SyncSelection& selection) {
    using layout::ActionInput;
    const auto inputs = result.inputs;
    const auto correct = [inputs](Settings& settings, const Correction& correction) {
        settings.append("correct", correctionEntry(correction, inputs->names));
    };
    const std::size_t i = selection.recording;
    std::vector<layout::Action> actions{
        {.id = "add",
         .label = tr("Add sound"),
         .shortcut = "Ins",
         .apply = [correct, i, clock = result.timeline->clocks[i]](Settings& settings,
                                                                   const ActionInput& input) {
             correct(settings, {Correction::Kind::Add, {i, clock.inRecording(input.cursor)}});
         }}};
    if (selection.kind == "device" && i != result.timeline->reference) {
        actions.push_back({.id = "reference",
                           .label = tr("Make reference"),
                           .apply = [inputs, i](Settings& settings, const ActionInput&) {
                               settings.set("reference", inputs->names[i]);
                           }});
    }
    if (selection.impulse == nullptr || selection.kind.empty()) {
        return actions;
    }
    if (selection.recordings.size() == 1) {
        actions.push_back({.id = "move",
                           .label = tr("Arrival here"),
                           .apply = [move = arrivalMover(result, selection)](
                                        Settings& settings, const ActionInput& input) {
                               move(settings, input.cursor);
                           }});
    }
    if (selection.kind == "sound" || selection.kind == "arrival") {
        const sound::Moment at = momentOf(*selection.impulse, inputs->size());
        actions.push_back({.id = "reject",
                           .label = tr("Drop"),
                           .shortcut = "Del",
                           .apply = [correct, at](Settings& settings, const ActionInput&) {
                               correct(settings, {Correction::Kind::Drop, at});
                           }});
        actions.push_back(
            {.id = "annotate",
             .label = tr("Note…"),
             .needs = layout::Action::Needs::Text,
             .prompt = tr("Note"),
             .apply = [correct, at](Settings& settings, const ActionInput& input) {
                 correct(settings, {.kind = Correction::Kind::Note, .at = at, .note = input.text});
             }});
    }
    return actions;
}

std::vector<layout::Key> relatedTo(const SyncSelection& selection) {
    const auto& named = selection.recordings;
    if (selection.kind == "triangle" && named.size() == 3) {
        return {syncKey("pair", {selection.number, named[0], named[1]}),
                syncKey("pair", {selection.number, named[1], named[2]}),
                syncKey("pair", {selection.number, named[0], named[2]})};
    }
    std::vector<layout::Key> keys;
    if (selection.kind == "sound") {
        for (const std::size_t i : selection.delays->members()) {
            keys.push_back(syncKey("arrival", {selection.number, i}));
        }
    } else if (selection.kind == "arrival") {
        keys = {syncKey("sound", {selection.number}), syncKey("device", {selection.recording})};
    }
    return keys;
}

std::optional<layout::Focus> focusOn(const SyncResult& result, const SyncSelection& selection) {
    const sound::Clocks& clocks = result.timeline->clocks;
    if (selection.edit != nullptr) {
        const double time = clocks[selection.recording].onTimeline(selection.edit->at);
        return layout::Focus{
            time,
            Range{time - aroundEdit, time + std::max(0.0, selection.edit->removed) + aroundEdit}};
    }
    if (selection.kind != "sound") {
        return std::nullopt;
    }
    if (selection.impulse == nullptr) {
        return layout::Focus{sound::middleOf((*result.overlap)->stretch),
                             (*result.overlap)->stretch};
    }
    std::vector<double> times;
    for (const std::size_t i : selection.delays->members()) {
        times.push_back(clocks[i].onTimeline(selection.delays->arrivals()[i]));
    }
    const auto [first, last] = std::ranges::minmax(times);
    return layout::Focus{first, Range{first + aroundImpulse.from, last + aroundImpulse.to}};
}

/// The first moment that every camera shows.
std::optional<layout::Focus> focusOnAllCameras(const SyncResult& result) {
    constexpr double firstFrameSeconds = 0.1;  // a picture may start a little after its sound
    double latest = missing;
    for (std::size_t i = 0; i < result.inputs->size(); ++i) {
        if (result.timeline->holds(i) && result.inputs->hasPicture[i]) {
            latest = std::fmax(latest, result.timeline->clocks[i].onTimeline(firstFrameSeconds));
        }
    }
    return std::isnan(latest) ? std::nullopt : std::optional(layout::Focus{.cursor = latest});
}

layout::Sound mixOf(const SyncResult& result, Text title, std::vector<std::size_t> members) {
    const auto samples = [inputs = result.inputs, timeline = result.timeline,
                          members = std::move(members)](Range range, const Progress& progress) {
        std::vector<float> mix;
        for (const std::size_t i : members) {
            progress.check();
            const sound::Recording& recording = inputs->recordings[i];
            const auto own = sound::allSamplesOf(
                sound::AlignedAudio({recording.source, listeningRate}, timeline->clocks[i], range));
            const float peak =
                std::ranges::max(recording.peaks) * static_cast<float>(members.size());
            mix.resize(own.size());
            for (std::size_t k = 0; k < own.size() && peak > 0; ++k) {
                mix[k] = std::clamp(mix[k] + (listeningPeak * own[k] / peak), -1.0F, 1.0F);
            }
        }
        return mix;
    };
    return {std::move(title), listeningRate, samples};
}

void addMedia(const SyncResult& result, layout::Layout& layout) {
    std::vector<std::size_t> aligned;
    for (std::size_t i = 0; i < result.inputs->size(); ++i) {
        const Text name = Text::verbatim(result.inputs->names[i]);
        layout.sounds.push_back(mixOf(result, name, {i}));
        if (!result.timeline->holds(i)) {
            continue;
        }
        aligned.push_back(i);
        if (result.inputs->hasPicture[i]) {
            layout.videos.push_back({.file = result.inputs->files[i],
                                     .title = name,
                                     .clock = [clock = result.timeline->clocks[i]](double t) {
                                         return clock.inRecording(t);
                                     }});
        }
    }
    if (aligned.size() > 1) {
        layout.sounds.insert(layout.sounds.begin(), mixOf(result, tr("Aligned mix"), aligned));
    }
}

}  // namespace

std::function<void(Settings&, double)> arrivalMover(const SyncResult& result,
                                                    const SyncSelection& selection) {
    const std::size_t i = selection.recording;
    return [inputs = result.inputs, i, clock = result.timeline->clocks[i],
            at = momentOf(*selection.impulse, i)](Settings& settings, double time) {
        settings.append("correct",
                        correctionEntry({Correction::Kind::Move, at, {i, clock.inRecording(time)}},
                                        inputs->names));
    };
}

layout::Layout syncLayout(const SyncResult& result, const layout::View& view,
                          const Progress& progress) {
    const SyncSelection selection(result, view.selection);
    constexpr double videoFrameSeconds = 1.0 / 30;
    layout::Layout layout{.answer = answerOf(result),
                          .notes = notesOf(result),
                          .input = tr("Recordings: %1, over %2")
                                       .arg(result.inputs->size())
                                       .arg(sound::durationText(result.span().length())),
                          .tables = syncTables(result, selection, view.figures),
                          .time = result.shownSpan(),
                          .timeStep = videoFrameSeconds,
                          .followsZoom = true};
    if (!view.figures) {
        return layout;
    }
    layout.figures = syncSceneFigures(result, selection);
    std::vector<layout::Figure> first =
        syncWaveFigures(result, selection, view.time.value_or(*layout.time), progress);
    std::vector<layout::Figure> second = syncDelayFigures(result);
    if (std::ranges::any_of(result.alignment->edits,
                            [](const sound::Edits& edits) { return !edits.empty(); })) {
        std::swap(first, second);
    }
    std::ranges::move(first, std::back_inserter(layout.figures));
    std::ranges::move(second, std::back_inserter(layout.figures));
    layout.actions = actionsFor(result, selection);
    layout.related = relatedTo(selection);
    layout.focus = view.selection.empty() ? focusOnAllCameras(result) : focusOn(result, selection);
    addMedia(result, layout);
    return layout;
}

}  // namespace tactus::app
