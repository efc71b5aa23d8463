#include <algorithm>

#include "analysis/impacts/jitter.h"
#include "app/analyses/impacts/marks.h"
#include "app/analyses/impacts/settings.h"
#include "app/analyses/impacts/words.h"

namespace tactus::app::impact {
namespace {

using impacts::Event;
using layout::Colour;
using layout::Dash;
using layout::Plot;
using layout::Shape;
using ShapeKind = layout::Shape::Kind;

/// Up is against the acceleration in flight; z when there is none.
Plot::Space spaceOf(const Study& study) {
    if (study.dimensions() == 2) {
        return Plot::Space::Plane;
    }
    const bool fallsAlongY = std::ranges::any_of(study.result().summaries, [](const auto& summary) {
        return std::abs(summary.flightAcceleration.y()) > std::abs(summary.flightAcceleration.z());
    });
    return fallsAlongY ? Plot::Space::YUp : Plot::Space::ZUp;
}

void addContact(Plot& plot, const Event& event, const layout::Key& key) {
    const layout::Point place = pointOf(event.jump.kink.position);
    if (!event.jump.rejected) {
        plot.shapes.push_back({.kind = ShapeKind::Pointer,
                               .points = {place, pointOf(event.contact.normal)},
                               .style = eventStyle(event),
                               .name = tr("Normal"),
                               .key = key});
    }
    Shape dots{.kind = ShapeKind::Dots, .style = eventStyle(event), .key = key};
    for (const impacts::Jump* jump : jumpsOf(event)) {
        dots.points.push_back(pointOf(jump->kink.position));
    }
    plot.shapes.push_back(std::move(dots));
    if (event.tether) {
        const layout::Point pivot = pointOf(event.tether->pivot);
        plot.shapes.push_back({.points = {place, pivot},
                               .style = {.colour = Colour::Ink, .dash = Dash::Dotted},
                               .key = key});
        plot.shapes.push_back({.kind = ShapeKind::Dots,
                               .points = {pivot},
                               .style = {.colour = Colour::Ink, .marker = layout::Marker::Cross},
                               .label = tr("Pivot")});
    }
}

void addContacts(Plot& plot, const Viewing& viewing, std::size_t detection) {
    const impacts::ImpactResult& result = *viewing.study.detections[detection].result;
    const impacts::Rows shown = eventsDuring(result.events, viewing.time);
    if (shown.size() > mostMarks) {
        Shape dots{.kind = ShapeKind::Dots,
                   .style = {.colour = Colour::Orange, .weight = 0.6},
                   .name = tr("Contact")};
        for (std::size_t i = shown.first; i < shown.end; i += shown.size() / mostMarks) {
            dots.points.push_back(pointOf(result.events[i].jump.kink.position));
        }
        plot.shapes.push_back(std::move(dots));
        return;
    }
    for (std::size_t i = shown.first; i < shown.end; ++i) {
        addContact(plot, result.events[i], eventKey(detection, i));
    }
    for (std::size_t i = 0; detection == 0 && i < result.rejected.size(); ++i) {
        addContact(plot, result.rejected[i], rejectedKey(i));
    }
}

void addSurfaces(Plot& plot, const Study& study, const impacts::ImpactResult& result) {
    const auto addLine = [&](const impacts::DrawnSurface& line, layout::Style style,
                             const Text& name) {
        plot.shapes.push_back(
            {.points = {pointOf(line.from), pointOf(line.to)}, .style = style, .name = name});
    };
    for (const impacts::FittedSurface& surface : result.surfaces) {
        addLine(surface.extent, {.colour = Colour::Muted, .dash = Dash::Dashed},
                tr("Fitted surface"));
    }
    for (const impacts::DrawnSurface& surface : study.facts.surfaces) {
        addLine(surface, {.colour = Colour::Ink, .weight = 1.5}, tr("Surface"));
    }
    if (const std::string ruler = study.settings.text("ruler"); !ruler.empty()) {
        addLine(lineOf(ruler, "ruler"),
                {.colour = Colour::Red, .dash = Dash::Dotted, .weight = 1.5}, tr("Ruler"));
    }
}

/// The samples, arcs and velocities of one body at the selected event.
void addCloseUp(Plot& plot, const Study& study, const impacts::Jump& jump) {
    constexpr std::size_t mostSamples = 120;
    const impacts::Kink& kink = jump.kink;
    const Track& track = study.scene.tracks[jump.track];
    Shape samples{.kind = ShapeKind::Dots,
                  .style = {.colour = trackStyle(jump.track).colour, .weight = 0.5}};
    for (const std::size_t row :
         impacts::spreadRows(track, {kink.before.rows.first, kink.after.rows.end}, mostSamples)) {
        samples.points.push_back(pointOf(positionAt(track, row)));
    }
    Shape arcs{.style = {.colour = Colour::Ink, .weight = 0.7}};
    for (const double t : arcTimes(kink, track)) {
        arcs.points.push_back(pointOf(fittedPosition(kink, t)));
    }
    plot.shapes.push_back(std::move(samples));
    plot.shapes.push_back(std::move(arcs));

    const double lead = fittedSpan(kink, track).length() / 4;
    const auto addVelocity = [&](const Vector3& from, const Vector3& to) {
        plot.shapes.push_back({.kind = ShapeKind::Arrow,
                               .points = {pointOf(from), pointOf(to)},
                               .style = {.colour = Colour::Red},
                               .name = tr("Velocity")});
    };
    addVelocity(kink.position - lead * kink.before.velocity, kink.position);
    addVelocity(kink.position, kink.position + lead * kink.after.velocity);
    if (const auto radius = study.facts.radii.find(track.name); radius != study.facts.radii.end()) {
        plot.shapes.push_back({.kind = ShapeKind::Circle,
                               .points = {pointOf(kink.position)},
                               .style = trackStyle(jump.track),
                               .radius = radius->second});
    }
}

Plot pathPlot(const Viewing& viewing, std::size_t detection) {
    const Study& study = viewing.study;
    const Provenance& source = study.scene.source;
    Plot plot{.space = spaceOf(study),
              .x = {.title = Text::verbatim("x"), .unit = source.unit, .link = "scene-x"},
              .y = {.title = Text::verbatim("y"),
                    .unit = source.unit,
                    .reversed = source.yDown,
                    .link = "scene-y"}};
    const std::size_t count = study.scene.tracks.size();
    for (std::size_t track = 0; track < count; ++track) {
        plot.paths.push_back({.name = count > 1 && count <= mostPlottedTracks
                                          ? Text::verbatim(study.nameOf(track))
                                          : Text(),
                              .track = study.scene.tracks[track],
                              .style = trackStyle(track)});
    }
    addSurfaces(plot, study, *study.detections[detection].result);
    if (viewing.selection.event && viewing.selection.detection == detection) {
        for (const impacts::Jump* jump : jumpsOf(*viewing.selection.event)) {
            addCloseUp(plot, study, *jump);
        }
    }
    addContacts(plot, viewing, detection);
    return plot;
}

}  // namespace

std::vector<layout::Figure> sceneFigures(const Viewing& viewing) {
    const Study& study = viewing.study;
    std::vector<layout::Figure> figures;
    figures.reserve(study.detections.size());
    for (std::size_t i = 0; i < study.detections.size(); ++i) {
        figures.push_back(
            {.id = i == 0 ? "path" : "second-path",
             .title = study.isComparing()
                          ? tr("Normals by %1").arg(wordFor(study.detections[i].detector()).id)
                          : tr("Path and contact normals"),
             .panel = layout::Figure::Panel::Scene,
             .page = tr("Path"),
             .content = pathPlot(viewing, i)});
    }
    return figures;
}

}  // namespace tactus::app::impact
