#pragma once

#include <optional>
#include <vector>

#include "analysis/dynamics/replay/ball_model.h"
#include "analysis/dynamics/replay/recording.h"

namespace tactus::dynamics {

/// A floor, two walls and a ceiling, or a few steps of a stair.
inline constexpr std::size_t mostSurfaces = 6;

/// A model without friction, read off the detected contacts.
struct FirstGuess {
    BallModel model;
    /// The contacts of each surface. The first surface has the most.
    std::vector<std::vector<SeenContact>> contacts;
    std::optional<std::size_t> givenSurface;  ///< whose normal is the user's
    /// The fit starts here: a bounce in the first few samples cannot be told from them.
    double start = 0;
};

enum class Grouping : char {
    Single,  ///< only the surface with the most contacts is real
    Loose,   ///< contacts share a surface if friction could explain their jumps
    Strict,  ///< only if they lie on the line across their jumps
};

FirstGuess firstGuess(const Recording& recording, Grouping grouping, std::optional<Vec2> normal);

}  // namespace tactus::dynamics
