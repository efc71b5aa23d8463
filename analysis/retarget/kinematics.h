#pragma once

#include <array>

#include "analysis/retarget/skeleton.h"

namespace tactus::retarget {

inline constexpr int trunkFreedoms = 6;  ///< a shift, then a turn about the hips
inline constexpr int limbFreedoms = 4;   ///< a turn about its root, then a bend of its hinge
inline constexpr int freedoms = trunkFreedoms + limbCount * limbFreedoms;

constexpr int firstFreedomOf(std::size_t limb) {
    return trunkFreedoms + static_cast<int>(limb) * limbFreedoms;
}

/// How a pose departs from the copied one, in metres and radians. No value of it can stretch a
/// bone or bend the trunk. Turns are rotation vectors in the pelvis's frame, so that a steady
/// correction stays steady while the body spins.
using Correction = Eigen::Matrix<double, freedoms, 1>;

/// Derivatives by the trunk's freedoms and by those of one limb.
using Slope = Eigen::Matrix<double, trunkFreedoms + limbFreedoms, 1>;

/// One frame of the copied motion.
struct CopiedFrame {
    Joints joints;
    Eigen::Matrix3d pelvis;
    std::array<Vector3, limbCount> hinges;
};

CopiedFrame copiedFrameOf(const Joints& joints, const Source& source, std::size_t row);

/// The limb whose freedoms move a joint. Any limb will do for a joint of the trunk.
std::size_t limbOf(Joint joint);

/// A copied frame with a correction applied.
class CorrectedFrame {
public:
    CorrectedFrame(const CopiedFrame& copied, const Correction& correction);

    [[nodiscard]] const Joints& joints() const { return joints_; }
    [[nodiscard]] const Vector3& operator[](Joint joint) const { return joints_[indexOf(joint)]; }
    /// Of a joint's position along a direction.
    [[nodiscard]] Slope slope(Joint joint, const Vector3& direction) const;
    /// Moves every bone of the copied pose. Hands and feet keep their direction in the world.
    [[nodiscard]] Pose applied(Pose pose, const Skeleton& skeleton) const;

private:
    struct Turn {
        Eigen::Matrix3d rotation;  ///< in the world, with those of the parts above
        Eigen::Matrix3d axes;      ///< the angular velocity that each of its freedoms gives
    };

    static Turn turnBy(const Vector3& vector, const Eigen::Matrix3d& above,
                       const Eigen::Matrix3d& pelvis);

    Joints joints_;
    Turn trunk_;
    std::array<Turn, limbCount> uppers_;
    std::array<Eigen::Matrix3d, limbCount> lowers_;
    std::array<Vector3, limbCount> hinges_;
};

}  // namespace tactus::retarget
