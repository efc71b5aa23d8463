#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "analysis/core/series.h"

namespace tactus::sensors {

/// How a sensor turns the drive into readings: it may integrate, and then it relaxes.
struct Response {
    double tau = 0;  ///< the relaxation time, in samples
    bool integrates = false;

    /// Weights on a reading and on the two before it, which give the drive back.
    [[nodiscard]] std::array<double, 3> inverse() const;
    /// By how many samples the relaxation delays the centre of a pulse.
    [[nodiscard]] double meanLag() const;
    [[nodiscard]] bool hasMemory() const { return tau > 0 || integrates; }
};

/// The first readings have no past, and so give no drive.
inline constexpr std::size_t responseMemory = 2;

std::vector<double> respond(std::vector<double> drive, const Response& response);
/// Undoes respond(). Element 0 belongs to the reading at `responseMemory`.
std::vector<double> driveOf(std::span<const double> readings, const Response& response);

/// The means of whole blocks of `length` values.
std::vector<double> blockMeans(std::span<const double> values, std::size_t length);

/// One working sensor.
struct Sensor {
    std::size_t column = 0;  ///< in the recording
    double position = 0;
    Series readings;
    Response response;
};

std::vector<double> positionsOf(const std::vector<Sensor>& sensors);

/// Whether most of the sensors move to a new level and stay there.
bool readSteps(const std::vector<Sensor>& sensors);

}  // namespace tactus::sensors
