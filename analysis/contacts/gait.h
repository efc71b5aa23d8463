#pragma once

#include <vector>

#include "analysis/contacts/probes.h"

namespace tactus::contacts {

/// One time that a foot is on the floor, seen from its start to its end.
struct Stance {
    Side side = Side::Left;
    Range time;
    double swing = missing;   ///< s to the next touch-down of the same foot
    double stride = missing;  ///< s from touch-down to touch-down
};

struct SampleMean {
    double mean = missing;
    double sd = missing;
    std::size_t count = 0;

    /// Of the mean.
    [[nodiscard]] double sigma() const { return sd / std::sqrt(static_cast<double>(count)); }
};

struct FootGait {
    Side side = Side::Left;
    SampleMean contact;  ///< s
    SampleMean swing;
    SampleMean stride;
    double cadence = missing;  ///< steps a minute, two to a stride
    double cadenceSigma = missing;
};

struct Gait {
    std::vector<Stance> stances;  ///< in time order; standing still is left out
    std::vector<FootGait> feet;   ///< those that have a stance
};

Gait gaitOf(const Script& script, const Probes& probes);

}  // namespace tactus::contacts
