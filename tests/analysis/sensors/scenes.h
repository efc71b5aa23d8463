#pragma once

#include <cmath>
#include <functional>
#include <random>
#include <vector>

#include "analysis/sensors/drive.h"
#include "analysis/sensors/velocity.h"

namespace tactus::sensors {

using Waveform = std::function<double(double secondsSinceArrival)>;

inline double bell(double since) {
    return std::exp(-std::pow(since / 0.01, 2) / 2);
}

/// Four seconds at 1 kHz from unevenly spaced sensors whose response is not known.
struct Scene {
    struct Passing {
        double start = 1.5;  ///< at position 0
        double velocity = 3;
        double height = 1;
    };

    std::vector<double> positions{0, 0.1, 0.35, 0.4, 0.7, 0.95, 1};
    std::vector<Passing> pulses{{1.5, 3, 1}};
    Waveform waveform = bell;
    std::vector<double> gains;
    double noise = 0.02;
    std::size_t rows = 4000;
    unsigned seed = 1;

    [[nodiscard]] std::vector<std::vector<double>> columns() const {
        std::mt19937 random(seed);
        std::normal_distribution<double> gaussian;
        std::vector<std::vector<double>> result;
        for (std::size_t i = 0; i < positions.size(); ++i) {
            std::vector<double>& values = result.emplace_back(rows);
            for (std::size_t row = 0; row < rows; ++row) {
                for (const Passing& pulse : pulses) {
                    const double arrival = pulse.start + (positions[i] / pulse.velocity);
                    values[row] +=
                        pulse.height * waveform((1e-3 * static_cast<double>(row)) - arrival);
                }
                values[row] =
                    (values[row] * (gains.empty() ? 1 : gains[i])) + (noise * gaussian(random));
            }
        }
        return result;
    }

    [[nodiscard]] ArrayResult measured(const std::vector<std::vector<double>>& readings,
                                       const ArraySettings& settings = {}) const {
        return measureVelocity({.step = 1e-3, .readings = {readings.begin(), readings.end()}},
                               {.positions = positions}, settings, Progress(1));
    }

    [[nodiscard]] ArrayResult measured() const { return measured(columns()); }
};

inline ArrayResult measuredDrive(const std::string& name, const Drive& drive,
                                 const ArraySettings& settings = {}) {
    const Substrate substrate = *preset(name);
    return measureVelocity(evenRecording(makeReadings(substrate, drive)), substrate, settings,
                           Progress(1));
}

/// The one pulse of a result; with none or several, one that has no velocity.
inline Pulse onlyPulse(const ArrayResult& result) {
    return result.pulses.size() == 1 ? result.pulses.front() : Pulse{.status = Status::NoPulse};
}

}  // namespace tactus::sensors
