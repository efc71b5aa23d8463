#include "analysis/sensors/relaxation.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/statistics.h"
#include "analysis/sensors/traces.h"

namespace tactus::sensors {
namespace {

/// Values of the traces after the steepest point by which the pulse itself is mostly over.
constexpr double pulseValues = 2;
/// A rise is used once it is this many standard deviations, and the next is this much smaller.
constexpr double clearRise = 10;
constexpr double clearDecay = 0.5;

double readoutNoiseOf(std::span<const double> readings) {
    constexpr std::size_t enough = 2048;
    std::vector<double> changes;
    for (std::size_t i = 1; i < std::min(enough, readings.size()); ++i) {
        changes.push_back(readings[i] - readings[i - 1]);
    }
    return robustSpread(std::move(changes)).sigma / std::sqrt(2);
}

/// On an exponential, the rise from one block's mean to the next falls by exp(-length / tau).
double tauOfTail(std::span<const double> tail, std::size_t shortest) {
    const double noise = readoutNoiseOf(tail);
    double tau = 0;
    for (std::size_t length = shortest; 3 * length <= tail.size(); length += (length + 1) / 2) {
        const std::vector<double> means = blockMeans(tail.first(3 * length), length);
        const double rise = means[1] - means[0];
        const double decay = (means[2] - means[1]) / rise;
        if (std::abs(rise) > clearRise * noise * std::sqrt(2 / static_cast<double>(length)) &&
            decay < 1) {
            tau = decay > 0 ? -static_cast<double>(length) / std::log(decay) : 0;
            if (decay < clearDecay) {
                break;
            }
        }
    }
    return std::min(tau, static_cast<double>(tail.size()));
}

}  // namespace

void guessRelaxation(std::vector<Sensor>& sensors, const Progress& progress) {
    Traces slopes = std::move(tracesToSearch(sensors, progress).front());
    levelTraces(slopes, progress);
    for (std::size_t i = 0; i < sensors.size(); ++i) {
        progress.check();
        const std::vector<float>& slope = slopes.sensors[i].values;
        const auto steepest =
            std::ranges::max_element(slope, {}, [](float value) { return std::abs(value); });
        const std::span<const double> readings = sensors[i].readings;
        const auto first = static_cast<std::size_t>(
            slopes.sampleAt(static_cast<double>(steepest - slope.begin()) + pulseValues));
        sensors[i].response.tau =
            tauOfTail(readings.subspan(std::min(first, readings.size())), slopes.stride);
    }
}

}  // namespace tactus::sensors
