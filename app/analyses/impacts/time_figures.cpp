#include <algorithm>
#include <array>

#include "app/analyses/impacts/marks.h"
#include "app/analyses/impacts/words.h"

namespace tactus::app::impact {
namespace {

using impacts::Detector;
using impacts::Event;
using layout::Colour;
using layout::Dash;
using layout::Figure;
using layout::Plot;
using layout::Trace;

Plot timePlot(const Study& study, layout::Axis y) {
    return {.x = layout::timeAxis(study.units.inFrames), .y = std::move(y)};
}

/// One coordinate of a track. A lone track's axes differ in colour as well.
Trace coordinateTrace(const Study& study, std::size_t track, std::size_t axis) {
    constexpr std::array dashes{Dash::Dashed, Dash::Solid, Dash::Dotted};
    constexpr std::array<std::size_t, 3> loneStyles{1, 0, 2};
    const bool isAlone = study.scene.tracks.size() == 1;
    const std::string letter(1, "xyz"[axis]);
    const Track& source = study.scene.tracks[track];
    return {.name = Text::verbatim(isAlone ? letter : source.name + " " + letter),
            .x = source.t,
            .y = source.axes[axis],
            .style = {.colour = trackStyle(isAlone ? loneStyles.at(axis) : track).colour,
                      .dash = dashes.at(axis),
                      .marker = trackStyle(axis).marker}};
}

layout::Axis positionAxis(const Study& study, Text title) {
    return {.title = std::move(title),
            .unit = study.scene.source.unit,
            .reversed = study.scene.source.yDown};
}

void addEventRules(Plot& plot, const Viewing& viewing, std::size_t detection) {
    const impacts::ImpactResult& result = *viewing.study.detections[detection].result;
    const auto addRule = [&](const Event& event, layout::Key key) {
        plot.rules.push_back({.value = event.t.value,
                              .style = {.colour = eventStyle(event).colour,
                                        .dash = event.jump.rejected ? Dash::Dotted : Dash::Solid,
                                        .weight = 0.7},
                              .key = std::move(key)});
    };
    const impacts::Rows shown = eventsDuring(result.events, viewing.time);
    for (std::size_t i = shown.first; shown.size() <= mostMarks && i < shown.end; ++i) {
        addRule(result.events[i], eventKey(detection, i));
    }
    for (std::size_t i = 0; detection == 0 && i < result.rejected.size(); ++i) {
        addRule(result.rejected[i], rejectedKey(i));
    }
}

Plot positionPlot(const Viewing& viewing, std::size_t detection) {
    const Study& study = viewing.study;
    Plot plot = timePlot(study, positionAxis(study, tr("Position")));
    const impacts::Rows tracks = plottedTracks(viewing);
    for (std::size_t track = tracks.first; track < tracks.end; ++track) {
        for (std::size_t axis = 0; axis < study.scene.tracks[track].dimensions(); ++axis) {
            plot.traces.push_back(coordinateTrace(study, track, axis));
        }
    }
    addEventRules(plot, viewing, detection);
    return plot;
}

/// The samples and arcs of the selected event. Each coordinate counts from the contact, so that
/// all of them fit one scale.
Plot closeUpPlot(const Viewing& viewing) {
    const Study& study = viewing.study;
    const Event& event = *viewing.selection.event;
    Plot plot = timePlot(study, positionAxis(study, tr("From contact")));
    for (const impacts::Jump* jump : jumpsOf(event)) {
        const Track& track = study.scene.tracks[jump->track];
        for (std::size_t axis = 0; axis < track.dimensions(); ++axis) {
            const auto part = static_cast<Eigen::Index>(axis);
            Trace samples = coordinateTrace(study, jump->track, axis);
            samples.form = Trace::Form::Dots;
            samples.offset = -jump->kink.position[part];
            layout::Shape arcs{.style = {.colour = Colour::Ink, .weight = 0.7},
                               .name = tr("Fitted")};
            for (const double t : arcTimes(jump->kink, track)) {
                arcs.points.push_back(
                    {.x = t, .y = fittedPosition(jump->kink, t)[part] + samples.offset});
            }
            plot.traces.push_back(std::move(samples));
            plot.shapes.push_back(std::move(arcs));
        }
    }
    addEventRules(plot, viewing, viewing.selection.detection);
    plot.handles.push_back(moveHandle(study, event));
    return plot;
}

Plot residualPlot(const Viewing& viewing) {
    constexpr double noiseSigmas = 2;
    const Study& study = viewing.study;
    Plot plot = timePlot(study, positionAxis(study, tr("Residual")));
    for (const impacts::Jump* jump : jumpsOf(*viewing.selection.event)) {
        const Track& track = study.scene.tracks[jump->track];
        const impacts::Rows rows{jump->kink.before.rows.first, jump->kink.after.rows.end};
        for (std::size_t axis = 0; axis < track.dimensions(); ++axis) {
            std::vector<double> residuals;
            for (std::size_t row = rows.first; row < rows.end; ++row) {
                residuals.push_back(
                    track.axes[axis][row] -
                    fittedPosition(jump->kink, track.t[row])[static_cast<Eigen::Index>(axis)]);
            }
            plot.traces.push_back({.x = track.t.slice(rows.first, rows.size()),
                                   .y = std::move(residuals),
                                   .style = coordinateTrace(study, jump->track, axis).style,
                                   .form = Trace::Form::Dots});
        }
    }
    const double noise = noiseSigmas * study.main().scan(viewing.selection.track()).noise;
    plot.bands.push_back(
        {.range = {-noise, noise}, .style = {.colour = Colour::Muted}, .name = tr("Noise, 2σ")});
    return plot;
}

layout::Axis signalAxis(const Study& study, Detector detector) {
    const Units inFile{.length = study.scene.source.unit, .inFrames = study.units.inFrames};
    if (detector == Detector::V1) {
        return {.title = tr("Velocity"), .unit = inFile.speed()};
    }
    if (detector == Detector::V2) {
        return {.title = tr("Impulse norm"), .unit = inFile.acceleration(), .logarithmic = true};
    }
    return {.title = tr("Evidence"), .unit = "σ", .logarithmic = true};
}

/// The handle is that of the selected track, as each track of v2 has a threshold of its own.
void addThresholds(Plot& plot, const Viewing& viewing, const Detection& detection) {
    const auto isSearched = [&](std::size_t track) {
        return detection.scan(track).condition == impacts::TrackScan::Condition::Usable;
    };
    const impacts::Rows tracks = plottedTracks(viewing);
    std::size_t leading = viewing.selection.track();
    for (std::size_t track = tracks.first; track < tracks.end && !isSearched(leading); ++track) {
        leading = track;
    }
    const impacts::ThresholdScale scale = detection.scan(leading).threshold;
    plot.handles.push_back(
        {.value = scale.heightAt(detection.k),
         .label = tr("k = %1").arg(detection.k, 3),
         .drag = [name = detection.thresholdSetting, scale](Settings& settings, double height) {
             settings.set(name, scale.kAt(height));
         }});
    for (std::size_t track = tracks.first; track < tracks.end; ++track) {
        const impacts::ThresholdScale other = detection.scan(track).threshold;
        if (isSearched(track) && other.sigma != scale.sigma) {
            plot.rules.push_back(
                {.axis = layout::Along::Y,
                 .value = other.heightAt(detection.k),
                 .style = {.colour = trackStyle(track).colour, .dash = Dash::Dotted}});
        }
    }
}

/// From a little below the usual impulse norm, as bridged gaps reach down to zero.
Range impulseNormRange(const Detection& detection, impacts::Rows tracks) {
    constexpr double depth = 10;
    constexpr double headroom = 2;
    Range range{.from = missing, .to = missing};
    for (std::size_t track = tracks.first; track < tracks.end; ++track) {
        const impacts::TrackScan& scan = detection.scan(track);
        if (scan.condition != impacts::TrackScan::Condition::Usable) {
            continue;
        }
        double highest = impacts::thresholdOf(Detector::V2, {});
        for (const impacts::KinkCandidate& candidate : scan.candidates) {
            highest = std::max(highest, candidate.statistic);
        }
        range.from = std::fmin(range.from, scan.threshold.heightAt(1) / depth);
        range.to = std::fmax(range.to, headroom * scan.threshold.heightAt(highest));
    }
    return std::isnan(range.from) ? Range{.from = 1, .to = depth} : range;
}

Plot signalPlot(const Viewing& viewing, std::size_t index) {
    const Detection& detection = viewing.study.detections[index];
    Plot plot = timePlot(viewing.study, signalAxis(viewing.study, detection.detector()));
    const impacts::Rows tracks = plottedTracks(viewing);
    for (std::size_t track = tracks.first; track < tracks.end; ++track) {
        const impacts::DetectorSignal signal = detection.scan(track).signal();
        plot.traces.push_back(
            {.x = signal.t,
             .y = signal.values,
             .style = trackStyle(track),
             .form = isPublished(detection.detector()) ? Trace::Form::Line : Trace::Form::Dots});
    }
    const auto& events = detection.result->events;
    const impacts::Rows shown = eventsDuring(events, viewing.time);
    for (std::size_t i = shown.first; shown.size() <= mostMarks && i < shown.end; ++i) {
        plot.shapes.push_back(
            {.kind = layout::Shape::Kind::Dots,
             .points = {{.x = events[i].jump.kink.t, .y = events[i].jump.kink.statistic}},
             .style = eventStyle(events[i]),
             .key = eventKey(index, i)});
    }
    if (detection.detector() == Detector::V2) {
        plot.y.range = impulseNormRange(detection, tracks);
    }
    if (detection.detector() == Detector::V1) {
        plot.rules.push_back({.axis = layout::Along::Y, .style = {.colour = Colour::Muted}});
    } else {
        addThresholds(plot, viewing, detection);
    }
    return plot;
}

layout::Style regimeStyle(impacts::RegimeType type) {
    constexpr std::array<layout::Style, 6> styles{{{Colour::Sky},
                                                   {Colour::Orange, Dash::Dashed},
                                                   {Colour::Green},
                                                   {Colour::Purple, Dash::Dashed},
                                                   {Colour::Muted},
                                                   {Colour::Yellow, Dash::Dotted}}};
    return styles.at(static_cast<std::size_t>(type));
}

Plot regimePlot(const Viewing& viewing) {
    const Study& study = viewing.study;
    const impacts::Rows tracks = plottedTracks(viewing);
    Plot plot = timePlot(study, {});
    for (std::size_t track = tracks.first; track < tracks.end; ++track) {
        plot.y.lanes.push_back(Text::verbatim(study.nameOf(track)));
    }
    const auto& regimes = study.result().regimes;
    const bool isCrowded = eventsDuring(study.result().events, viewing.time).size() > mostMarks;
    const impacts::Regime* last = nullptr;
    for (std::size_t i = 0; i < regimes.size(); ++i) {
        const impacts::Regime& regime = regimes[i];
        if (regime.track < tracks.first || regime.track >= tracks.end ||
            regime.time.to < viewing.time.from || regime.time.from > viewing.time.to) {
            continue;
        }
        if (isCrowded && last && last->track == regime.track && last->type == regime.type) {
            plot.intervals.back().x.to = regime.time.to;
            continue;
        }
        last = &regime;
        plot.intervals.push_back({.lane = regime.track - tracks.first,
                                  .x = regime.time,
                                  .style = regimeStyle(regime.type),
                                  .label = wordFor(regime.type).label,
                                  .name = wordFor(regime.type).label,
                                  .key = isCrowded ? "" : regimeKey(i)});
    }
    return plot;
}

/// Each detector's column has its events above its signal.
std::vector<Figure> comparisonFigures(const Viewing& viewing) {
    std::vector<Figure> figures;
    for (const std::size_t i : {0, 1}) {
        const bool isCloseUp = viewing.selection.event && viewing.selection.detection == i;
        figures.push_back({.id = i == 0 ? "position" : "second-position",
                           .title = wordFor(viewing.study.detections[i].detector()).label,
                           .beside = i == 1,
                           .content = isCloseUp ? closeUpPlot(viewing) : positionPlot(viewing, i)});
    }
    figures.push_back({.id = "signal", .content = signalPlot(viewing, 0)});
    figures.push_back({.id = "second-signal", .beside = true, .content = signalPlot(viewing, 1)});
    return figures;
}

std::vector<Figure> detectionFigures(const Viewing& viewing) {
    const bool hasThreshold = viewing.study.main().detector() != Detector::V1;
    Figure signal{.id = "signal",
                  .title = hasThreshold ? tr("Signal and threshold") : tr("Reversals"),
                  .content = signalPlot(viewing, 0)};
    if (viewing.selection.event) {
        return {{.id = "close-up",
                 .title = tr("Samples and fitted arcs"),
                 .size = 1.2,
                 .content = closeUpPlot(viewing)},
                {.id = "residuals",
                 .title = tr("Residuals"),
                 .size = 0.8,
                 .content = residualPlot(viewing)},
                std::move(signal)};
    }
    return {{.id = "position",
             .title = tr("Position"),
             .size = 1.2,
             .content = positionPlot(viewing, 0)},
            std::move(signal),
            {.id = "regimes",
             .title = tr("Regimes"),
             .size = 0.45 + (0.15 * static_cast<double>(plottedTracks(viewing).size())),
             .content = regimePlot(viewing)}};
}

}  // namespace

std::vector<Figure> timeFigures(const Viewing& viewing) {
    auto figures =
        viewing.study.isComparing() ? comparisonFigures(viewing) : detectionFigures(viewing);
    for (Figure& figure : figures) {
        figure.page = tr("Detection");
    }
    for (std::size_t i = 0; i < viewing.study.detections.size(); ++i) {
        if (auto scalogram = scalogramFigure(viewing, viewing.study.detections[i])) {
            figures.push_back({.id = "scalogram-position",
                               .title = tr("Position"),
                               .page = scalogram->page,
                               .size = 0.7,
                               .content = positionPlot(viewing, i)});
            figures.push_back(*std::move(scalogram));
        }
    }
    return figures;
}

}  // namespace tactus::app::impact
