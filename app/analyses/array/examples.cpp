#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <random>

#include "analysis/sensors/drive.h"
#include "app/analyses/array/study.h"
#include "io/table/write_tables.h"

namespace tactus::app::array {
namespace {

/// A clap passes eight unevenly spaced microphones, and its echo comes back from a wall.
ChannelSet microphoneLine() {
    constexpr double rate = 48000;
    constexpr double soundSpeed = 343;
    constexpr double wallMetres = 3.2;
    constexpr double clapMetres = -1.5;
    constexpr double pitchHz = 2000;
    constexpr double ringSeconds = 3e-4;
    constexpr std::size_t reversedMicrophone = 5;
    const auto clapAfter = [](double metres, double t) {
        const double since = t - (metres / soundSpeed);
        return std::sin(2 * std::numbers::pi * pitchHz * since) *
               std::exp(-std::pow(since / ringSeconds, 2) / 2) / metres;
    };
    std::vector<double> t(1440);
    for (std::size_t row = 0; row < t.size(); ++row) {
        t[row] = static_cast<double>(row) / rate;
    }
    ChannelSet set{.t = t};
    std::mt19937 random(1);
    std::normal_distribution<double> noise(0, 0.008);
    for (const double x : {0.0, 0.15, 0.4, 0.55, 0.85, 1.0, 1.3, 1.5}) {
        const double sign = set.channels.size() == reversedMicrophone ? -1 : 1;
        std::vector<double> values(t.size());
        for (std::size_t row = 0; row < t.size(); ++row) {
            const double direct = clapAfter(x - clapMetres, t[row]);
            const double echo = clapAfter((2 * wallMetres) - x - clapMetres, t[row]);
            values[row] = (sign * (direct + echo)) + noise(random);
        }
        set.channels.push_back({.name = fmt::format("{} m", x), .values = std::move(values)});
    }
    return set;
}

ChannelSet stepSensors() {
    return sensors::makeReadings(*sensors::preset("qubit_8"), {.noise = 0.05});
}

Example tableExample(const std::string& name, Text title, Text description, ChannelSet (*make)()) {
    return {.name = name,
            .title = std::move(title),
            .description = std::move(description),
            .write = [name, make](const std::filesystem::path& folder) {
                const std::filesystem::path file = folder / ("synthetic-" + name + ".csv");
                io::writeChannels(file, {}, make());
                return Paths{file};
            }};
}

}  // namespace

std::vector<Example> examples() {
    return {tableExample("microphone-line", tr("The speed of sound"),
                         tr("A clap and its echo pass eight microphones, one of them wired the "
                            "wrong way round."),
                         microphoneLine),
            tableExample("step-sensors", tr("Step sensors"),
                         tr("A pulse at 2 units a second crosses eight slow sensors whose readings "
                            "rise and stay."),
                         stepSensors)};
}

}  // namespace tactus::app::array
