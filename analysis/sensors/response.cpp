#include "analysis/sensors/response.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/core/statistics.h"

namespace tactus::sensors {
namespace {

/// The share of its reading that a sensor keeps for one more sample.
double keptShare(double tau) {
    return tau > 0 ? std::exp(-1 / tau) : 0;
}

/// Takes out the slope that holds for most of the time, which a step does not change.
std::vector<double> withoutDrift(std::vector<double> levels) {
    const std::size_t apart = levels.size() / 16;
    std::vector<double> rises(levels.size() - apart);
    std::transform(levels.begin() + apart, levels.end(), levels.begin(), rises.begin(),
                   std::minus());
    const double slope = median(std::move(rises)) / static_cast<double>(apart);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        levels[i] -= slope * static_cast<double>(i);
    }
    return levels;
}

bool readsSteps(const Series& readings) {
    // Enough blocks to follow a step, and few enough to average the noise away.
    constexpr std::size_t blocks = 256;
    constexpr std::size_t endBlocks = 4;
    const std::vector<double> levels =
        withoutDrift(blockMeans(readings, std::max<std::size_t>(1, readings.size() / blocks)));
    const auto [lowest, highest] = std::ranges::minmax(levels);
    const double range = highest - lowest;
    const double change = (std::accumulate(levels.end() - endBlocks, levels.end(), 0.0) -
                           std::accumulate(levels.begin(), levels.begin() + endBlocks, 0.0)) /
                          endBlocks;
    // A step up and a step down: a quarter of the time is spent near each extreme.
    const auto dwellsAt = [&](double extreme) {
        const auto isNear = [&](double level) { return std::abs(level - extreme) < range / 8; };
        return 4 * std::ranges::count_if(levels, isNear) > std::ssize(levels);
    };
    const auto [lowestRead, highestRead] = std::ranges::minmax(readings);
    // Under a brief pulse, the levels hold nothing but a slow drift.
    const bool levelsMatter = range > (highestRead - lowestRead) / 4;
    return levelsMatter &&
           (std::abs(change) > range / 2 || (dwellsAt(lowest) && dwellsAt(highest)));
}

}  // namespace

std::array<double, 3> Response::inverse() const {
    const double lag = meanLag();
    if (integrates) {
        return {1 + lag, -1 - (2 * lag), lag};
    }
    return {1 + lag, -lag, 0};
}

double Response::meanLag() const {
    return tau > 0 ? 1 / std::expm1(1 / tau) : 0;
}

std::vector<double> respond(std::vector<double> drive, const Response& response) {
    if (response.integrates) {
        std::partial_sum(drive.begin(), drive.end(), drive.begin());
    }
    const double kept = keptShare(response.tau);
    double reading = 0;
    for (double& value : drive) {
        reading = (kept * reading) + ((1 - kept) * value);
        value = reading;
    }
    return drive;
}

std::vector<double> driveOf(std::span<const double> readings, const Response& response) {
    const auto [now, before, earlier] = response.inverse();
    std::vector<double> drive(readings.size() - responseMemory);
    for (std::size_t i = 0; i < drive.size(); ++i) {
        drive[i] = (now * readings[i + 2]) + (before * readings[i + 1]) + (earlier * readings[i]);
    }
    return drive;
}

std::vector<double> blockMeans(std::span<const double> values, std::size_t length) {
    std::vector<double> means(values.size() / length);
    for (std::size_t block = 0; block < means.size(); ++block) {
        const auto part = values.subspan(block * length, length);
        means[block] = std::reduce(part.begin(), part.end()) / static_cast<double>(length);
    }
    return means;
}

std::vector<double> positionsOf(const std::vector<Sensor>& sensors) {
    std::vector<double> positions(sensors.size());
    std::ranges::transform(sensors, positions.begin(), &Sensor::position);
    return positions;
}

bool readSteps(const std::vector<Sensor>& sensors) {
    return 2 * std::ranges::count_if(sensors, readsSteps, &Sensor::readings) > std::ssize(sensors);
}

}  // namespace tactus::sensors
