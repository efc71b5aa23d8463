#pragma once

#include <vector>

#include "analysis/sensors/crossing.h"
#include "analysis/sensors/velocity.h"

// Runs the coincidence detector over a recording. Cells are numbered by column.
namespace tactus::sensors {

struct Ballot {
    Vote vote;
    double sigma = missing;  ///< the voters' spread together with the coarseness of the ladder
    std::vector<Cell> cells;
    Range speeds;
};

/// On one pulse, sharpened: its response is undone, and only its top is let through.
Ballot voteOnCrossing(const std::vector<Sensor>& sensors, const Traces& traces,
                      const Crossing& crossing, double step, const ArraySettings& settings,
                      const Progress& progress);

/// On the readings as they are.
Ballot voteOnReadings(const std::vector<Sensor>& sensors, double step,
                      const ArraySettings& settings, const Progress& progress);

}  // namespace tactus::sensors
