#pragma once

#include <Eigen/Geometry>
#include <cstddef>
#include <string>
#include <vector>

#include "analysis/core/capture.h"
#include "analysis/core/progress.h"
#include "analysis/core/vector.h"

namespace tactus {

using Rotation = Eigen::Quaterniond;

/// An animated skeleton in the form that BVH gives it.
struct Rig {
    /// A position replaces that component of the offset. Rotations are degrees, and the first
    /// listed is the outermost.
    enum class Channel : char { MoveX, MoveY, MoveZ, TurnX, TurnY, TurnZ };

    struct Bone {
        std::string name;
        int parent = -1;  ///< earlier in the list, which is in depth-first order
        Vector3 offset = Vector3::Zero();
        std::vector<Channel> channels;
        bool isEndSite = false;
    };

    std::vector<Bone> bones;
    std::size_t frames = 0;
    double frameTime = 0;
    std::vector<float> motion;  ///< frame after frame, each with every bone's channels in order

    [[nodiscard]] std::size_t channelCount() const;
};

/// Where a bone is and how it is turned: in its parent's frame, or in the world.
struct Transform {
    Vector3 position = Vector3::Zero();
    Rotation rotation = Rotation::Identity();
};

/// One transform for each bone of a rig.
using Pose = std::vector<Transform>;

/// Each bone in its parent's frame.
Pose localPose(const Rig& rig, std::size_t frame);
/// The same with every bone at its offset, unturned.
Pose restPose(const Rig& rig);
/// Forward kinematics, and its inverse.
Pose worldPose(const Rig& rig, Pose local);
Pose localPoseOf(const Rig& rig, Pose world);

/// Adds a frame. A bone turns with three different channels or with none. Of the angles that
/// give each rotation, it takes those nearest to the frame before, so curves do not jump.
void appendFrame(Rig& rig, const Pose& local);

/// The world position of every bone in every frame, from time `start`.
Capture captureOf(Rig rig, double start, const Progress& progress);

}  // namespace tactus
