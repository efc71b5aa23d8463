#include <algorithm>

#include "analysis/sound/impulses/shared_sound.h"
#include "app/analyses/sync/views.h"

namespace tactus::app {
namespace {

using layout::Colour;
using layout::Figure;
using layout::Marker;
using layout::Plot;
using layout::Shape;

/// The selected pair or, failing that, the first that was measured.
std::optional<sound::RecordingPair> shownPair(const SyncSelection& selection) {
    const sound::Delays& delays = *selection.delays;
    std::vector<std::size_t> order = selection.recordings;
    std::ranges::copy(delays.members(), std::back_inserter(order));
    for (const std::size_t i : order) {
        for (const std::size_t j : order) {
            if (i != j && !std::isnan(delays.pair(i, j).dt)) {
                return sound::RecordingPair(i, j);
            }
        }
    }
    return std::nullopt;
}

Figure correlationFigure(const SyncResult& result, const SyncSelection& selection,
                         sound::RecordingPair pair) {
    const auto [i, j] = pair;
    const sound::Recordings& recordings = result.inputs->recordings;
    sound::CorrelationCurve curve =
        selection.impulse != nullptr ? sound::correlatePair(recordings, *selection.impulse, i, j)
                                     : sound::correlateOverlap(recordings, **result.overlap, i, j);
    const sound::PairDelay& delay = selection.delays->pair(i, j);
    Plot plot{.x = {.title = tr("Delay from the peak"), .unit = "ms"},
              .y = {.title = tr("Correlation")}};
    plot.traces.push_back({.y = std::move(curve.values),
                           .x0 = millisecondsPerSecond * (curve.firstLag - delay.dt),
                           .dx = millisecondsPerSecond * curve.step});
    plot.rules.push_back({.style = {.colour = Colour::Orange, .dash = layout::Dash::Dashed}});
    return {.id = selection.impulse != nullptr ? "correlation" : "overlap-correlation",
            .title = tr("%1 to %2: %3 ms")
                         .arg(result.inputs->labels[i])
                         .arg(result.inputs->labels[j])
                         .arg(Text::measured(millisecondsPerSecond * delay.dt,
                                             millisecondsPerSecond * delay.sigma)),
            .panel = Figure::Panel::Scene,
            .page = tr("Matrix"),
            .size = 0.65,
            .content = std::move(plot)};
}

/// The interval that begins at the selected sound, else the first that is broken, else the first.
const sound::Interval& shownInterval(const SyncResult& result, const SyncSelection& selection) {
    return *std::ranges::max_element(result.intervals, {}, [&](const sound::Interval& interval) {
        return std::pair(!selection.kind.empty() && interval.sound + 1 == selection.number,
                         interval.isBroken());
    });
}

Figure intervalFigure(const SyncResult& result, const sound::Interval& interval) {
    const bool lessTravel =
        std::ranges::any_of(interval.travel, [](double time) { return time != 0; });
    Plot plot{
        .x = {.title = lessTravel ? tr("Interval less travel time") : tr("Interval"), .unit = "ms"},
        .y = recordingLanes(result)};
    if (std::isfinite(interval.flight.length()) && interval.flight.length() >= 0) {
        plot.bands.push_back({.axis = layout::Along::X,
                              .range = {millisecondsPerSecond * interval.flight.from,
                                        millisecondsPerSecond * interval.flight.to},
                              .style = {.colour = Colour::Green},
                              .name = tr("True interval")});
    }
    for (std::size_t i = 0; i < interval.measured.size(); ++i) {
        const double time = millisecondsPerSecond * (interval.measured[i] - interval.travel[i]);
        const double slack = millisecondsPerSecond * interval.slack[i];
        const auto lane = static_cast<double>(i);
        const layout::Style style =
            i == interval.culprit ? layout::Style{.colour = Colour::Red, .marker = Marker::Cross}
                                  : layout::Style{};
        if (std::isfinite(slack)) {
            plot.shapes.push_back(
                {.points = {{time - slack, lane}, {time + slack, lane}},
                 .style = style,
                 .name = i == interval.culprit ? tr("Impossible") : tr("Allowed")});
        }
        if (!std::isnan(time)) {
            plot.shapes.push_back({.kind = Shape::Kind::Dots,
                                   .points = {{time, lane}},
                                   .style = style,
                                   .key = syncKey("arrival", {interval.sound + 1, i})});
        }
    }
    return {
        .id = "interval",
        .title = tr("From sound %1 to sound %2").arg(interval.sound + 1).arg(interval.sound + 2),
        .panel = Figure::Panel::Scene,
        .page = tr("Interval"),
        .content = std::move(plot)};
}

void addToMap(Plot& map, const std::optional<sound::Position>& known,
              const std::optional<sound::Placed>& placed, Shape dot) {
    if (!known && !placed) {
        return;
    }
    if (placed && !placed->given) {
        Shape ellipse{.kind = Shape::Kind::Polygon, .style = dot.style};
        for (const sound::Position& point : placed->ellipse()) {
            ellipse.points.push_back({point[0], point[1]});
        }
        map.shapes.push_back(std::move(ellipse));
    }
    const sound::Position position = placed ? placed->position : *known;
    dot.kind = Shape::Kind::Dots;
    dot.points = {{position[0], position[1]}};
    map.shapes.push_back(std::move(dot));
}

Plot mapOf(const SyncResult& result) {
    Plot map{.space = Plot::Space::Plane,
             .x = {.title = tr("x"), .unit = "m"},
             .y = {.title = tr("y"), .unit = "m"}};
    const sound::Located* located = result.located.get();
    for (std::size_t i = 0; i < result.inputs->size(); ++i) {
        addToMap(map, result.scene.devices[i],
                 located != nullptr ? located->devices[i] : std::nullopt,
                 {.style = {.marker = Marker::Square},
                  .label = Text::verbatim(result.inputs->labels[i]),
                  .name = tr("Devices"),
                  .key = syncKey("device", {i})});
    }
    for (std::size_t k = 0; k < result.scene.sources.size(); ++k) {
        const std::size_t number = k < result.timeline->sounds.size() ? k + 1 : 0;
        addToMap(map, result.scene.sources[k],
                 located != nullptr ? located->sources[k] : std::nullopt,
                 {.style = {.colour = Colour::Orange},
                  .label = number > 0 ? Text::verbatim(std::to_string(number)) : Text(),
                  .name = tr("Sounds"),
                  .key = syncKey("sound", {number})});
    }
    return map;
}

}  // namespace

layout::Matrix syncMatrix(const SyncResult& result, const SyncSelection& selection) {
    const double hertz = result.bandSettings.centres.front();
    layout::Matrix matrix{.unit = "ms"};
    std::function<double(double)> convert = [](double dt) { return millisecondsPerSecond * dt; };
    if (result.matrix == "cycles") {
        matrix = {.decimals = 2};
        convert = [&](double dt) { return dt * hertz; };
    } else if (result.matrix == "phase") {
        matrix = {.unit = "°", .decimals = 0};
        convert = [&](double dt) { return sound::phaseDegrees(dt, hertz); };
    } else if (result.matrix == "path") {
        matrix = {.unit = "m", .decimals = 2};
        convert = [&](double dt) { return dt * result.scene.soundSpeed; };
    }
    for (std::size_t i = 0; i < result.inputs->size(); ++i) {
        matrix.names.push_back(Text::verbatim(result.inputs->labels[i]));
        for (std::size_t j = 0; j < result.inputs->size(); ++j) {
            const double dt = i == j ? missing : selection.delays->pair(i, j).dt;
            matrix.values.push_back(convert(dt));
            matrix.keys.push_back(std::isnan(dt) ? "" : syncKey("pair", {selection.number, i, j}));
        }
    }
    return matrix;
}

Text matrixTitle(const SyncResult& result, const SyncSelection& selection) {
    const double hertz = result.bandSettings.centres.front();
    const Text quantity = result.matrix == "cycles"  ? tr("Cycles at %1 Hz").arg(hertz)
                          : result.matrix == "phase" ? tr("Phase at %1 Hz").arg(hertz)
                          : result.matrix == "path"  ? tr("Path length")
                                                     : tr("Delay");
    return selection.impulse != nullptr ? tr("%1, sound %2").arg(quantity).arg(selection.number)
                                        : tr("%1, lasting sound").arg(quantity);
}

layout::Axis recordingLanes(const SyncResult& result) {
    layout::Axis axis;
    std::ranges::transform(result.inputs->labels, std::back_inserter(axis.lanes), Text::verbatim);
    return axis;
}

std::vector<Figure> syncSceneFigures(const SyncResult& result, const SyncSelection& selection) {
    std::vector<Figure> figures;
    if (selection.delays != nullptr) {
        figures.push_back({.id = "matrix",
                           .title = matrixTitle(result, selection),
                           .panel = Figure::Panel::Scene,
                           .page = tr("Matrix"),
                           .content = syncMatrix(result, selection)});
        if (const auto pair = shownPair(selection)) {
            figures.push_back(correlationFigure(result, selection, *pair));
        }
    }
    // What explains a failed check, or was asked for, is the page that opens.
    if (!result.intervals.empty()) {
        const bool broken = std::ranges::any_of(result.intervals, &sound::Interval::isBroken);
        figures.insert(broken ? figures.begin() : figures.end(),
                       intervalFigure(result, shownInterval(result, selection)));
    }
    if (Plot map = mapOf(result); !map.shapes.empty()) {
        figures.insert(
            result.located ? figures.begin() : figures.end(),
            {.id = "map",
             .title = result.located ? tr("From above, with 95 % ellipses") : tr("From above"),
             .panel = Figure::Panel::Scene,
             .page = tr("Map"),
             .content = std::move(map)});
    }
    return figures;
}

}  // namespace tactus::app
