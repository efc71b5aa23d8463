#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/retarget/source.h"

namespace tactus::retarget {

/// A rig, with the bones that are the 16 joints.
struct Skeleton {
    std::shared_ptr<const Rig> rig;  ///< in its file's unit and axes
    Take take;                       ///< its own motion, which shows how it stands and bends
    std::size_t firstFrame = 0;      ///< of the rig, at the take's first row
    std::array<int, jointCount> bones{};
    std::array<std::vector<int>, 2> soleBones;  ///< in the order of the take's soles
    std::array<int, 2> handTipBones{};          ///< -1 where there is none
    std::array<Stance, 2> stances;
    /// Each joint of the trunk has a bone to itself, which can point as the source's does.
    bool isPlain = false;

    [[nodiscard]] int operator[](Joint joint) const { return bones[indexOf(joint)]; }
    [[nodiscard]] bool hangsFrom(int bone, int ancestor) const;
    /// The nearest bone that carries every joint and may travel.
    [[nodiscard]] int carrier() const;

    /// Between a pose of the rig, each bone in its parent's frame and the file's unit, and the
    /// same in the world: metres, y up, floor at 0.
    [[nodiscard]] Pose inWorld(Pose local) const;
    [[nodiscard]] Pose inRig(Pose world) const;
    [[nodiscard]] Joints jointsOf(const Pose& world) const;
};

/// Nothing unless each joint is one bone of a rig that hangs from the joint above it.
/// `take` is made from `capture`, and may be cut.
std::optional<Skeleton> skeletonOf(const Capture& capture, const Take& take);

/// The same, or an InputError that says what is missing.
Skeleton requiredSkeletonOf(const Capture& capture, const Take& take);

/// A rig with the source's proportions, in metres and its own axes, for a take that has none.
Skeleton plainSkeletonOf(const Source& source, const Progress& progress);

}  // namespace tactus::retarget
