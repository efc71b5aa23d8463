#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <vector>

namespace tactus::sound {

/// In metres.
using Position = std::array<double, 3>;
using Positions = std::vector<std::optional<Position>>;

/// What is known of the place where the recordings were made.
struct Scene {
    double soundSpeed = 344;           ///< m/s
    std::optional<double> separation;  ///< metres between the first two sounds
    double positionError = 0.1;        ///< metres by which a known position may be off
    Positions devices;                 ///< by recording; may be shorter
    Positions sources;                 ///< by sound; may be shorter
    bool sharedClock = false;          ///< all recordings start at one instant, as with GPS time
};

inline std::optional<Position> positionAt(const Positions& positions, std::size_t index) {
    return index < positions.size() ? positions[index] : std::nullopt;
}

inline double distanceBetween(const Position& a, const Position& b) {
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/// In dry air, in m/s.
inline double speedOfSoundAt(double celsius) {
    constexpr double atFreezing = 331.3;
    constexpr double freezingKelvin = 273.15;
    return atFreezing * std::sqrt(1 + (celsius / freezingKelvin));
}

}  // namespace tactus::sound
