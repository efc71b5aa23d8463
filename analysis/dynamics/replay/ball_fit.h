#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "analysis/dynamics/replay/ball_model.h"
#include "analysis/dynamics/replay/recording.h"

namespace tactus::dynamics {

/// What a fit may change beside the start, gravity and the surfaces.
struct Freedom {
    bool drag = true;
    bool friction = false;
    bool spin = false;
    bool restitutionRise = false;
    /// The weight of the residuals across gravity, against those along it.
    double sidewaysWeight = 1;
    std::optional<std::size_t> heldSurface;  ///< whose direction stays
};

struct BallFit {
    BallModel model;
    Freedom freedom;
    /// Each free value's standard deviation, in its place.
    BallModel sigma;
    double gravityCovariance = 0;  ///< of x with y
    double variance = 0;           ///< of a residual coordinate
    double uprightRms = 0;         ///< of the residuals along gravity
    double sidewaysRms = 0;
    /// How many independent values the residuals amount to: fewer when neighbours err alike.
    double independent = 0;

    /// Every real bounce sends a ball a little astray, which says nothing against its gravity or
    /// restitution. So the residuals across gravity count for less.
    [[nodiscard]] double misfit() const {
        constexpr double sidewaysShare = 0.2;
        return std::max(sidewaysShare * sidewaysRms, uprightRms);
    }
};

/// The model at the samples' times.
BallPath playAt(const BallModel& model, std::span<const Sample> samples);

/// Least squares on the whole simulated path. It uses at most `mostSamples`, evenly spread.
BallFit fitBall(BallModel start, const Freedom& freedom, std::span<const Sample> samples,
                std::size_t mostSamples, const Progress& progress);

}  // namespace tactus::dynamics
