#include <algorithm>

#include "app/analyses/simulate/views.h"

namespace tactus::app {
namespace {

using dynamics::Vec2;
using layout::Colour;
using layout::Shape;

/// Seconds for which an impact's arrow stays.
constexpr double arrowLife = 0.25;
/// The longest arrow, as a share of the view's longer side.
constexpr double arrowShare = 0.2;
constexpr double marginShare = 0.08;
constexpr std::size_t mostArrows = 200;

struct Pose {
    Vec2 centre;
    double angle = 0;
};

layout::Point pointOf(Vec2 position) {
    return {position.x, position.y};
}

double viewSize(const SceneRun& run) {
    return std::max(run.x.length(), run.y.length());
}

void drawBody(const dynamics::RigidBody& body, Pose pose, layout::Style style,
              std::vector<Shape>& shapes) {
    const Vec2 turn = dynamics::direction(pose.angle);
    if (body.isCircle()) {
        shapes.push_back({.kind = Shape::Kind::Circle,
                          .points = {pointOf(pose.centre)},
                          .style = style,
                          .radius = body.outerRadius});
        // A spoke shows the spin.
        shapes.push_back(
            {.points = {pointOf(pose.centre), pointOf(pose.centre + body.outerRadius * turn)},
             .style = style});
        return;
    }
    Shape polygon{.kind = Shape::Kind::Polygon, .style = style};
    for (const Vec2 corner : body.outline()) {
        polygon.points.push_back(pointOf(pose.centre + turned(corner, turn)));
    }
    shapes.push_back(std::move(polygon));
}

Pose poseAt(const SceneRun& run, const dynamics::BodyTrack& track, double t) {
    const double last = static_cast<double>(run.truth.t.size() - 1);
    const double frame = std::clamp(t * run.scene.fps, 0.0, last);
    const auto before = static_cast<std::size_t>(frame);
    const auto after = static_cast<std::size_t>(std::ceil(frame));
    const auto between = [&](const Series& values) {
        return std::lerp(values[before], values[after], frame - std::floor(frame));
    };
    return {{between(track.x), between(track.y)}, between(track.angle)};
}

void drawMovingBodies(const SceneRun& run, double t, std::vector<Shape>& shapes) {
    std::vector<Vec2> centres(run.bodies.size());
    for (std::size_t i = 0; i < run.truth.tracks.size(); ++i) {
        const dynamics::BodyTrack& track = run.truth.tracks[i];
        const Pose pose = poseAt(run, track, t);
        centres[track.body] = pose.centre;
        drawBody(run.bodies[track.body], pose, {.colour = run.colourOf(i)}, shapes);
    }
    constexpr double tautShare = 0.999;
    for (const dynamics::String& string : run.scene.strings) {
        const bool taut = norm(centres[string.body] - string.pivot) > tautShare * string.length;
        shapes.push_back({.points = {pointOf(string.pivot), pointOf(centres[string.body])},
                          .style = {.colour = Colour::Muted,
                                    .dash = taut ? layout::Dash::Solid : layout::Dash::Dotted}});
    }
}

/// `share` is its size against the longest arrow. The root keeps small ones visible.
Shape arrowOf(const SceneRun& run, Vec2 from, Vec2 along, double share, layout::Style style) {
    const double length = arrowShare * viewSize(run) * std::sqrt(std::min(share, 1.0));
    return {.kind = Shape::Kind::Arrow,
            .points = {pointOf(from), pointOf(from + length * unit(along))},
            .style = style};
}

void drawImpulses(const SceneRun& run, double t, std::vector<Shape>& shapes) {
    const auto& contacts = run.truth.contacts;
    const auto time = &dynamics::TrueContact::t;
    const auto last = std::ranges::upper_bound(contacts, t, {}, time);
    auto contact = std::ranges::lower_bound(contacts, t - arrowLife, {}, time);
    for (contact = last - std::min<std::ptrdiff_t>(last - contact, mostArrows); contact != last;
         ++contact) {
        if (contact->end) {
            continue;
        }
        const Vec2 impulse =
            turned({contact->normalImpulse, contact->frictionImpulse}, contact->normal);
        Shape arrow = arrowOf(run, contact->point, impulse, norm(impulse) / run.largestImpulse,
                              {.colour = Colour::Red, .weight = 1.5});
        arrow.label = tr("%1 N·s").arg(norm(impulse), 2);
        arrow.key = contactKey(contact - contacts.begin());
        shapes.push_back(std::move(arrow));
    }
}

void drawForces(const SceneRun& run, double t, std::vector<Shape>& shapes) {
    const auto& samples = run.truth.samples;
    const auto sample = std::ranges::lower_bound(samples, t, {}, &dynamics::SolverSample::t);
    if (sample == samples.end() || sample->forces.size() > mostArrows) {
        return;
    }
    constexpr double againstImpulses = 0.25;
    for (const auto& [point, force] : sample->forces) {
        shapes.push_back(arrowOf(run, point, force,
                                 againstImpulses * norm(force) / run.typicalForce,
                                 {.colour = Colour::Ink}));
    }
}

layout::Axis sceneAxis(const char* title, Range range, double margin) {
    return {.title = Text::verbatim(title),
            .unit = "m",
            .range = Range{range.from - margin, range.to + margin}};
}

}  // namespace

layout::Figure sceneFigure(const std::shared_ptr<const SceneRun>& run) {
    const double margin = marginShare * viewSize(*run);
    layout::Plot plot{.space = layout::Plot::Space::Plane,
                      .x = sceneAxis("x", run->x, margin),
                      .y = sceneAxis("y", run->y, margin)};
    for (const dynamics::RigidBody& body : run->bodies) {
        if (!body.moves()) {
            drawBody(body, {body.centre, body.angle}, {.colour = Colour::Muted}, plot.shapes);
        }
    }
    for (const dynamics::String& string : run->scene.strings) {
        plot.shapes.push_back({.kind = Shape::Kind::Dots,
                               .points = {pointOf(string.pivot)},
                               .style = {.colour = Colour::Muted}});
    }
    for (const std::size_t i : run->featured) {
        const dynamics::BodyTrack& track = run->truth.tracks[i];
        plot.paths.push_back({Text::verbatim(run->nameOf(track.body)),
                              {.t = run->truth.t, .axes = {track.x, track.y}},
                              {.colour = run->colourOf(i), .weight = 0.6}});
    }
    plot.animation = [run](double t) {
        std::vector<Shape> shapes;
        drawMovingBodies(*run, t, shapes);
        drawForces(*run, t, shapes);
        drawImpulses(*run, t, shapes);
        return shapes;
    };
    return {.id = "scene",
            .title = tr("Scene, with impulses and forces"),
            .panel = layout::Figure::Panel::Scene,
            .content = std::move(plot)};
}

}  // namespace tactus::app
