#pragma once

#include <array>
#include <memory>
#include <vector>

#include "analysis/retarget/anatomy.h"

namespace tactus::retarget {

/// The performance that is to be repeated.
struct Source {
    Take take;                           ///< with all 16 joints, and no gaps
    std::array<bool, jointCount> known;  ///< false for a joint that only stands in
    std::array<std::vector<Vector3>, limbCount> hinges;
    std::array<Stance, 2> stances;
    std::vector<Text> warnings;

    [[nodiscard]] bool knows(Joint joint) const { return known[indexOf(joint)]; }
};

/// Bridges gaps, and gives a take of the lower body a still upper one. Throws InputError,
/// naming the joints, when the hips or part of a leg is missing.
std::shared_ptr<const Source> sourceOf(const Take& take, const Progress& progress);

/// Those of `wanted` that a take lacks or never sees.
std::vector<Text> lackingJoints(const Take& take, const std::vector<Joint>& wanted);

}  // namespace tactus::retarget
