#include "analysis/contacts/floor.h"

#include <algorithm>
#include <numeric>

#include "analysis/contacts/belt.h"
#include "analysis/core/statistics.h"

namespace tactus::contacts {
namespace {

// Lengths are metres at referenceStature.
/// A heel or toe marker rises this far as the foot rolls over it.
constexpr double soleReach = 0.03;
/// An ankle rises this far before the unseen toe leaves the floor.
constexpr double ankleReach = 0.09;
/// No point of a foot rests higher, even in high heels.
constexpr double highestRestingLevel = 0.22;
/// s that a point must stay still for its height to be taken as the floor's.
constexpr double shortestRest = 0.08;
/// s. A long rest is measured in pieces, which follow the drift of a capture.
constexpr double restPiece = 0.3;

/// A step is seen in the vertical first, so that counts twice.
double steppingSpeedOf(const Eigen::Vector3f& velocity) {
    return Eigen::Vector3f(velocity.x(), 2 * velocity.y(), velocity.z()).norm();
}

/// Skin and shoes move more under a faster body.
bool isStillAt(const Motion& point, const Series& pace, std::size_t row) {
    constexpr double stillSpeed = 0.1;  // m/s
    return steppingSpeedOf(point.velocity[row]) < stillSpeed + 0.1 * pace[row];
}

/// The height at which a point usually rests: the lowest cluster of its still frames.
double restingLevelOf(const Motion& point, const Series& pace, double scale) {
    std::vector<double> all;
    std::vector<double> still;
    for (std::size_t row = 0; row < pace.size(); row += surveyStride(pace.size())) {
        if (point.height[row] < highestRestingLevel * scale) {
            all.push_back(point.height[row]);
            if (isStillAt(point, pace, row)) {
                still.push_back(point.height[row]);
            }
        }
    }
    constexpr double lowShare = 0.1;
    const double lowest = quantile(all, lowShare);
    // A point that is only still well above its lowest never rests.
    std::erase_if(still, [&](double height) { return height > lowest + soleReach * scale; });
    if (still.size() < 3) {
        return all.empty() ? 0 : lowest;
    }
    return median(std::move(still));
}

/// Turns a point's heights into heights above its own resting level. That level is measured anew
/// wherever the point rests, since no captured floor is flat to a few millimetres.
void subtractRestingLevel(Motion& point, const Probes& probes, double reach) {
    const double usual = restingLevelOf(point, probes.pace, probes.scale());
    const auto rests = [&](std::size_t row) {
        return std::abs(point.height[row] - usual) < reach && isStillAt(point, probes.pace, row);
    };
    std::vector<std::pair<std::size_t, double>> levels;
    for (const Rows& rest : runsWhere({0, probes.t.size()}, rests)) {
        const double duration = rest.timeOn(probes.t).length();
        if (duration < shortestRest) {
            continue;
        }
        const auto pieces =
            std::min(static_cast<std::size_t>(duration / restPiece) + 1, rest.size());
        for (std::size_t piece = 0; piece < pieces; ++piece) {
            const std::size_t begin = rest.begin + piece * rest.size() / pieces;
            const std::size_t end = rest.begin + (piece + 1) * rest.size() / pieces;
            const double level = median({point.height.begin() + begin, point.height.begin() + end});
            levels.emplace_back(piece == 0 ? begin : (begin + end) / 2, level);
            if (end == rest.end) {
                levels.emplace_back(end, level);
            }
        }
    }
    levels.emplace_back(probes.t.size(), levels.empty() ? usual : levels.back().second);

    std::pair<std::size_t, double> before{0, levels.front().second};
    for (const auto& after : levels) {
        for (std::size_t row = before.first; row < after.first; ++row) {
            const double share = static_cast<double>(row - before.first) /
                                 static_cast<double>(after.first - before.first);
            point.height[row] -= static_cast<float>(std::lerp(before.second, after.second, share));
        }
        before = after;
    }
}

void subtractBelt(Motion& point, const Belt& belt) {
    for (std::size_t row = 0; row < point.velocity.size(); ++row) {
        point.velocity[row] -= belt.velocity[row];
    }
}

/// The lowest of the points, and the slowest of those that may be on the floor.
Probe floorProbe(const Effector& effector, std::span<const Motion> points, const Series& t,
                 double reach) {
    std::vector<double> distance(t.size(), missing);
    std::vector<double> speed(t.size(), missing);
    std::vector<double> slideX(t.size());
    std::vector<double> slideZ(t.size());
    for (std::size_t row = 0; row < t.size(); ++row) {
        for (const Motion& point : points) {
            distance[row] = std::fmin(distance[row], point.height[row]);
        }
        Eigen::Vector3f sliding = Eigen::Vector3f::Zero();
        for (const Motion& point : points) {
            const double own = steppingSpeedOf(point.velocity[row]);
            const bool isLow = point.height[row] <= std::max(reach, distance[row]);
            if (isLow && !std::isnan(own) && !(own >= speed[row])) {
                speed[row] = own;
                sliding = point.velocity[row];
            }
        }
        if (row > 0) {
            slideX[row] = slideX[row - 1] + sliding.x() * (t[row] - t[row - 1]);
            slideZ[row] = slideZ[row - 1] + sliding.z() * (t[row] - t[row - 1]);
        }
    }
    return {.pairing = {effector.name(), Surface::Floor},
            .distance = std::move(distance),
            .speed = std::move(speed),
            .footing = Footing{std::move(slideX), std::move(slideZ), reach}};
}

Probe footProbe(Side side, const std::vector<SolePoint>& soles, std::span<Motion> points,
                const Probes& probes, const Progress& progress) {
    const auto pointAt = [&](SolePoint::Part part) -> const Motion* {
        const auto found = std::ranges::find(soles, part, &SolePoint::part);
        return found == soles.end() ? nullptr : &points[found - soles.begin()];
    };
    const Motion* heel = pointAt(SolePoint::Part::Heel);
    const Motion* toe = pointAt(SolePoint::Part::Toe);
    toe = toe != nullptr ? toe : pointAt(SolePoint::Part::Midfoot);
    const double reach = (toe != nullptr ? soleReach : ankleReach) * probes.scale();
    for (Motion& point : points) {
        subtractRestingLevel(point, probes, reach);
        progress.check();
    }

    Probe probe = floorProbe({Effector::Part::Foot, side}, points, probes.t, reach);
    if (heel != nullptr && toe != nullptr) {
        std::vector<double> sinking(probes.t.size());
        for (std::size_t row = 0; row < sinking.size(); ++row) {
            sinking[row] = -(heel->velocity[row].y() + toe->velocity[row].y()) / 2;
        }
        probe.footing->heelHeight = std::vector<double>(heel->height.begin(), heel->height.end());
        probe.footing->sinkingSpeed = std::move(sinking);
    }
    return probe;
}

void addProbesOfOtherParts(Probes& probes, const Take& take, const Belt& belt,
                           const Progress& progress) {
    using enum Effector::Part;
    for (const Effector effector :
         {Effector{Hand, Side::Left}, Effector{Hand, Side::Right}, Effector{Knee, Side::Left},
          Effector{Knee, Side::Right}, Effector{Hips}}) {
        const double low = restingHeightOf(effector.part) * probes.scale();
        if (effector.isIn(take) && std::ranges::any_of(take[effector.joint()].axes[1],
                                                       [&](double y) { return y < low; })) {
            Motion motion = motionOf(take[effector.joint()], probes.step, progress);
            subtractBelt(motion, belt);
            probes.all.push_back(floorProbe(effector, {&motion, 1}, probes.t, 0));
        }
    }
}

}  // namespace

double restingHeightOf(Effector::Part part) {
    return part == Effector::Part::Hips ? 0.2 : part == Effector::Part::Knee ? 0.1 : 0.07;
}

void addFloorProbes(Probes& probes, const Take& take, const Progress& progress) {
    const auto& [left, right] = take.soles;
    std::vector<Motion> points(left.size() + right.size());
    parallelFor(points.size(), progress.part(0, 0.5), [&](std::size_t index) {
        const SolePoint& sole = index < left.size() ? left[index] : right[index - left.size()];
        points[index] = motionOf(sole.track, probes.step, progress);
    });
    const Motion hips =
        take.has(Joint::Hips) ? motionOf(take[Joint::Hips], probes.step, progress) : Motion();
    const Belt belt = beltUnder(points, hips, probes.t, probes.step, progress);
    probes.pace = belt.pace;
    probes.beltVelocity = belt.typicalVelocity;
    for (Motion& point : points) {
        subtractBelt(point, belt);
    }
    progress.report(0.7);

    if (!left.empty()) {
        probes.all.push_back(
            footProbe(Side::Left, left, std::span(points).first(left.size()), probes, progress));
    }
    if (!right.empty()) {
        probes.all.push_back(
            footProbe(Side::Right, right, std::span(points).last(right.size()), probes, progress));
    }
    addProbesOfOtherParts(probes, take, belt, progress);
}

}  // namespace tactus::contacts
