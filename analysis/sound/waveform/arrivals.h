#pragma once

#include <Eigen/Core>
#include <array>

#include "analysis/sound/delays.h"

namespace tactus::sound {

/// The outline of a correlation, against the lag minus that of the chosen peak. Its highest is 1.
struct Envelope {
    static constexpr double step = 0.00025;

    Envelope() = default;
    Envelope(const CorrelationCurve& curve, double peak);

    [[nodiscard]] float at(double shift) const;

    Eigen::ArrayXf values;
};

/// The other lags at which the direct sound might lie.
struct Arrivals {
    Envelope fit;                       ///< of the onsets and the precedence together
    std::array<Envelope, 2> responses;  ///< of the room at a and at b
};

}  // namespace tactus::sound
