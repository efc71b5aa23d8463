#pragma once

#include <cstddef>
#include <vector>

#include "analysis/sensors/traces.h"

namespace tactus::sensors {

/// A pulse that swings through zero is quiet for fewer values of a trace than this.
inline constexpr double swingValues = 6;

/// When each sensor stands clear of its noise, in values of the traces.
class Activity {
public:
    /// Whatever is below `leastHeight` times a sensor's peak counts as quiet.
    Activity(const Traces& traces, double leastHeight);

    /// From the first activity to the last; `from` is above `to` when there is none.
    [[nodiscard]] Range span(Range within = {}) const;
    [[nodiscard]] std::size_t sensorsActive(Range within) const;
    [[nodiscard]] bool isActive(std::size_t sensor, Range within) const {
        return !burstsOf(sensor, within).empty();
    }
    /// A sensor's stretch round `pulse` that reaches no other activity.
    [[nodiscard]] Range clearAround(std::size_t sensor, Range pulse) const;
    /// The level above which a sensor is active.
    [[nodiscard]] double threshold(std::size_t sensor) const { return thresholds_[sensor]; }

    /// Cuts the traces where the whole array rests between two pulses. Each piece has some quiet
    /// at its ends. With no activity there is one piece.
    [[nodiscard]] std::vector<Range> passages() const;

private:
    [[nodiscard]] std::span<const Range> burstsOf(std::size_t sensor, Range within) const;

    std::vector<std::vector<Range>> bursts_;
    std::vector<double> thresholds_;
    double last_;
};

/// How many of so many sensors must see a pulse. Any two glitches lie on a line, and a pulse may
/// fade before the end of a long array.
std::size_t sensorsNeeded(std::size_t sensors);

}  // namespace tactus::sensors
