#include <algorithm>

#include "analysis/sound/aligned_audio.h"
#include "app/analyses/sync/views.h"

namespace tactus::app {
namespace {

using layout::Figure;
using layout::Plot;
using layout::Trace;

/// Samples are drawn while all lanes together hold no more than this many; beyond it, peaks are.
constexpr double mostDrawnSamples = 1e6;
constexpr double fullRateSeconds = 0.5;
constexpr std::size_t peakColumns = 2000;
constexpr std::size_t spectrogramColumns = 600;
constexpr std::size_t spectrogramRows = 129;
/// Negative, because lanes count downwards.
constexpr double laneGain = -0.45;
/// Beyond this many, marks on each arrival would hide the waveforms.
constexpr std::size_t mostMarkedSounds = 40;

Trace laneTrace(const SyncResult& result, std::size_t lane, const std::vector<float>& samples,
                Range range) {
    double peak = 0;
    for (const double sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return {.y = std::vector<double>(samples.begin(), samples.end()),
            .style = {.colour = result.timeline->holds(lane) ? layout::seriesColour(lane)
                                                             : layout::Colour::Muted},
            .x0 = range.from,
            .dx = range.length() / static_cast<double>(samples.size()),
            .gain = peak > 0 ? laneGain / peak : 0,
            .offset = static_cast<double>(lane)};
}

/// Each column's peak and its negative in turn, which draws as the waveform's outline.
std::vector<float> peakOutline(const sound::Recording& recording, const sound::Clock& clock,
                               Range range) {
    const auto frameAt = [&](std::size_t column) {
        const double time =
            range.from + (range.length() * static_cast<double>(column) / peakColumns);
        return std::clamp<std::ptrdiff_t>(std::lround(clock.inRecording(time) * sound::frameRate),
                                          0, std::ssize(recording.peaks) - 1);
    };
    std::vector<float> outline;
    for (std::size_t column = 0; column < peakColumns; ++column) {
        const auto peaks = recording.peaks.begin();
        const float peak = *std::max_element(
            peaks + frameAt(column), peaks + std::max(frameAt(column) + 1, frameAt(column + 1)));
        outline.insert(outline.end(), {peak, -peak});
    }
    return outline;
}

void markSounds(const SyncResult& result, const SyncSelection& selection, Range range, Plot& plot) {
    const sound::Timeline& timeline = *result.timeline;
    const auto isVisible = [&](const sound::SharedSound& shared) {
        return range.contains(timeline.timeOf(shared));
    };
    const bool markAll = static_cast<std::size_t>(
                             std::ranges::count_if(timeline.sounds, isVisible)) <= mostMarkedSounds;
    for (std::size_t k = 0; k < timeline.sounds.size(); ++k) {
        const sound::SharedSound& shared = timeline.sounds[k];
        if (&shared != selection.impulse && !(markAll && isVisible(shared))) {
            continue;
        }
        for (const std::size_t i : shared.delays.members()) {
            plot.shapes.push_back(
                {.kind = layout::Shape::Kind::Dots,
                 .points = {{timeline.clocks[i].onTimeline(shared.delays.arrivals()[i]),
                             static_cast<double>(i)}},
                 .style = {.colour = layout::Colour::Ink,
                           .marker = shared.hearings[i].byHand ? layout::Marker::Diamond
                                                               : layout::Marker::Ring},
                 .name = shared.hearings[i].byHand ? tr("Set by hand") : tr("Arrival"),
                 .key = syncKey("arrival", {k + 1, i})});
        }
    }
    if (selection.kind == "arrival" && selection.impulse != nullptr &&
        selection.delays->has(selection.recording)) {
        plot.handles.push_back({.axis = layout::Along::X,
                                .value = timeline.clocks[selection.recording].onTimeline(
                                    selection.delays->arrivals()[selection.recording]),
                                .label = Text::verbatim(result.inputs->labels[selection.recording]),
                                .drag = arrivalMover(result, selection)});
    }
}

void markEdits(const SyncResult& result, Plot& plot) {
    for (std::size_t i = 0; i < result.inputs->size(); ++i) {
        const sound::Clock& clock = result.timeline->clocks[i];
        for (std::size_t k = 0; k < clock.edits.size(); ++k) {
            plot.shapes.push_back(
                {.kind = layout::Shape::Kind::Dots,
                 .points = {{clock.onTimeline(clock.edits[k].at), static_cast<double>(i)}},
                 .style = {.colour = layout::Colour::Red,
                           .marker = layout::Marker::Cross,
                           .weight = 1.5},
                 .name = tr("Edit"),
                 .key = syncKey("edit", {i, k})});
        }
    }
    for (const sound::Mismatch& mismatch : result.alignment->mismatches) {
        const sound::Clock& clock = result.timeline->clocks[mismatch.recording];
        plot.intervals.push_back(
            {.lane = mismatch.recording,
             .x = {clock.onTimeline(mismatch.stretch.from), clock.onTimeline(mismatch.stretch.to)},
             .style = {.colour = mismatch.isReplaced ? layout::Colour::Red : layout::Colour::Orange,
                       .dash = layout::Dash::Dashed},
             .name = mismatch.isReplaced ? tr("Replaced") : tr("Does not match"),
             .key = syncKey("device", {mismatch.recording})});
    }
    for (const sound::Interval& interval : result.intervals) {
        if (const auto i = interval.culprit) {
            const auto arrival = [&](std::size_t k) {
                return result.timeline->clocks[*i].onTimeline(
                    result.timeline->sounds[k].delays.arrivals()[*i]);
            };
            plot.intervals.push_back(
                {.lane = *i,
                 .x = {arrival(interval.sound), arrival(interval.sound + 1)},
                 .style = {.colour = layout::Colour::Red, .dash = layout::Dash::Dashed},
                 .name = tr("Edited in here"),
                 .key = syncKey("device", {*i})});
        }
    }
}

Figure spectrogramFigure(const SyncResult& result, std::size_t i, Range range,
                         const layout::Axis& time) {
    const sound::Resampler& audio = result.inputs->recordings[i].coarse;
    const Range hertz{0, audio.rate() / 2.0};
    Plot plot{.x = time, .y = {.title = tr("Frequency"), .unit = "Hz", .range = hertz}};
    plot.image = {
        range, hertz, spectrogramColumns,
        sound::spectrogramOf(sound::AlignedAudio(audio, result.timeline->clocks[i], range),
                             spectrogramColumns, spectrogramRows)};
    return {.id = "spectrogram",
            .title = Text::verbatim(result.inputs->names[i]),
            .page = tr("Spectrogram"),
            .content = std::move(plot)};
}

}  // namespace

std::vector<Figure> syncWaveFigures(const SyncResult& result, const SyncSelection& selection,
                                    Range visible, const Progress& progress) {
    layout::Axis time = layout::timeAxis();
    time.range = result.shownSpan();
    // A margin on either side lets a pan begin before the next layout arrives.
    const Range range = sound::intersection(
        *time.range, {visible.from - (visible.length() / 4), visible.to + (visible.length() / 4)});
    const sound::Recordings& recordings = result.inputs->recordings;
    const double hertz = result.bandSettings.centres.front();
    const auto audioOf =
        range.length() < fullRateSeconds || hertz > recordings.front().coarse.topFrequency()
            ? &sound::Recording::fine
            : &sound::Recording::coarse;
    const bool detailed = range.length() * (recordings.front().*audioOf).rate() *
                              static_cast<double>(recordings.size()) <=
                          mostDrawnSamples;
    Plot waves{.x = time, .y = recordingLanes(result)};
    Plot ringing = waves;
    for (std::size_t i = 0; i < recordings.size(); ++i) {
        progress.check();
        const sound::Clock& clock = result.timeline->clocks[i];
        Range part = sound::intersection(range, result.spanOf(i));
        if (part.length() > 0 && detailed) {
            const auto aligned =
                std::make_shared<sound::AlignedAudio>(recordings[i].*audioOf, clock, part);
            part.to = part.from + aligned->duration();
            waves.traces.push_back(laneTrace(result, i, sound::allSamplesOf(*aligned), part));
            ringing.traces.push_back(laneTrace(result, i,
                                               sound::allSamplesOf(sound::BandPassedAudio(
                                                   aligned, hertz, result.bandSettings.width)),
                                               part));
        } else if (part.length() > 0) {
            waves.traces.push_back(
                laneTrace(result, i, peakOutline(recordings[i], clock, part), part));
        }
    }
    markSounds(result, selection, range, waves);
    markEdits(result, waves);
    const Text band =
        detailed ? tr("Band at %1 ± %2 Hz") : tr("Band at %1 ± %2 Hz: zoom in to see it");
    std::vector<Figure> figures{
        {.id = "waveforms",
         .title = tr("Aligned on %1").arg(result.inputs->names[result.timeline->reference]),
         .page = tr("Waveforms"),
         .content = std::move(waves)},
        {.id = "ringing",
         .title = band.arg(hertz).arg(result.bandSettings.width / 2),
         .page = tr("Waveforms"),
         .content = std::move(ringing)}};
    if (range.length() > 0) {
        figures.push_back(spectrogramFigure(result, selection.recording, range, time));
    }
    return figures;
}

}  // namespace tactus::app
