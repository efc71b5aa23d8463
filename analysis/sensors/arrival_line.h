#pragma once

#include <optional>
#include <vector>

namespace tactus::sensors {

struct TimedPosition {
    double position = 0;
    double time = 0;
    double sigma = 1;
    bool isOutlier = false;
};

/// Time against position.
struct ArrivalLine {
    double position = 0;  ///< a point on it
    double time = 0;
    double slowness = 0;
    double slownessSigma = 0;

    [[nodiscard]] double timeAt(double x) const { return time + (slowness * (x - position)); }
};

/// Weighted least squares. Scatter beyond the stated sigmas, as from misplaced sensors, evens out
/// the weights and widens the uncertainty. Points far off the others' line are marked and left
/// out. Nothing without two different positions.
std::optional<ArrivalLine> fitArrivalLine(std::vector<TimedPosition>& points);

}  // namespace tactus::sensors
