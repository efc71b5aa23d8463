#include "app/analyses/take/stick_figure.h"

#include <algorithm>
#include <cmath>

namespace tactus::app {
namespace {

using contacts::Joint;
using contacts::Take;
using layout::Shape;

constexpr layout::Point lineBreak{.x = missing};

bool isSeenAt(const Take& take, Joint joint, std::size_t row) {
    return take.has(joint) && take[joint].isSeen(row);
}

/// A line through those of the joints that are seen.
void addChain(Shape& shape, const Take& take, std::size_t row, const std::vector<Joint>& joints) {
    for (const Joint joint : joints) {
        if (isSeenAt(take, joint, row)) {
            shape.points.push_back(pointOf(take.at(joint, row)));
        }
    }
}

Shape sideOfFigure(const Take& take, std::size_t row, contacts::Side side) {
    const bool left = side == contacts::Side::Left;
    Shape shape{.style = {.colour = left ? layout::Colour::Blue : layout::Colour::Orange,
                          .dash = left ? layout::Dash::Solid : layout::Dash::Dashed,
                          .weight = 2},
                .name = left ? tr("Left") : tr("Right")};
    const contacts::Limb arm = armOf(side);
    const contacts::Limb leg = legOf(side);
    addChain(shape, take, row, {Joint::Chest, arm.root, arm.middle, arm.end});
    if (const Track& tip = take.handTips[indexOf(side)]; !tip.t.empty()) {
        shape.points.push_back(pointOf(positionAt(tip, row)));
    }
    shape.points.push_back(lineBreak);
    addChain(shape, take, row, {Joint::Hips, leg.root, leg.middle, leg.end});
    for (const contacts::SolePoint& point : take.soles[indexOf(side)]) {
        if (point.track.isSeen(row)) {
            shape.points.push_back(pointOf(positionAt(point.track, row)));
        }
    }
    return shape;
}

/// Squares of about half a metre on the floor under a point. They stay put as the point moves.
Shape floorGrid(const layout::Point& centre, double statureM) {
    const double cell = std::exp2(std::round(std::log2(statureM / 3.4)));
    constexpr int cellsEachWay = 3;
    const double x = cell * std::round(centre.x / cell);
    const double z = cell * std::round(centre.z / cell);
    const double reach = cellsEachWay * cell;
    Shape grid{.style = {.colour = layout::Colour::Muted, .weight = 0.5}};
    for (int line = -cellsEachWay; line <= cellsEachWay; ++line) {
        const double along = line * cell;
        grid.points.insert(grid.points.end(), {{x + along, 0, z - reach},
                                               {x + along, 0, z + reach},
                                               lineBreak,
                                               {x - reach, 0, z + along},
                                               {x + reach, 0, z + along},
                                               lineBreak});
    }
    return grid;
}

/// Over the hips or a foot, at a steady height unless the body climbs. Across a gap it waits
/// where the body is seen next, or was last.
layout::Point viewCentre(const Take& take, double t) {
    const Joint foot = take.has(Joint::LeftFoot) ? Joint::LeftFoot : Joint::RightFoot;
    const Track& track = take[take.has(Joint::Hips) ? Joint::Hips : foot];
    const std::size_t now = frameAt(take, t);
    for (std::size_t away = 0; away < take.size(); ++away) {
        for (const std::size_t row : {now + away, now - away}) {
            if (row < take.size() && track.isSeen(row)) {
                const Vector3 position = positionAt(track, row);
                return {position.x(),
                        std::max(0.5 * take.statureM, position.y() - 0.15 * take.statureM),
                        position.z()};
            }
        }
    }
    return {};
}

}  // namespace

std::size_t frameAt(const Take& take, double t) {
    const std::size_t after = std::min<std::size_t>(
        std::ranges::lower_bound(take.t, t) - take.t.begin(), take.size() - 1);
    return after > 0 && t - take.t[after - 1] < take.t[after] - t ? after - 1 : after;
}

std::vector<Shape> stickFigure(const Take& take, double t) {
    const std::size_t row = frameAt(take, t);
    Shape spine{.style = {.colour = layout::Colour::Ink, .weight = 2}};
    addChain(spine, take, row, {Joint::Hips, Joint::Chest, Joint::Neck, Joint::Head});
    Shape head{
        .kind = Shape::Kind::Dots,
        .style = {.colour = layout::Colour::Ink, .marker = layout::Marker::Ring, .weight = 2}};
    addChain(head, take, row, {Joint::Head});
    return {spine, head, sideOfFigure(take, row, contacts::Side::Left),
            sideOfFigure(take, row, contacts::Side::Right)};
}

layout::Plot takeScene(const Take& take) {
    const auto shared = std::make_shared<const Take>(take);
    return {.space = layout::Plot::Space::YUp,
            .animation =
                [shared](double t) {
                    std::vector<Shape> shapes = stickFigure(*shared, t);
                    shapes.insert(shapes.begin(),
                                  floorGrid(viewCentre(*shared, t), shared->statureM));
                    return shapes;
                },
            .follow = [shared](double t) { return viewCentre(*shared, t); },
            .followRadius = 0.7 * take.statureM};
}

layout::Table jointTable(const Take& take) {
    layout::Table table{.id = "joints",
                        .title = tr("Joints"),
                        .columns = {{.id = "joint", .title = tr("Joint")},
                                    {.id = "source", .title = tr("In the file")}}};
    for (const Joint joint : contacts::allJoints) {
        std::string names;
        for (const std::string& name : take.sources[indexOf(joint)]) {
            names += (names.empty() ? "" : " + ") + name;
        }
        table.rows.add({.cells = {std::string(nameOf(joint)),
                                  take.has(joint) ? layout::Cell(names) : tr("not found")}});
    }
    return table;
}

}  // namespace tactus::app
