#include <array>

#include "app/analyses/replay/views.h"

namespace tactus::app {
namespace {

using layout::Colour;
using layout::Figure;
using layout::Plot;
using layout::Shape;

constexpr std::array axisNames{"x", "y", "z"};
constexpr layout::Style measuredStyle{.colour = Colour::Blue};
constexpr layout::Style simulatedStyle{
    .colour = Colour::Orange, .dash = layout::Dash::Dashed, .marker = layout::Marker::Ring};

layout::Point pointAt(const Vector3& position) {
    return {position.x(), position.y(), position.z()};
}

layout::Axis lengthAxis(const ReplayResult& result, std::size_t axis) {
    return {.title = Text::verbatim(axisNames.at(axis)),
            .unit = result.source.unit,
            .reversed = axis == 1 && result.source.yDown};
}

/// The axis nearest to gravity, or y.
std::size_t verticalAxis(const ReplayResult& result) {
    Eigen::Index axis = 1;
    if (result.fit.gravity.value > 3 * result.fit.gravity.sigma) {
        result.fit.gravityVector.cwiseAbs().maxCoeff(&axis);
    }
    return axis;
}

void drawSurfaces(const dynamics::Replay& fit, Plot& plot) {
    constexpr double overhangShare = 0.15;
    const Vector3 start = positionAt(fit.simulated, 0);
    for (const dynamics::ReplayedSurface& surface : fit.surfaces) {
        const Vector3 overhang = overhangShare * (surface.from - start).norm() * surface.tangent;
        plot.shapes.push_back(
            {.points = {pointAt(surface.from - overhang), pointAt(surface.to + overhang)},
             .style = {.colour = Colour::Muted, .weight = 1.5},
             .label = fit.surfaces.size() > 1
                          ? Text::verbatim(std::to_string(plot.shapes.size() + 1))
                          : Text(),
             .name = tr("Surface")});
    }
    for (std::size_t i = 0; i < fit.bounces.size(); ++i) {
        plot.shapes.push_back({.kind = Shape::Kind::Dots,
                               .points = {pointAt(fit.bounces[i].position)},
                               .style = {.colour = Colour::Ink, .marker = layout::Marker::Diamond},
                               .key = bounceKey(i)});
    }
}

Figure pathFigure(const ReplayResult& result) {
    const auto space = verticalAxis(result) == 2 ? Plot::Space::ZUp : Plot::Space::YUp;
    Plot plot{.space = result.measured.dimensions() > 2 ? space : Plot::Space::Plane,
              .x = lengthAxis(result, 0),
              .y = lengthAxis(result, 1),
              .paths = {{tr("Measured"), result.measured, measuredStyle},
                        {tr("Replay"), result.fit.simulated, simulatedStyle}}};
    drawSurfaces(result.fit, plot);
    return {.id = "path",
            .title = tr("Path"),
            .panel = Figure::Panel::Scene,
            .content = std::move(plot)};
}

Figure heightFigure(const ReplayResult& result) {
    const std::size_t axis = verticalAxis(result);
    const Track& simulated = result.fit.simulated;
    Plot plot{.x = layout::timeAxis(result.source.inFrames),
              .y = lengthAxis(result, axis),
              .traces = {{tr("Measured"), result.measured.t, result.measured.axes[axis],
                          measuredStyle, layout::Trace::Form::Dots},
                         {tr("Replay"), simulated.t, simulated.axes[axis], {Colour::Orange}}}};
    for (std::size_t i = 0; i < result.fit.bounces.size(); ++i) {
        plot.rules.push_back(
            {.value = result.fit.bounces[i].t,
             .style = {.colour = Colour::Muted, .dash = layout::Dash::Dotted, .weight = 0.6},
             .key = bounceKey(i)});
    }
    return {.id = "height", .title = tr("Position"), .content = std::move(plot)};
}

Figure residualFigure(const ReplayResult& result) {
    constexpr std::array colours{Colour::Purple, Colour::Green, Colour::Sky};
    constexpr std::array dashes{layout::Dash::Dashed, layout::Dash::Solid, layout::Dash::Dotted};
    const dynamics::Replay& fit = result.fit;
    Plot plot{.x = layout::timeAxis(result.source.inFrames),
              .y = {tr("Residual"), result.source.unit},
              .bands = {{.range = {-2 * fit.noise, 2 * fit.noise},
                         .style = {Colour::Muted},
                         .name = tr("Twice the noise")}}};
    for (std::size_t axis = 0; axis < fit.residuals.dimensions(); ++axis) {
        plot.traces.push_back({Text::verbatim(axisNames.at(axis)),
                               fit.residuals.t,
                               fit.residuals.axes[axis],
                               {colours.at(axis), dashes.at(axis)}});
    }
    return {.id = "residuals", .title = tr("Measured less replay"), .content = std::move(plot)};
}

}  // namespace

std::vector<Figure> replayFigures(const ReplayResult& result) {
    return {pathFigure(result), heightFigure(result), residualFigure(result)};
}

}  // namespace tactus::app
