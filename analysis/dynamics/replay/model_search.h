#pragma once

#include <optional>

#include "analysis/dynamics/replay/ball_fit.h"
#include "analysis/dynamics/replay/first_guess.h"

namespace tactus::dynamics {

/// What the recording shows of friction.
enum class FrictionSign : char {
    None,     ///< a smooth surface explains it as well
    Gripped,  ///< any friction above some value does
    Slid,
};

struct BestModel {
    BallFit fit;
    FrictionSign friction = FrictionSign::None;
    double dragSigma = missing;   ///< also when drag was then held at 0
    std::vector<Sample> samples;  ///< that it was fitted to
    double followedUntil = 0;     ///< the longest start that some model followed
};

/// The largest residual that still counts as following the recording, in the units of the fit.
double tolerableResidual(const Recording& recording);

/// The simplest model that explains the recording about as well as any.
BestModel searchModels(const Recording& recording, std::optional<Vec2> normal, double gripLoss,
                       const Progress& progress);

/// The rows of lone samples that stand off from their neighbours' residuals: glitches that only
/// the fit shows.
std::vector<std::size_t> spikesOf(const Recording& recording, const BestModel& best);

}  // namespace tactus::dynamics
