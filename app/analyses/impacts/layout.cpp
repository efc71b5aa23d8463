#include <algorithm>

#include "analysis/layout/cells.h"
#include "app/analyses/impacts/marks.h"

namespace tactus::app::impact {
namespace {

Range recordedTime(const TrackSet& scene) {
    Range time{.from = missing, .to = missing};
    for (const Track& track : scene.tracks) {
        if (track.size() > 0) {
            time = {std::fmin(time.from, track.t.front()), std::fmax(time.to, track.t.back())};
        }
    }
    return time;
}

Text inputOf(const Study& study) {
    const auto& tracks = study.scene.tracks;
    std::vector<Text> parts{
        counted(tracks.size(), tr("%1 track"), tr("%1 tracks")),
        tr("%1 samples").arg(std::ranges::max_element(tracks, {}, &Track::size)->size()),
        study.units.inFrames ? tr("no clock") : tr("%1 Hz").arg(1 / usualStep(study), 3)};
    if (!study.scene.source.unit.empty()) {
        parts.push_back(Text::verbatim(study.scene.source.unit));
    }
    parts.push_back(study.scene.source.yDown ? tr("y down") : tr("y up"));
    return Text::joined(std::move(parts));
}

std::optional<layout::Focus> focusOf(const Study& study, const Selection& selection) {
    constexpr double margin = 1.2;
    constexpr double fewestSteps = 8;
    if (const impacts::Regime* regime = selection.regime) {
        const double spare = (margin - 1) * regime->time.length();
        return layout::Focus{.cursor = regime->time.from,
                             .zoom = Range{regime->time.from - spare, regime->time.to + spare}};
    }
    if (!selection.event) {
        return std::nullopt;
    }
    const double t = selection.event->t.value;
    const Range span =
        fittedSpan(selection.event->jump.kink, study.scene.tracks[selection.track()]);
    const double least = fewestSteps * study.main().scan(selection.track()).step;
    return layout::Focus{.cursor = t,
                         .zoom = Range{t - std::max(least, margin * (t - span.from)),
                                       t + std::max(least, margin * (span.to - t))}};
}

/// The other detector's view of the selected event.
std::vector<layout::Key> relatedTo(const Study& study, const layout::Key& selected) {
    const Selection selection = selectionOf(study, selected);
    if (!selection.event || selection.event->jump.rejected) {
        return {};
    }
    for (const auto& [first, second] : study.comparison) {
        if (first && second && selection.index == (selection.detection == 0 ? *first : *second)) {
            return {eventKey(0, *first), eventKey(1, *second)};
        }
    }
    return {};
}

}  // namespace

layout::Layout layoutOf(const std::shared_ptr<const Study>& study, const layout::View& view) {
    const Selection selection = selectionOf(*study, view.selection);
    layout::Layout result{.answer = answerOf(*study),
                          .notes = notesOf(*study),
                          .input = inputOf(*study),
                          .tables = tablesOf(study),
                          .actions = actionsOf(*study, selection),
                          .related = relatedTo(*study, view.selection),
                          .focus = focusOf(*study, selection),
                          .time = recordedTime(study->scene),
                          .timeStep = usualStep(*study),
                          .inFrames = study->units.inFrames};
    if (!view.figures) {
        return result;
    }
    // CSV keeps every column, so that files can be joined.
    for (layout::Table& table : result.tables) {
        table = layout::withoutEmptyColumns(std::move(table));
    }
    result.followsZoom = std::ranges::any_of(study->detections, [](const Detection& detection) {
        return detection.result->events.size() > mostMarks ||
               detection.detector() == impacts::Detector::Wavelet;
    });
    const Viewing viewing{.study = *study,
                          .selection = selection,
                          .time = result.followsZoom ? view.time.value_or(Range()) : Range()};
    result.figures = sceneFigures(viewing);
    std::ranges::move(timeFigures(viewing), std::back_inserter(result.figures));
    std::ranges::move(summaryFigures(*study), std::back_inserter(result.figures));
    if (auto video = videoOf(study)) {
        result.videos.push_back(*std::move(video));
    }
    return result;
}

}  // namespace tactus::app::impact
