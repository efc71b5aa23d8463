#include <algorithm>
#include <cmath>

#include "app/analyses/array/study.h"

namespace tactus::app::array {
namespace {

using layout::Colour;
using layout::Dash;
using layout::Figure;
using layout::Marker;
using layout::Plot;
using layout::Shape;
using sensors::Arrival;
using sensors::Pulse;

layout::Axis positionAxis(const Study& study) {
    return {.title = tr("Position"), .unit = study.line.unit};
}

layout::Axis velocityAxis(const Study& study) {
    return {.title = tr("Velocity"), .unit = study.line.velocityUnit()};
}

/// How far a trace swings in a stack: nearly to its neighbour, if the sensors were even.
double traceHeight(const Study& study) {
    const std::vector<double>& positions = study.line.substrate.positions;
    return 0.9 * sensors::lengthOf(positions) / static_cast<double>(positions.size() - 1);
}

layout::Style traceStyle(const Study& study, std::size_t sensor) {
    return study.result->untimed[sensor].use == Arrival::Use::Silent
               ? layout::Style()
               : layout::Style{.colour = Colour::Muted, .dash = Dash::Dotted};
}

Shape arrivalMark(const Arrival& arrival, layout::Point point, layout::Key key) {
    const bool isUsed = arrival.use == Arrival::Use::Used;
    return {.kind = Shape::Kind::Dots,
            .points = {point},
            .style = {.colour = isUsed ? Colour::Orange : Colour::Red,
                      .marker = isUsed ? Marker::Dot : Marker::Cross},
            .name = isUsed ? tr("Arrival") : tr("Left out"),
            .key = std::move(key)};
}

/// A line of that slowness through the middle of the array, from end to end.
std::vector<layout::Point> lineAcross(const Study& study, double time, double slowness) {
    const auto [first, last] = std::ranges::minmax(study.line.substrate.positions);
    const double half = slowness * (last - first) / 2;
    return {{time - half, first}, {time + half, last}};
}

std::vector<Shape> arrivalShapes(const Study& study, const Selection& selection) {
    constexpr std::size_t rivalsDrawn = 3;
    const std::vector<double>& positions = study.line.substrate.positions;
    const auto [first, last] = std::ranges::minmax(positions);
    std::vector<Shape> shapes;
    for (std::size_t i = 0; i < study.pulses.kept.size(); ++i) {
        const Pulse& pulse = study.pulses.kept[i];
        if (pulse.line) {
            shapes.push_back(
                {.points = {{pulse.line->timeAt(first), first}, {pulse.line->timeAt(last), last}},
                 .style = {.colour = Colour::Orange},
                 .name = tr("Arrival line"),
                 .key = pulseKey(i)});
        }
        for (const double rival :
             std::span(pulse.rivals).first(std::min(rivalsDrawn, pulse.rivals.size()))) {
            shapes.push_back({.points = lineAcross(study, pulse.time, 1 / rival),
                              .style = {.colour = Colour::Red, .dash = Dash::Dashed},
                              .label = Text::number(rival, 3),
                              .name = tr("Rival velocity")});
        }
    }
    for (std::size_t i = 0; selection.pulse != nullptr && i < positions.size(); ++i) {
        if (const Arrival& arrival = selection.pulse->arrivals[i]; std::isfinite(arrival.time)) {
            shapes.push_back(
                arrivalMark(arrival, {arrival.time, positions[i]}, sensorKey(selection.index, i)));
        }
    }
    return shapes;
}

Plot stackOf(const Study& study, const Selection& selection) {
    Plot plot{.x = layout::timeAxis(study.line.inFrames),
              .y = positionAxis(study),
              .shapes = arrivalShapes(study, selection)};
    const auto [first, last] = std::ranges::minmax(study.line.substrate.positions);
    plot.y.range = {first - traceHeight(study), last + traceHeight(study)};
    plot.y.link = "position";
    return plot;
}

Figure readingsFigure(const Study& study, const Selection& selection) {
    const sensors::Recording& recording = study.readings->recording;
    Plot plot = stackOf(study, selection);
    for (std::size_t i = 0; i < recording.readings.size(); ++i) {
        const Range swing = study.readings->swings[i];
        const double rest = recording.readings[i].front();
        const double reach = std::max(swing.to - rest, rest - swing.from);
        const double gain = reach > 0 ? traceHeight(study) / reach : 0;
        plot.traces.push_back({.y = recording.readings[i],
                               .style = traceStyle(study, i),
                               .x0 = recording.start,
                               .dx = recording.step,
                               .gain = gain,
                               .offset = study.line.substrate.positions[i] - (gain * rest)});
    }
    return {.id = "readings",
            .title = tr("What the sensors read"),
            .page = tr("Traces"),
            .content = std::move(plot)};
}

Figure drivesFigure(const Study& study, const Selection& selection) {
    const sensors::DriveTraces& drives = study.result->drives;
    Plot plot = stackOf(study, selection);
    for (std::size_t i = 0; i < drives.values.size(); ++i) {
        if (!drives.values[i].empty()) {
            plot.traces.push_back({.y = drives.values[i],
                                   .x0 = drives.start,
                                   .dx = drives.step,
                                   .gain = traceHeight(study),
                                   .offset = study.line.substrate.positions[i]});
        }
    }
    return {.id = "drives",
            .title = study.result->differentiated ? tr("Differentiated: the steps become pulses")
                                                  : tr("With each sensor's response undone"),
            .page = tr("Traces"),
            .content = std::move(plot)};
}

Figure pulsesFigure(const Study& study) {
    Plot plot{.x = layout::timeAxis(study.line.inFrames), .y = velocityAxis(study)};
    for (std::size_t i = 0; i < study.pulses.kept.size(); ++i) {
        if (const Pulse& pulse = study.pulses.kept[i]; pulse.status == sensors::Status::Ok) {
            plot.shapes.push_back({.points = {{pulse.time, pulse.velocity - pulse.velocitySigma},
                                              {pulse.time, pulse.velocity + pulse.velocitySigma}}});
            plot.shapes.push_back({.kind = Shape::Kind::Dots,
                                   .points = {{pulse.time, pulse.velocity}},
                                   .key = pulseKey(i)});
        }
    }
    return {.id = "pulses",
            .title = tr("The velocity of each pulse"),
            .page = tr("Pulses"),
            .content = std::move(plot)};
}

/// The agreement against velocity, which runs to infinity where the slowness passes zero.
Shape agreementCurve(const sensors::Agreement& agreement, double fastest) {
    Shape curve;
    for (std::size_t i = 0; i < agreement.slowness.size(); ++i) {
        const double velocity = 1 / agreement.slowness[i];
        curve.points.push_back({std::abs(velocity) <= fastest ? velocity : missing,
                                std::max(0.0, agreement.coherence[i])});
    }
    return curve;
}

void addCells(std::span<const sensors::Cell> cells, std::size_t voters, Plot& plot) {
    Shape others{.kind = Shape::Kind::Dots,
                 .style = {.colour = Colour::Sky, .weight = 0.6},
                 .name = tr("Cell")};
    Shape best{.kind = Shape::Kind::Dots,
               .style = {.colour = Colour::Orange, .marker = Marker::Diamond},
               .name = tr("Voting cell")};
    for (const sensors::Cell& cell : cells) {
        (best.points.size() < voters ? best : others).points.push_back({cell.velocity, cell.score});
    }
    plot.shapes.push_back(std::move(others));
    if (voters > 0) {
        plot.shapes.push_back(std::move(best));
    }
}

Figure votesFigure(const Study& study, const Pulse* pulse) {
    constexpr double shownPastBest = 2.5;
    Plot plot{.x = velocityAxis(study), .y = {.title = tr("Score"), .range = Range{0, 1.05}}};
    const bool hasCells = pulse == nullptr || !pulse->cells.empty();
    if (pulse == nullptr) {
        addCells(study.result->plateauCells, 0, plot);
    } else {
        const double speed = pulse->rivals.empty()
                                 ? std::fmin(std::abs(pulse->velocity), pulse->leastSpeed)
                                 : std::abs(pulse->rivals.front());
        plot.x.range = {-shownPastBest * speed, shownPastBest * speed};
        if (hasCells) {
            addCells(pulse->cells, pulse->status == sensors::Status::Ok ? study.voters : 0, plot);
        } else {
            plot.shapes.push_back(agreementCurve(pulse->agreement, 2 * shownPastBest * speed));
        }
        for (const double rival : pulse->rivals) {
            plot.rules.push_back(
                {.value = rival, .style = {.colour = Colour::Red, .dash = Dash::Dashed}});
        }
        if (pulse->status == sensors::Status::Ok) {
            plot.rules.push_back({.value = pulse->velocity,
                                  .style = {.colour = Colour::Orange, .dash = Dash::Dashed},
                                  .label = Text::number(pulse->velocity)});
        }
    }
    return {.id = hasCells ? "votes" : "agreement",
            .title = hasCells ? tr("The cells' votes") : tr("How well the sensors agree"),
            .panel = Figure::Panel::Scene,
            .content = std::move(plot)};
}

Figure residualsFigure(const Study& study, const Selection& selection) {
    // Milliseconds or microseconds keep the labels short.
    const double step = study.readings->recording.step;
    const auto [unit, scale] =
        study.line.inFrames || step > 0.1
            ? std::pair(study.line.timeUnit(), 1.0)
            : (step > 1e-4 ? std::pair(std::string("ms"), 1e3) : std::pair(std::string("µs"), 1e6));
    Plot plot{.x = positionAxis(study),
              .y = {.title = tr("Residual"), .unit = unit},
              .rules = {{.axis = layout::Along::Y, .style = {.colour = Colour::Muted}}}};
    for (std::size_t i = 0; i < selection.pulse->arrivals.size(); ++i) {
        if (const Arrival& arrival = selection.pulse->arrivals[i];
            std::isfinite(arrival.residual)) {
            const double x = study.line.substrate.positions[i];
            plot.shapes.push_back({.points = {{x, scale * (arrival.residual - arrival.sigma)},
                                              {x, scale * (arrival.residual + arrival.sigma)}},
                                   .style = {.colour = Colour::Muted}});
            plot.shapes.push_back(
                arrivalMark(arrival, {x, scale * arrival.residual}, sensorKey(selection.index, i)));
        }
    }
    return {.id = "residuals",
            .title = tr("Residuals"),
            .panel = Figure::Panel::Scene,
            .content = std::move(plot)};
}

}  // namespace

std::vector<Figure> figuresOf(const Study& study, const Selection& selection) {
    std::vector<Figure> figures{readingsFigure(study, selection)};
    const bool isUndone = study.result->differentiated || !study.line.substrate.responseTau.empty();
    if (isUndone && !study.result->drives.values.empty()) {
        figures.push_back(drivesFigure(study, selection));
    }
    if (study.pulses.kept.size() > 1) {
        figures.push_back(pulsesFigure(study));
    }
    if (selection.pulse != nullptr || study.hasPlateaus()) {
        figures.push_back(votesFigure(study, selection.pulse));
    }
    if (selection.pulse != nullptr && selection.pulse->line) {
        figures.push_back(residualsFigure(study, selection));
    }
    return figures;
}

}  // namespace tactus::app::array
