#pragma once

#include <array>
#include <numbers>
#include <vector>

#include "analysis/contacts/take/take.h"
#include "analysis/core/rig.h"

// Directions of the body that joint positions imply. A frame's x is the body's left, its y is up
// and its z is forward.
namespace tactus::retarget {

using contacts::Joint;
using contacts::jointCount;
using contacts::Limb;
using contacts::Side;
using contacts::Take;

using Joints = std::array<Vector3, jointCount>;

inline constexpr double degree = std::numbers::pi / 180;

inline constexpr std::size_t limbCount = 4;
/// The arms, then the legs.
inline constexpr std::array<Limb, limbCount> limbs{armOf(Side::Left), armOf(Side::Right),
                                                   legOf(Side::Left), legOf(Side::Right)};

constexpr bool isLeg(std::size_t limb) {
    return limb >= 2;
}
constexpr std::size_t legIndex(Side side) {
    return 2 + indexOf(side);
}

/// Of a take that has all 16.
Joints jointsAt(const Take& take, std::size_t row);

Rotation pelvisFrame(const Joints& joints);
Rotation chestFrame(const Joints& joints);
/// Its y is exactly along `y`, and its x as near to `x` as can be.
Rotation frameAlong(const Vector3& y, const Vector3& x);

/// The least rotation that takes one direction to another. None if either has no length.
Rotation swing(const Vector3& from, const Vector3& to);

/// The axis that a knee or an elbow usually bends about, for an upper bone that points so.
Vector3 usualHinge(std::size_t limb, const Vector3& upper, const Rotation& pelvis);

/// The axis of a limb's hinge in each frame. A straight limb does not show it, so there it is
/// carried over from the bends before and after.
std::vector<Vector3> hingesOf(const Take& take, std::size_t limb);

/// A foot as it stands flat on the floor.
struct Stance {
    std::vector<std::size_t> rows;  ///< some of the frames in which it does
    std::vector<double> heights;    ///< of each sole point
    double ankleHeight = 0;
    int toe = -1;         ///< the sole point that shows where the foot points, if any
    double toePitch = 0;  ///< radians by which it lies below the ankle
};

Stance stanceOf(const Take& take, Side side);

/// How far the foot is above its stance: the least for any of its sole points.
double clearanceOf(const Take& take, Side side, const std::vector<double>& heights,
                   std::size_t row);

/// The frame of a foot, which is level when it stands flat.
Rotation footFrame(const Take& take, Side side, const Stance& stance, const Vector3& kneeHinge,
                   std::size_t row);

/// The median distance between two joints.
double boneLength(const Take& take, Joint from, Joint to);

/// A few thousand rows, spread over the take.
std::vector<std::size_t> sampledRows(const Take& take);

}  // namespace tactus::retarget
