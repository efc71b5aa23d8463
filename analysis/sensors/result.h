#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/sensors/arrival_line.h"
#include "analysis/sensors/coincidence_detector.h"
#include "analysis/sensors/substrate.h"

namespace tactus::sensors {

enum class Status : char { Ok, Ambiguous, NoPulse };

/// What one sensor made of one pulse.
struct Arrival {
    enum class Use : char {
        Used,
        Outlier,   ///< far off the line through the others
        Silent,    ///< it does not show the pulse
        Obscured,  ///< it shows something, but of another shape or mixed with another pulse
        Dead,      ///< its reading never changes
        Excluded,  ///< by the user
    };

    Use use = Use::Silent;
    double time = missing;  ///< of the pulse's peak, with the sensor's response undone
    double sigma = missing;
    double residual = missing;  ///< how much later than the line
    double gain = missing;      ///< over the median sensor's; negative when it is reversed
    double tau = missing;       ///< the relaxation time that was undone
};

/// How well the sensors agree on each velocity.
struct Agreement {
    std::vector<double> slowness;  ///< rising
    std::vector<double> coherence;
};

struct Pulse {
    Status status = Status::Ok;
    double velocity = missing;  ///< positive towards higher positions; only when Ok
    double velocitySigma = missing;
    double confidence = 0;  ///< from 0 to 1
    /// When Ambiguous: the velocities that fit equally, fastest first. Empty if instead the pulse
    /// reaches all sensors at once, so that only `leastSpeed` is known.
    std::vector<double> rivals;
    double leastSpeed = missing;
    double time = missing;  ///< when it passes the middle of the array
    Range span;             ///< from before it reaches the first sensor until it has left the last
    double height = 0;      ///< of the typical sensor's drive
    double energy = 0;      ///< for comparing the pulses of one recording
    std::optional<ArrivalLine> line;
    std::vector<Arrival> arrivals;  ///< one for each column
    Agreement agreement;
    std::vector<Cell> cells;  ///< of the coincidence detector, best first
    Range ladderSpeeds;       ///< what its ladder was made for
};

/// What the search saw of each sensor: the drive, smoothed, with a peak of 1.
struct DriveTraces {
    double start = 0;
    double step = 1;
    std::vector<Series> values;  ///< one for each column; empty where it was not used
};

struct ArrayResult {
    std::vector<Pulse> pulses;  ///< in time order
    Mode mode = Mode::Pulse;
    bool differentiated = false;
    std::optional<double> period;  ///< of a drive that repeats throughout
    bool stoppedEarly = false;     ///< there are more overlapping pulses than were taken
    std::optional<Range> active;   ///< from the first activity of any sensor to the last
    std::vector<Arrival> untimed;  ///< Dead, Excluded or Silent, for each column
    DriveTraces drives;
    /// When steps are left undifferentiated: the cells, which then all fire alike.
    std::vector<Cell> plateauCells;
};

/// The pulse that stands for all: the strongest of those with a velocity, or else of the rest.
/// Null when there is none.
const Pulse* mainPulse(const std::vector<Pulse>& pulses);

}  // namespace tactus::sensors
