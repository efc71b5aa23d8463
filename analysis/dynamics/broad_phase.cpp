#include "analysis/dynamics/broad_phase.h"

#include <algorithm>
#include <numeric>

#include "analysis/core/error.h"

namespace tactus::dynamics {
namespace {

/// The spare room in a box, as a share of the body's inner radius.
constexpr double spareShare = 0.3;
/// A pile has about five pairs a body. Far more means that bodies lie inside one another.
constexpr std::size_t mostPairs = 250'000;

}  // namespace

BroadPhase::Box BroadPhase::boxAround(const RigidBody& body, double margin) {
    Box box{body.centre, body.centre};
    for (const Vec2 corner : body.corners) {
        box.low = {std::min(box.low.x, corner.x), std::min(box.low.y, corner.y)};
        box.high = {std::max(box.high.x, corner.x), std::max(box.high.y, corner.y)};
    }
    const double room = margin + (body.isCircle() ? body.outerRadius : 0);
    return {box.low - Vec2{room, room}, box.high + Vec2{room, room}};
}

bool BroadPhase::update(const std::vector<RigidBody>& bodies, const std::vector<double>& reach) {
    bool holds = boxes_.size() == reach.size();
    for (std::size_t i = 0; holds && i < reach.size(); ++i) {
        const Box needed = boxAround(bodies[i], reach[i]);
        holds = boxes_[i].low.x <= needed.low.x && boxes_[i].low.y <= needed.low.y &&
                boxes_[i].high.x >= needed.high.x && boxes_[i].high.y >= needed.high.y;
    }
    if (holds) {
        return false;
    }
    boxes_.resize(reach.size());
    for (std::size_t i = 0; i < reach.size(); ++i) {
        const double spare = bodies[i].moves() ? spareShare * bodies[i].innerRadius : 0;
        boxes_[i] = boxAround(bodies[i], reach[i] + spare);
    }
    sweep(bodies);
    return true;
}

void BroadPhase::sweep(const std::vector<RigidBody>& bodies) {
    std::vector<std::size_t> order(boxes_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t body) { return boxes_[body].low.x; });
    pairs_.clear();
    for (auto left = order.begin(); left != order.end(); ++left) {
        const Box& box = boxes_[*left];
        for (auto right = left + 1; right != order.end() && boxes_[*right].low.x <= box.high.x;
             ++right) {
            if (boxes_[*right].low.y > box.high.y || boxes_[*right].high.y < box.low.y) {
                continue;
            }
            const auto [a, b] = std::minmax(*left, *right);
            if (bodies[b].moves()) {
                pairs_.emplace_back(a, b);
            } else if (bodies[a].moves()) {
                pairs_.emplace_back(b, a);
            }
        }
        if (pairs_.size() > mostPairs) {
            throw InputError(tr("More than %1 pairs of bodies can meet within one step. Move the "
                                "bodies apart, or shorten the time step.")
                                 .arg(mostPairs));
        }
    }
}

}  // namespace tactus::dynamics
