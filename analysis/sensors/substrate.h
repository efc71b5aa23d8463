#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace tactus::sensors {

/// What a sensor reads when a pulse passes.
enum class Mode : char {
    Pulse,  ///< it rises and returns
    Step,   ///< it rises and stays: the sensor integrates
};

/// A line of sensors, and what is known of how they respond.
struct Substrate {
    std::vector<double> positions;      ///< in any order, and evenly spaced or not
    std::vector<double> responseTau;    ///< each one's relaxation time; empty when unknown
    std::optional<Mode> mode;           ///< recognised from the readings when not given
    std::optional<bool> differentiate;  ///< by default, steps are and pulses are not
};

/// Pairs of sensors are compared, so work grows faster than their number.
inline constexpr std::size_t mostSensors = 256;

/// spaced_8, spaced_16, dielectric_8 and qubit_8.
std::vector<std::string> presetNames();
std::optional<Substrate> preset(const std::string& name);

/// Throws InputError unless the substrate makes sense and describes that many columns.
void checkSubstrate(const Substrate& substrate, std::size_t columns);

/// From the first position to the last.
double lengthOf(const std::vector<double>& positions);
/// The smallest distance between two different positions.
double spacingOf(std::vector<double> positions);

/// `count` values from `first` to `last`, each the same multiple of the one before.
std::vector<double> geometricLadder(double first, double last, std::size_t count);

}  // namespace tactus::sensors
