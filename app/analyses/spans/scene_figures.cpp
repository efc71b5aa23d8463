#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "app/analyses/spans/contact_shapes.h"
#include "app/analyses/spans/lay_out.h"
#include "app/analyses/spans/wording.h"
#include "app/analyses/take/stick_figure.h"

namespace tactus::app {
namespace {

using contacts::Script;
using contacts::Span;
using layout::Figure;
using layout::Plot;
using layout::Shape;

Plot performancePlot(const std::shared_ptr<const SpansResult>& result) {
    Plot plot = takeScene(*result->take);
    plot.shapes = propShapes(result->script);
    plot.animation = [result, figureAt = std::move(plot.animation)](double t) {
        std::vector<Shape> shapes = figureAt(t);
        std::ranges::move(litContacts(*result->take, result->script, t),
                          std::back_inserter(shapes));
        return shapes;
    };
    return plot;
}

/// A span's box, and the path that was really taken inside it.
void addEnvelope(Plot& plot, const Span& span, const layout::Key& key) {
    const contacts::Extent& azimuth = span.envelope.azimuthDeg;
    const contacts::Extent& along = span.envelope.along;
    const Text name = contacts::effectorLabel(span.pairing.effector);
    plot.shapes.push_back({.kind = Shape::Kind::Polygon,
                           .points = {{azimuth.min, along.min},
                                      {azimuth.max, along.min},
                                      {azimuth.max, along.max},
                                      {azimuth.min, along.max}},
                           .style = lookOf(span.type),
                           .label = name,
                           .name = labelOf(span.type),
                           .key = key});
    Shape path{.style = {.colour = layout::Colour::Ink}, .name = tr("Observed path"), .key = key};
    for (const contacts::TimedRodPoint& point : span.envelope.path) {
        path.points.push_back({point.place.azimuthDeg, point.place.along});
    }
    plot.shapes.push_back(std::move(path));
}

/// The selected span alone, or every span on the surface.
std::optional<Figure> envelopeFigure(const Script& script, const SpanSelection& selection,
                                     contacts::Surface surface) {
    constexpr std::size_t mostShapes = 200;  // beyond this they hide each other
    const bool onPole = surface == contacts::Surface::Pole;
    const auto isOnSurface = [&](std::size_t index) {
        const Span& span = script.spans[index];
        return span.pairing.surface == surface && !span.envelope.path.empty();
    };
    const bool showsOne = selection.span && isOnSurface(*selection.span);
    Plot plot{.x = {.title = tr("Azimuth"), .unit = "°"},
              .y = {.title = onPole ? tr("Height") : tr("Along the bar"), .unit = "m"}};
    if (showsOne) {
        constexpr double margin = 0.05;  // m, so that a steady grip is not magnified into noise
        const contacts::Extent& along = script.spans[*selection.span].envelope.along;
        plot.y.range = Range{along.min - margin, along.max + margin};
    }
    for (std::size_t index = 0; index < script.spans.size() && plot.shapes.size() < mostShapes;
         ++index) {
        if (isOnSurface(index) && (!showsOne || index == selection.span)) {
            addEnvelope(plot, script.spans[index], selection.spanKeys[index]);
        }
    }
    if (plot.shapes.empty()) {
        return std::nullopt;
    }
    return Figure{.id = std::string("envelope-").append(wordFor(surface)),
                  .title = onPole ? tr("The unrolled pole") : tr("The unrolled bar"),
                  .panel = Figure::Panel::Scene,
                  .page = tr("Envelope"),
                  .content = std::move(plot)};
}

}  // namespace

std::vector<Figure> takeSceneFigures(const std::shared_ptr<const SpansResult>& result,
                                     const SpanSelection& selection) {
    std::vector<Figure> figures;
    figures.push_back({.id = "performance",
                       .title = tr("Performance"),
                       .panel = Figure::Panel::Scene,
                       .page = tr("Figure"),
                       .content = performancePlot(result)});
    for (const auto surface : {contacts::Surface::Pole, contacts::Surface::Bar}) {
        if (auto figure = envelopeFigure(result->script, selection, surface)) {
            figures.push_back(std::move(*figure));
        }
    }
    return figures;
}

}  // namespace tactus::app
