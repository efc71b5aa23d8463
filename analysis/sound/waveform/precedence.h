#pragma once

#include "analysis/sound/waveform/meter.h"

// Just after a sound begins, a microphone hears it directly and its echoes have not yet come.
// The ear uses that to find a source in a hall: the precedence effect.
namespace tactus::sound {

struct Precedence {
    /// Of the two recordings, each with only what rises above its recent past.
    CorrelationCurve curve;
    /// Of that part of one with all of the other, a and then b: the room's response there.
    std::array<CorrelationCurve, 2> responses;
};

/// For the windows around some points.
Precedence measurePrecedence(const Pairing& pair, const std::vector<DelayPoint>& points,
                             const Progress& progress);

}  // namespace tactus::sound
