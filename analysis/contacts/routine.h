#pragma once

#include <vector>

#include "analysis/contacts/script.h"
#include "analysis/core/capture.h"

namespace tactus::contacts {

struct RoutineSettings {
    double rate = 60;       ///< Hz
    double size = 1;        ///< multiplies every length; 1 is a dancer of about 1.67 m
    double noise = 0.0004;  ///< m, on every coordinate
    unsigned seed = 1;
};

/// A synthetic performance with known contacts.
struct Routine {
    Capture capture;  ///< the 16 joints under their own names: metres, y up, floor at 0
    Rod pole;
    std::vector<Span> spans;  ///< pairing, type, t0 and t1
    Range airborne;
    Range inverted;
};

/// The dancer walks in, grips, circles the pole in low steps, sweeps a foot over the floor, spins
/// on both hands, inverts, hooks a knee, lands and lets go. Bones keep their lengths.
Routine poleRoutine(const RoutineSettings& settings = {});

}  // namespace tactus::contacts
