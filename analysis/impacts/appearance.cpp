#include "analysis/impacts/appearance.h"

#include <algorithm>
#include <cmath>

#include "analysis/impacts/jitter.h"
#include "analysis/impacts/rows.h"
#include "analysis/impacts/shapes.h"

namespace tactus::impacts {

std::optional<Kink> appearanceAt(const TrackScan& scan, double t) {
    // In steps: how long it must have been unseen, and how soon it must show.
    constexpr double unseenSteps = 8;
    constexpr double promptSteps = 2.5;
    constexpr std::size_t fittedSamples = 3;  // it may meet something else soon
    if (scan.condition != TrackScan::Condition::Usable) {
        return std::nullopt;
    }
    const Track& track = scan.track;
    const auto seenDuring = [&](double from, double to) {
        const Rows rows = rowsDuring(track.t, {t + (from * scan.step), t + (to * scan.step)});
        return spreadRows(track, rows, rows.size());
    };
    std::vector<std::size_t> rows = seenDuring(-unseenSteps, unseenSteps);
    if (rows.size() < fittedSamples || track.t[rows.front()] < t - scan.step ||
        track.t[rows.front()] > t + (promptSteps * scan.step) ||
        track.t[rows.front()] == track.t.front()) {
        return std::nullopt;
    }
    rows.resize(fittedSamples);
    const std::vector<TimedPoint> points = pointsOf(track, rows);
    const double duration = points.back().t - points.front().t;
    const Vector3 velocity = (points.back().position - points.front().position) / duration;
    const Vector3 position = points.front().position + velocity * (t - points.front().t);
    // What the line leaves out is as large as what the middle sample shows of a force.
    const double variance = (2 * std::pow(scan.noise / duration, 2)) +
                            std::pow(fitSteadyMotion(points).acceleration.norm() * duration / 2, 2);
    Kink kink{.t = t,
              .position = position,
              .before = {.position = position, .rows = {rows.front(), rows.front()}},
              .after = {.position = position,
                        .velocity = velocity,
                        .rows = {rows.front(), rows.back() + 1}},
              .covariance = Kink::VelocityCovariance::Zero()};
    kink.covariance.diagonal().segment(3, std::ssize(track.axes)).setConstant(variance);
    return kink;
}

}  // namespace tactus::impacts
