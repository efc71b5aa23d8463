#include <algorithm>

#include "app/analyses/simulate/views.h"

namespace tactus::app {
namespace {

using layout::Colour;
using layout::Figure;
using layout::Marker;
using layout::Plot;
using layout::Shape;

/// m/s. A residual below this is rounding, and is drawn here: a log axis has no zero.
constexpr double residualFloor = 1e-12;
/// Likewise for kinetic energy, as a share of the largest.
constexpr double energyFloorShare = 1e-12;

template <class Values>
Series atLeast(const Values& values, double floor) {
    std::vector<double> raised(values.begin(), values.end());
    for (double& value : raised) {
        value = value < floor ? floor : value;
    }
    return raised;
}

Figure positionFigure(const SimulateResult& result) {
    const SceneRun& run = *result.run;
    // A skid along a floor has nothing to show in its height.
    const auto changesHeight = [&](std::size_t i) {
        const dynamics::BodyTrack& track = run.truth.tracks[i];
        const auto [low, high] = std::ranges::minmax(track.y);
        return high - low > 0.1 * std::abs(track.x.back() - track.x.front());
    };
    const bool height = std::ranges::any_of(run.featured, changesHeight);
    Plot plot{.x = layout::timeAxis(), .y = {Text::verbatim(height ? "y" : "x"), "m"}};
    for (const std::size_t i : run.featured) {
        const dynamics::BodyTrack& track = (*result.seen)[i];
        plot.traces.push_back({.name = Text::verbatim(run.nameOf(track.body)),
                               .x = run.truth.t,
                               .y = height ? track.y : track.x,
                               .style = {.colour = run.colourOf(i)}});
    }
    constexpr std::size_t mostRules = 100;
    for (std::size_t i = 0; i < run.truth.contacts.size() && plot.rules.size() < mostRules; ++i) {
        plot.rules.push_back(
            {.value = run.truth.contacts[i].t,
             .style = {.colour = Colour::Muted, .dash = layout::Dash::Dotted, .weight = 0.6},
             .key = contactKey(i)});
    }
    return {.id = "position", .title = tr("Position"), .page = tr("Motion"), .content = plot};
}

Figure energyFigure(const SceneRun& run) {
    const Plot plot{.x = layout::timeAxis(),
                    .y = {tr("Energy"), "J"},
                    .traces = {{tr("Total"), run.sampleTimes, run.energy, {Colour::Ink}},
                               {tr("Kinetic"),
                                run.sampleTimes,
                                run.kineticEnergy,
                                {Colour::Orange, layout::Dash::Dashed}}}};
    return {.id = "energy", .title = tr("Energy"), .page = tr("Motion"), .content = plot};
}

Figure jitterFigure(const SceneRun& run) {
    const double floor = energyFloorShare * std::max(std::ranges::max(run.kineticEnergy), 1e-3);
    const Plot plot{.x = layout::timeAxis(),
                    .y = {.title = tr("Kinetic energy"), .unit = "J", .logarithmic = true},
                    .traces = {{.x = run.sampleTimes,
                                .y = atLeast(run.kineticEnergy, floor),
                                .style = {Colour::Orange}}}};
    return {.id = "jitter",
            .title = tr("Micro-bounces and jitter"),
            .page = tr("Solver"),
            .content = plot};
}

layout::Axis residualAxis() {
    return {.title = tr("Residual"), .unit = "m/s", .logarithmic = true};
}

Figure lastResidualFigure(const SceneRun& run) {
    const Plot plot{.x = layout::timeAxis(),
                    .y = residualAxis(),
                    .traces = {{.x = run.sampleTimes,
                                .y = atLeast(run.lastResiduals, residualFloor),
                                .form = layout::Trace::Form::Dots}}};
    return {.id = "last-residual",
            .title = tr("Residual of the last iteration"),
            .page = tr("Solver"),
            .content = plot};
}

Figure iterationFigure(const std::shared_ptr<const SceneRun>& run) {
    Plot plot{
        .x = {.title = tr("Iteration"), .range = Range{0.5, run->scene.velocityIterations + 0.5}},
        .y = residualAxis(),
        .traces = {{.name = tr("Worst step"),
                    .y = atLeast(run->worstResiduals, residualFloor),
                    .style = {Colour::Muted},
                    .x0 = 1}}};
    const double largest = run->worstResiduals.empty() ? 0 : run->worstResiduals.front();
    plot.y.range = Range{residualFloor / 2, std::max(2 * largest, 0.1)};
    plot.animation = [run](double t) {
        const auto& samples = run->truth.samples;
        const auto sample = std::ranges::lower_bound(samples, t, {}, &dynamics::SolverSample::t);
        Shape dots{.kind = Shape::Kind::Dots, .label = tr("now")};
        for (std::size_t i = 0; sample != samples.end() && i < sample->residuals.size(); ++i) {
            dots.points.push_back(
                {static_cast<double>(i + 1), std::max(sample->residuals[i], residualFloor)});
        }
        return dots.points.empty() ? std::vector<Shape>() : std::vector{dots};
    };
    return {.id = "iterations",
            .title = tr("Residual of each iteration"),
            .panel = Figure::Panel::Side,
            .content = std::move(plot)};
}

Figure detectorFigure(const SimulateResult& result) {
    Plot plot{.x = layout::timeAxis(), .y = {.lanes = {tr("True")}}};
    plot.x.range = Range{0, result.run->scene.duration};
    const auto mark = [&](const std::vector<double>& times, const Text& name, Colour colour,
                          Marker marker) {
        Shape dots{
            .kind = Shape::Kind::Dots, .style = {.colour = colour, .marker = marker}, .name = name};
        for (std::size_t i = 0; i < std::min(times.size(), shownContacts); ++i) {
            dots.points.push_back({times[i], static_cast<double>(plot.y.lanes.size() - 1)});
        }
        if (!times.empty()) {
            plot.shapes.push_back(std::move(dots));
        }
    };
    std::vector<double> trueTimes;
    for (const dynamics::TrueContact& contact : result.run->truth.contacts) {
        if (!contact.end) {
            trueTimes.push_back(contact.t);
        }
    }
    mark(trueTimes, {}, Colour::Ink, Marker::Diamond);
    for (const auto& [detector, score] : *result.scores) {
        plot.y.lanes.push_back(Text::verbatim(detector));
        mark(score.found, tr("Found"), Colour::Green, Marker::Dot);
        mark(score.missed, tr("Missed"), Colour::Orange, Marker::Ring);
        mark(score.falseAlarms, tr("False alarm"), Colour::Red, Marker::Cross);
    }
    return {.id = "detectors",
            .title = tr("Detectors against the truth"),
            .page = tr("Motion"),
            .content = std::move(plot)};
}

}  // namespace

std::vector<Figure> simulatePlots(const SimulateResult& result) {
    const SceneRun& run = *result.run;
    std::vector<Figure> figures{positionFigure(result),
                                result.scores ? detectorFigure(result) : energyFigure(run),
                                jitterFigure(run)};
    if (!run.worstResiduals.empty()) {
        figures.push_back(lastResidualFigure(run));
        figures.push_back(iterationFigure(result.run));
    }
    return figures;
}

}  // namespace tactus::app
