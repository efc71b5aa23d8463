#include "app/analyses/sync/views.h"

namespace tactus::app {
namespace {

using layout::Plot;

constexpr std::size_t markerKinds = 5;

/// Draws how the delay of the recording further from the reference changes from its first value.
void addLink(const SyncResult& result, const sound::Link& link, Plot& change, Plot& residuals) {
    const sound::Timeline& timeline = *result.timeline;
    const bool showsA = link.tie.b == timeline.reference ||
                        (link.tie.a != timeline.reference && link.tie.a > link.tie.b);
    const std::size_t shown = showsA ? link.tie.a : link.tie.b;
    const double sign = showsA ? -1 : 1;
    const sound::SteppedLine& line = link.waveform.line;
    const double base = line.steady
                            ? line.lagAt(line.pieces.front(), line.pieces.front().span().from)
                            : link.tie.timeInB - link.tie.timeInA;
    const sound::Clock& clock = timeline.clocks[link.tie.a];
    const auto pointAt = [&](double time, double lag) {
        return layout::Point{clock.onTimeline(time), sign * millisecondsPerSecond * (lag - base)};
    };
    const layout::Style style{
        .colour = layout::seriesColour(shown),
        .marker = static_cast<layout::Marker>(change.traces.size() % markerKinds),
        .weight = 0.6};
    const Text name = tr("%1 after %2")
                          .arg(result.inputs->labels[shown])
                          .arg(result.inputs->labels[showsA ? link.tie.b : link.tie.a]);

    std::vector<double> times;
    std::vector<double> values;
    for (const sound::DelayPoint& point : link.points()) {
        times.push_back(clock.onTimeline(point.time));
        values.push_back(pointAt(point.time, point.lag).y);
    }
    change.traces.push_back(
        {name, std::move(times), std::move(values), style, layout::Trace::Form::Dots});
    if (!line.steady) {
        return;
    }
    layout::Shape fitted{.style = {.colour = style.colour}};
    std::vector<double> fittedTimes;
    std::vector<double> misses;
    for (const sound::SteppedLine::Piece& piece : line.pieces) {
        for (const double time : {piece.span().from, piece.span().to}) {
            fitted.points.push_back(pointAt(time, line.lagAt(piece, time)));
        }
        for (const sound::DelayPoint& point : piece.points) {
            fittedTimes.push_back(clock.onTimeline(point.time));
            misses.push_back(sign * microsecondsPerSecond *
                             (point.lag - line.lagAt(piece, point.time)));
        }
    }
    change.shapes.push_back(std::move(fitted));
    residuals.traces.push_back(
        {{}, std::move(fittedTimes), std::move(misses), style, layout::Trace::Form::Dots});
}

}  // namespace

std::vector<layout::Figure> syncDelayFigures(const SyncResult& result) {
    layout::Axis time = layout::timeAxis();
    time.range = result.shownSpan();
    Plot change{.x = time, .y = {.title = tr("Change of delay"), .unit = "ms"}};
    Plot residuals{.x = time, .y = {.title = tr("Residual"), .unit = "µs"}};
    for (const sound::Link* link : result.alignment->placingLinks()) {
        if (result.timeline->holds(link->tie.a) && link->isProven()) {
            addLink(result, *link, change, residuals);
        }
    }
    for (std::size_t i = 0; i < result.inputs->size(); ++i) {
        const sound::Clock& clock = result.timeline->clocks[i];
        for (std::size_t k = 0; k < clock.edits.size() && result.timeline->holds(i); ++k) {
            const sound::Edit& edit = clock.edits[k];
            const Text label = edit.removed > 0 ? tr("%1 lacks %2") : tr("%1 has %2 more");
            change.rules.push_back(
                {.value = clock.onTimeline(edit.at),
                 .style = {.colour = layout::Colour::Red, .dash = layout::Dash::Dashed},
                 .label =
                     label.arg(result.inputs->labels[i]).arg(sound::durationText(edit.removed)),
                 .key = syncKey("edit", {i, k})});
        }
    }
    std::vector<layout::Figure> figures;
    if (!change.traces.empty()) {
        figures.push_back({.id = "delay",
                           .title = tr("Delay against time"),
                           .page = tr("Drift and cuts"),
                           .size = 1.5,
                           .content = std::move(change)});
    }
    if (!residuals.traces.empty()) {
        figures.push_back({.id = "delay-residuals",
                           .title = tr("Off the fitted line"),
                           .page = tr("Drift and cuts"),
                           .content = std::move(residuals)});
    }
    return figures;
}

}  // namespace tactus::app
