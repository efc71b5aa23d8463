#include "analysis/contacts/holds.h"

#include <Eigen/Geometry>
#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "analysis/contacts/signals.h"
#include "analysis/contacts/timelines.h"

namespace tactus::contacts {
namespace {

/// m/s. A wrist rolls round a rung, and a foot on it, more slowly.
constexpr Hysteresis holdSpeeds{0.1, 0.35};
/// s. A limb that stays put for less is turning round.
constexpr double shortestUnseenHold = 0.3;

/// The points that may rest on something: a wrist and knuckles, or a whole sole.
std::vector<Track> pointsOf(const Effector& effector, const Take& take) {
    std::vector<Track> points;
    if (effector.part == Effector::Part::Foot) {
        for (const SolePoint& sole : take.soles[indexOf(effector.side)]) {
            points.push_back(sole.track);
        }
    } else if (effector.isIn(take)) {
        points.push_back(take[effector.joint()]);
        if (const Track& tip = take.handTips[indexOf(effector.side)]; !tip.t.empty()) {
            points.push_back(tip);
        }
    }
    return points;
}

/// m: the diagonal of the box round a point's path.
double wanderOf(const Track& point, Rows rows) {
    Eigen::AlignedBox3d box;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        if (point.isSeen(row)) {
            box.extend(positionAt(point, row));
        }
    }
    return box.isEmpty() ? missing : box.diagonal().norm();
}

/// Of the slowest point, over a tenth of a second; missing while the effector has another contact.
std::vector<double> freeSpeedOf(const Effector& effector, const std::vector<Track>& points,
                                const std::vector<Span>& spans, double step) {
    const Series& t = points.front().t;
    const auto half = static_cast<std::size_t>(std::clamp(0.05 / step, 1.0, 100.0));
    std::vector<double> speed(t.size(), missing);
    for (const Track& point : points) {
        for (std::size_t row = 0; row < t.size(); ++row) {
            const std::size_t before = row - std::min(row, half);
            const std::size_t after = std::min(row + half, t.size() - 1);
            const double moved = (positionAt(point, after) - positionAt(point, before)).norm();
            speed[row] = std::fmin(speed[row], moved / (t[after] - t[before]));
        }
    }
    const std::string name = effector.name();
    for (const Span& span : spans) {
        if (span.pairing.effector == name) {
            const Rows rows = rowsWithin(t, {span.t0, span.t1});
            std::fill_n(speed.begin() + rows.begin, rows.size(), missing);
        }
    }
    return speed;
}

std::vector<Rows> stillRuns(const std::vector<double>& speed) {
    auto runs =
        runsWhere({0, speed.size()}, [&](std::size_t row) { return speed[row] < holdSpeeds.off; });
    for (Rows& run : runs) {
        while (!run.empty() && speed[run.begin] > holdSpeeds.on) {
            ++run.begin;
        }
        while (!run.empty() && speed[run.last()] > holdSpeeds.on) {
            --run.end;
        }
    }
    std::erase_if(runs, [](Rows run) { return run.empty(); });
    return runs;
}

/// A limb that merely hangs from a still body wanders as much as the hips do.
bool isAnchored(const std::vector<Track>& points, Rows rows, const Take& take) {
    const double body = wanderOf(take[Joint::Hips], rows);
    return std::ranges::any_of(
        points, [&](const Track& point) { return 1.5 * wanderOf(point, rows) < body; });
}

}  // namespace

std::vector<Span> findHolds(const Take& take, const std::vector<Span>& spans, double step,
                            const Progress& progress) {
    std::vector<Range> unexplained;
    for (const WeightInterval& interval : weightOf(spans, {take.t.front(), take.t.back()})) {
        if (interval.bearers.empty() && interval.time.length() > longestFlight) {
            unexplained.push_back(interval.time);
        }
    }
    std::vector<Span> holds;
    if (unexplained.empty() || !take.has(Joint::Hips)) {
        return holds;
    }
    for (const auto part : {Effector::Part::Hand, Effector::Part::Foot}) {
        for (const Side side : sides) {
            const Effector effector{part, side};
            const std::vector<Track> points = pointsOf(effector, take);
            if (points.empty()) {
                continue;
            }
            for (const Rows& run : stillRuns(freeSpeedOf(effector, points, spans, step))) {
                const Range time = run.timeOn(take.t);
                const auto next = std::ranges::upper_bound(unexplained, time.from, {}, &Range::to);
                if (time.length() >= shortestUnseenHold && next != unexplained.end() &&
                    next->from < time.to && isAnchored(points, run, take)) {
                    constexpr double sigma =
                        0.05;  // s: half of the window that speeds are read over
                    holds.push_back({.pairing = {effector.name(), Surface::Hold},
                                     .t0 = time.from,
                                     .t1 = time.to,
                                     .t0Sigma = run.begin > 0 ? sigma : missing,
                                     .t1Sigma = run.end < take.size() ? sigma : missing});
                }
            }
            progress.check();
        }
    }
    return holds;
}

}  // namespace tactus::contacts
