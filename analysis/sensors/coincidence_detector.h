#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "analysis/core/series.h"

namespace tactus::sensors {

/// Fires when sensor j is active and sensor i was, one delay earlier.
struct Cell {
    std::size_t i = 0;
    std::size_t j = 0;
    double delay = 0;
    double velocity = 0;  ///< the one that it prefers: (x_j - x_i) / delay
    double score = 0;     ///< from 0 to 1
};

struct Vote {
    double velocity = missing;  ///< `missing` when no cell has fired
    double spread = missing;    ///< of the voters' velocities
    double confidence = 0;      ///< their mean score
};

/// `count` geometric delays, from the spacing at the highest speed to the length at the lowest.
std::vector<double> delayLadder(const std::vector<double>& positions, Range speeds,
                                std::size_t count);

/// The delay-line coincidence detector (TCTN): a cell for each ordered pair of sensors and each
/// delay. Its memory is fixed when it is made, however many steps it takes.
class CoincidenceDetector {
public:
    /// Delays are rounded to whole steps. Throws UsageError if they would need too much memory.
    CoincidenceDetector(std::vector<double> positions, const std::vector<double>& delays,
                        double step);

    /// The next activity of each sensor, 0 when it is quiet. Only active sensors cost time.
    void step(std::span<const float> activity);

    /// Up to `most` of the cells that have fired, best first. Each sensor's gain is divided out.
    [[nodiscard]] std::vector<Cell> cells(std::size_t most) const;
    /// The mean velocity of the best cells by score. Those against the very best one abstain.
    [[nodiscard]] Vote classify(std::size_t voters) const;

private:
    std::vector<double> positions_;
    double step_;
    std::vector<std::size_t> delays_;  ///< in steps, rising
    std::vector<float> history_;       ///< a ring of rows, one value for each sensor
    std::size_t now_ = 0;
    std::vector<double> energies_;
    std::vector<double> charges_;  ///< by j, then delay, then i
};

}  // namespace tactus::sensors
