#include "analysis/contacts/style.h"

#include <algorithm>

namespace tactus::contacts {
namespace {

Series styleClock(const Series& t) {
    constexpr double roundingSlack = 1e-3;  // frames: files round their times
    std::vector<double> times(
        static_cast<std::size_t>((t.back() - t.front()) * styleRate + roundingSlack) + 1);
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        times[frame] = t.front() + static_cast<double>(frame) / styleRate;
    }
    return times;
}

/// Straight lines between samples. A gap stays a gap.
Series resampled(const Series& t, const Series& values, const Series& times) {
    constexpr double onSample = 1e-3;  // of a step
    std::vector<double> result(times.size(), values.front());
    std::size_t row = 0;
    for (std::size_t frame = 0; frame < times.size() && t.size() > 1; ++frame) {
        while (row + 2 < t.size() && t[row + 1] <= times[frame]) {
            ++row;
        }
        const double share = (times[frame] - t[row]) / (t[row + 1] - t[row]);
        result[frame] = share < onSample       ? values[row]
                        : share > 1 - onSample ? values[row + 1]
                                               : std::lerp(values[row], values[row + 1], share);
    }
    return result;
}

Series reachAlong(const Style& style, const std::vector<Joint>& chain) {
    const auto isLacking = [&](Joint joint) { return style.joints[indexOf(joint)].t.empty(); };
    if (std::ranges::any_of(chain, isLacking)) {
        return {};
    }
    std::vector<double> reach(style.t.size());
    for (std::size_t row = 0; row < reach.size(); ++row) {
        const auto at = [&](Joint joint) { return positionAt(style.joints[indexOf(joint)], row); };
        double length = 0;
        for (std::size_t link = 1; link < chain.size(); ++link) {
            length += (at(chain[link]) - at(chain[link - 1])).norm();
        }
        reach[row] = (at(chain.back()) - at(chain.front())).norm() / length;
    }
    return reach;
}

Series reachOfLimb(const Style& style, const Limb& limb) {
    return reachAlong(style, {limb.root, limb.middle, limb.end});
}

}  // namespace

Style styleOf(const Take& take, const Progress& progress) {
    Style style{.t = styleClock(take.t), .stature = take.statureM};
    parallelFor(jointCount, progress, [&](std::size_t index) {
        if (take.has(allJoints[index])) {
            style.joints[index] = {.name = std::string(jointNames[index]), .t = style.t};
            for (const Series& axis : take.joints[index].axes) {
                style.joints[index].axes.push_back(resampled(take.t, axis, style.t));
            }
        }
    });
    for (const Side side : sides) {
        style.reachFrac[indexOf(side)] = reachOfLimb(style, armOf(side));
        style.legReachFrac[indexOf(side)] = reachOfLimb(style, legOf(side));
        progress.check();
    }
    style.trunkReachFrac = reachAlong(style, {Joint::Hips, Joint::Chest, Joint::Neck, Joint::Head});
    return style;
}

Take takeOf(const Style& style, const Placement& placement) {
    Take take{.t = style.t, .joints = style.joints, .statureM = style.stature};
    take.placement = placement;
    for (const Side side : sides) {
        if (take.has(legOf(side).end)) {
            take.soles[indexOf(side)] = {{SolePoint::Part::Ankle, take[legOf(side).end]}};
        }
    }
    return take;
}

}  // namespace tactus::contacts
