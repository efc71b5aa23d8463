#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/retarget/skeleton.h"

namespace tactus::retarget {

/// Poses a skeleton as the source from joint positions alone, so the two need share no names,
/// rest pose or axes. Each bone is turned away from a standing pose of the skeleton's own.
class Aimer {
public:
    Aimer(std::shared_ptr<const Source> source, const Skeleton& skeleton);

    /// As localPose() gives it. The body is turned as the source's, but has not travelled.
    [[nodiscard]] Pose poseAt(std::size_t row) const;

private:
    /// The turns, in the world, of the bones that the source decides.
    [[nodiscard]] std::vector<std::optional<Rotation>> turnsAt(std::size_t row) const;
    void turnTrunk(const Joints& joints, std::vector<std::optional<Rotation>>& turns) const;
    /// `turn`, and then whatever else makes one bone point to another along `direction`.
    [[nodiscard]] Rotation aimed(const Rotation& turn, int from, int to,
                                 const Vector3& direction) const;

    std::shared_ptr<const Source> source_;
    Skeleton skeleton_;
    Pose standingLocal_;
    Pose standing_;
    // Anatomical frames in that pose.
    Rotation pelvis_;
    Rotation chest_;
    std::array<Rotation, limbCount> uppers_;
    std::array<Rotation, 2> feet_;
    Vector3 usualNeck_ = Vector3::Zero();  ///< the source's, in its chest's frame
};

}  // namespace tactus::retarget
