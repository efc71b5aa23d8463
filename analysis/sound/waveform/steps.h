#pragma once

#include <vector>

#include "analysis/sound/recording.h"
#include "analysis/sound/waveform/stepped_line.h"

namespace tactus::sound {

/// A jump of the delay: a cut in one recording or, just as well, an insertion in the other.
struct Step {
    double timeInA = 0;  ///< the last instant of the old delay
    double timeInB = 0;
    double size = 0;  ///< the lag after minus the lag before
    double timeSigma = 0;
    double sizeSigma = 0;
};

/// The place and size of each jump between the pieces of a line.
std::vector<Step> locateSteps(const Recording& a, const Recording& b, const SteppedLine& line,
                              int polarity, const Progress& progress);

}  // namespace tactus::sound
