#include "analysis/sensors/drive.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "analysis/core/error.h"
#include "analysis/sensors/response.h"

namespace tactus::sensors {
namespace {

constexpr double widestPulseSeconds = 0.03;
constexpr double leadInSeconds = 1.5;
/// Time for the slowest of the built-in sensors to settle.
constexpr double settlingSeconds = 4;
constexpr double mostReadings = 5e7;
/// Further from its centre than this many widths, a Gaussian is below a double's precision.
constexpr double gaussianReach = 9;

double gaussianAt(double widths) {
    return std::abs(widths) < gaussianReach ? std::exp(-widths * widths / 2) : 0;
}

std::size_t stepsOf(const Substrate& substrate, const Drive& drive) {
    if (drive.velocities.empty() || std::ranges::count(drive.velocities, 0.0) > 0) {
        throw UsageError(tr("A drive needs a velocity other than 0."));
    }
    double slowest = std::abs(drive.velocities.front());
    for (const double velocity : drive.velocities) {
        slowest = std::min(slowest, std::abs(velocity));
        if (pulseWidth(substrate, velocity) < drive.step / 2) {
            throw UsageError(tr("At a velocity of %1 the pulse would fall between steps of %2 s.")
                                 .arg(velocity)
                                 .arg(drive.step));
        }
    }
    const double each = leadInSeconds + (lengthOf(substrate.positions) / slowest) + settlingSeconds;
    const double steps =
        drive.steps > 0
            ? static_cast<double>(drive.steps)
            : std::round(static_cast<double>(drive.velocities.size()) * each / drive.step);
    if (steps * static_cast<double>(substrate.positions.size()) > mostReadings) {
        throw UsageError(tr("The drive would have more than %1 readings.").arg(mostReadings));
    }
    return static_cast<std::size_t>(steps);
}

std::vector<double> pulsesAt(double position, const Substrate& substrate, const Drive& drive,
                             const Series& t) {
    const auto [left, right] = std::ranges::minmax(substrate.positions);
    const double share = t.back() / static_cast<double>(drive.velocities.size());
    std::vector<double> values(t.size());
    for (std::size_t pulse = 0; pulse < drive.velocities.size(); ++pulse) {
        const double velocity = drive.velocities[pulse];
        const double reference = velocity > 0 ? left : right;
        const double arrival = (share * static_cast<double>(pulse)) + leadInSeconds +
                               ((position - reference) / velocity);
        const double width = pulseWidth(substrate, velocity);
        for (std::size_t row = 0; row < t.size(); ++row) {
            const double since = t[row] - arrival;
            values[row] +=
                gaussianAt((drive.period ? std::remainder(since, *drive.period) : since) / width);
        }
    }
    return values;
}

void addNoise(std::vector<double>& values, double sigma, std::mt19937& random) {
    if (sigma > 0) {
        std::normal_distribution<double> noise(0, sigma);
        for (double& value : values) {
            value += noise(random);
        }
    }
}

}  // namespace

double pulseWidth(const Substrate& substrate, double velocity) {
    return std::min(widestPulseSeconds, spacingOf(substrate.positions) / std::abs(velocity) / 4);
}

ChannelSet makeReadings(const Substrate& substrate, const Drive& drive) {
    std::vector<double> t(stepsOf(substrate, drive));
    for (std::size_t row = 0; row < t.size(); ++row) {
        t[row] = drive.step * static_cast<double>(row);
    }
    ChannelSet set{.t = std::move(t)};
    std::mt19937 random(drive.seed);
    std::vector<std::vector<double>> readings;
    double largest = 0;
    for (std::size_t i = 0; i < substrate.positions.size(); ++i) {
        std::vector<double> pulses = pulsesAt(substrate.positions[i], substrate, drive, set.t);
        addNoise(pulses, drive.noise, random);
        const double tau = substrate.responseTau.empty() ? 0 : substrate.responseTau[i];
        readings.push_back(
            respond(std::move(pulses),
                    {.tau = tau / drive.step, .integrates = substrate.mode == Mode::Step}));
        const auto [lowest, highest] = std::ranges::minmax(readings.back());
        largest = std::max({largest, highest, -lowest});
    }
    for (std::size_t i = 0; i < readings.size(); ++i) {
        addNoise(readings[i], drive.readoutNoise * largest, random);
        set.channels.push_back({.name = fmt::format("{:.9g}", substrate.positions[i]),
                                .values = std::move(readings[i])});
    }
    return set;
}

}  // namespace tactus::sensors
