#include "analysis/sensors/voting.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace tactus::sensors {
namespace {

constexpr Range publishedSpeeds{0.5, 8};
/// A sensor is active above this share of its pulse's height.
constexpr float activeShare = 0.3F;
/// Enough for a plot of the votes.
constexpr std::size_t cellsKept = 500;
constexpr std::size_t stepsBetweenChecks = 256;

/// The published range of speeds, moved by factors of 4 if the pulse lies well outside it.
Range ladderSpeeds(double roughSpeed, const ArraySettings& settings) {
    const double ratio = publishedSpeeds.to / publishedSpeeds.from;
    const double middle = publishedSpeeds.from * std::sqrt(ratio);
    const double fours = std::log(roughSpeed / middle) / std::log(4);
    const double factor =
        std::isfinite(fours) && std::abs(fours) > 1.25 ? std::pow(4, std::round(fours)) : 1;
    Range speeds{settings.minSpeed.value_or(publishedSpeeds.from * factor),
                 settings.maxSpeed.value_or(publishedSpeeds.to * factor)};
    if (speeds.from >= speeds.to) {
        speeds = settings.minSpeed ? Range{speeds.from, speeds.from * ratio}
                                   : Range{speeds.to / ratio, speeds.to};
    }
    return speeds;
}

Ballot holdBallot(const std::vector<Sensor>& sensors, Range speeds, double shortest,
                  std::size_t steps, double step,
                  const std::function<float(std::size_t sensor, std::size_t step)>& activityAt,
                  const ArraySettings& settings, const Progress& progress) {
    const std::vector<double> positions = positionsOf(sensors);
    std::vector<double> delays = delayLadder(positions, speeds, settings.delays);
    const double rung = std::log(delays[1] / delays[0]);
    // Longer delays than the whole stretch cannot fire.
    std::ranges::for_each(delays, [&](double& delay) {
        delay = std::clamp(delay, shortest, step * static_cast<double>(steps));
    });

    CoincidenceDetector detector(positions, delays, step);
    std::vector<float> activity(sensors.size());
    for (std::size_t now = 0; now < steps; ++now) {
        if (now % stepsBetweenChecks == 0) {
            progress.check();
        }
        for (std::size_t sensor = 0; sensor < sensors.size(); ++sensor) {
            activity[sensor] = activityAt(sensor, now);
        }
        detector.step(activity);
    }
    Ballot ballot{.vote = detector.classify(settings.voters),
                  .cells = detector.cells(std::max(cellsKept, settings.voters)),
                  .speeds = speeds};
    // An error that is even over one rung has this standard deviation.
    ballot.sigma = std::hypot(ballot.vote.spread, ballot.vote.velocity * rung / std::sqrt(12));
    for (Cell& cell : ballot.cells) {
        cell.i = sensors[cell.i].column;
        cell.j = sensors[cell.j].column;
    }
    return ballot;
}

}  // namespace

Ballot voteOnCrossing(const std::vector<Sensor>& sensors, const Traces& traces,
                      const Crossing& crossing, double step, const ArraySettings& settings,
                      const Progress& progress) {
    const auto stride = static_cast<double>(traces.stride);
    const Range span = crossing.span();
    const auto activityAt = [&](std::size_t sensor, std::size_t now) {
        const Pick& pick = crossing.picks[sensor];
        const Trace& trace = traces.sensors[sensor];
        const double index = span.from + (static_cast<double>(now) / stride);
        if (!pick.clear.contains(index) || std::abs(pick.amplitude) < 2 * trace.noise) {
            return 0.0F;
        }
        const auto share = static_cast<float>(valueAt(trace.values, index) / pick.amplitude);
        return std::max(0.0F, share - activeShare);
    };
    const double roughSpeed =
        lengthOf(positionsOf(sensors)) / std::abs(crossing.moveout * stride * step);
    // Where pulses overlap at neighbouring sensors, any short delay would fire.
    const double shortest =
        std::min(crossing.halfLength, std::abs(crossing.moveout) / 3) * stride * step;
    return holdBallot(sensors, ladderSpeeds(roughSpeed, settings), shortest,
                      static_cast<std::size_t>(span.length() * stride) + 1, step, activityAt,
                      settings, progress);
}

Ballot voteOnReadings(const std::vector<Sensor>& sensors, double step,
                      const ArraySettings& settings, const Progress& progress) {
    // On a plateau every sensor is active at every step, so a long one is thinned.
    constexpr std::size_t mostSteps = 4096;
    const std::size_t rows = sensors.front().readings.size();
    const std::size_t thinning = (rows / mostSteps) + 1;
    const auto activityAt = [&](std::size_t sensor, std::size_t now) {
        const Series& readings = sensors[sensor].readings;
        return static_cast<float>(std::abs(readings[now * thinning] - readings.front()));
    };
    return holdBallot(sensors, ladderSpeeds(missing, settings), 0, rows / thinning,
                      step * static_cast<double>(thinning), activityAt, settings, progress);
}

}  // namespace tactus::sensors
