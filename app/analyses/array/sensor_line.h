#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/core/track.h"
#include "analysis/layout/settings.h"
#include "analysis/sensors/substrate.h"

namespace tactus::app::array {

/// The sensors behind the columns of a table.
struct SensorLine {
    sensors::Substrate substrate;
    std::vector<std::string> names;
    std::string unit;  ///< of the positions; empty when it is not known
    bool inFrames = false;

    [[nodiscard]] std::string timeUnit() const { return inFrames ? "frame" : "s"; }
    [[nodiscard]] std::string velocityUnit() const {
        return (unit.empty() ? "unit" : unit) + "/" + timeUnit();
    }
};

struct HeaderPosition {
    double value = 0;
    std::string unit;
};

/// The position in a header such as "0.5", "0,5" or "12 cm".
std::optional<HeaderPosition> positionIn(std::string header);

/// From --make, --built-in or --substrate; empty when none is given.
sensors::Substrate givenSubstrate(const Settings& settings);

/// Positions come from --positions, --spacing, the substrate or else the headers. Throws
/// InputError when there are none, or when they do not match the columns.
SensorLine sensorLineOf(const ChannelSet& table, const Settings& settings);

}  // namespace tactus::app::array
