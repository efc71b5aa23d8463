#include "app/analyses/spans/contact_shapes.h"

#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "app/analyses/spans/wording.h"
#include "app/analyses/take/stick_figure.h"

namespace tactus::app {
namespace {

using layout::Shape;

Shape rodShape(const contacts::Rod& rod, Range along, const Text& name) {
    return {.points = {pointOf(rod.base + along.from * rod.axis),
                       pointOf(rod.base + along.to * rod.axis)},
            .style = {.colour = layout::Colour::Muted, .weight = 3},
            .name = name};
}

/// A foot is lit at its lowest point, which is the one on the floor.
Vector3 litPointOf(const contacts::Effector& effector, const contacts::Take& take, std::size_t row,
                   const contacts::Rod* rod) {
    Vector3 point = effector.at(take, row, rod);
    if (effector.part == contacts::Effector::Part::Foot) {
        for (const contacts::SolePoint& sole : take.soles[indexOf(effector.side)]) {
            if (sole.track.isSeen(row) && !(point.y() <= sole.track.axes[1][row])) {
                point = positionAt(sole.track, row);
            }
        }
    }
    return point;
}

}  // namespace

std::vector<Shape> propShapes(const contacts::Script& script) {
    std::vector<Shape> shapes;
    if (script.props.pole) {
        double top = 1.5 * script.stature;
        for (const contacts::TimedRodPoint& hips : script.hips) {
            top = std::max(top, hips.place.along + 0.7 * script.stature);
        }
        shapes.push_back(rodShape(*script.props.pole, {0, top}, tr("Pole")));
    }
    if (script.props.bar) {
        shapes.push_back(rodShape(*script.props.bar, script.props.bar->extent, tr("Bar")));
    }
    return shapes;
}

std::vector<Shape> litContacts(const contacts::Take& take, const contacts::Script& script,
                               double t) {
    std::vector<Shape> shapes;
    const std::size_t row = frameAt(take, t);
    for (const contacts::Span& span : script.spans) {
        if (!span.covers(take.t[row])) {
            continue;
        }
        const auto effector = contacts::Effector::named(span.pairing.effector);
        if (!effector || !effector->isIn(take)) {
            continue;
        }
        const Vector3 point = litPointOf(*effector, take, row, script.rodOf(span.pairing.surface));
        if (point.allFinite()) {
            Shape& mark = shapes.emplace_back(Shape{.kind = Shape::Kind::Dots,
                                                    .points = {pointOf(point)},
                                                    .style = lookOf(span.type),
                                                    .label = labelOf(span.type)});
            mark.style.weight = 2.2;
        }
    }
    return shapes;
}

}  // namespace tactus::app
