#pragma once

#include <vector>

#include "analysis/impacts/fitted_scan.h"
#include "analysis/impacts/scalogram.h"

namespace tactus::impacts {

/// Where a line of modulus maxima points. Along it the modulus grows as scale^lipschitz: the
/// exponent is -1 at a spike, 0 at a step, 1 at an impact and 2 where a force sets in.
struct Singularity {
    double t = 0;
    double sigmas = 0;  ///< of the line's clearest maximum
    double lipschitz = 0;

    [[nodiscard]] bool isImpact() const;
};

/// In order of time.
std::vector<Singularity> singularitiesOf(const Scalogram& scalogram);

/// The wavelet detector (Mallat and Hwang, 1992). It decides where the impacts are; their
/// velocities come from the same arcs as those of `fit`.
class WaveletScan : public FittedScan {
public:
    WaveletScan(const RestoredTrack& source, double jitter, const Progress& progress);

    [[nodiscard]] std::vector<Jump> jumps(double k, const Progress& progress) const override;

    Scalogram scalogram;
    std::vector<Singularity> singularities;
};

}  // namespace tactus::impacts
