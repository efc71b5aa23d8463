#pragma once

#include <vector>

#include "analysis/impacts/fit/samples.h"

namespace tactus::impacts::fit {

/// A tracker's error drifts as well as jitters. This takes the drift for a random walk, and returns
/// the variance of its steps over that of the jitter. It is 0 unless the `stretches`, which hold no
/// kink, agree on it and a changing force does not explain them as well.
double measureWander(const Samples& samples, const std::vector<Rows>& stretches);

/// How many times wander raises the variance of the term of this degree, in a polynomial through
/// this many samples.
inline double wanderGain(double wander, double count, int degree) {
    return 1 + (wander * count * count / (2 * ((2 * degree) - 1) * ((2 * degree) + 3)));
}

}  // namespace tactus::impacts::fit
