#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace tactus::contacts {

/// The 16 joints of a contact script. Shoulder is the top of the arm, Hand the wrist, Hip the
/// top of the leg and Foot the ankle.
enum class Joint : char {
    Hips,
    Chest,
    Neck,
    Head,
    LeftShoulder,
    LeftElbow,
    LeftHand,
    LeftHip,
    LeftKnee,
    LeftFoot,
    RightShoulder,
    RightElbow,
    RightHand,
    RightHip,
    RightKnee,
    RightFoot,
};

enum class Side : char { Left, Right };

inline constexpr std::size_t jointCount = 16;
inline constexpr std::array sides{Side::Left, Side::Right};

inline constexpr std::array<std::string_view, jointCount> jointNames{
    "hips",      "chest",    "neck",      "head",     "leftShoulder",  "leftElbow",
    "leftHand",  "leftHip",  "leftKnee",  "leftFoot", "rightShoulder", "rightElbow",
    "rightHand", "rightHip", "rightKnee", "rightFoot"};

inline constexpr std::array<Joint, jointCount> allJoints = [] {
    std::array<Joint, jointCount> joints{};
    for (std::size_t index = 0; index < jointCount; ++index) {
        joints[index] = static_cast<Joint>(index);
    }
    return joints;
}();

constexpr std::size_t indexOf(Joint joint) {
    return static_cast<std::size_t>(joint);
}
constexpr std::size_t indexOf(Side side) {
    return static_cast<std::size_t>(side);
}
constexpr std::string_view nameOf(Joint joint) {
    return jointNames[indexOf(joint)];
}
constexpr std::string_view nameOf(Side side) {
    return side == Side::Left ? "left" : "right";
}

constexpr std::optional<Joint> jointNamed(std::string_view name) {
    for (const Joint joint : allJoints) {
        if (nameOf(joint) == name) {
            return joint;
        }
    }
    return std::nullopt;
}

/// Two bones in a row: an arm or a leg.
struct Limb {
    Joint root;
    Joint middle;
    Joint end;
};

constexpr Limb armOf(Side side) {
    return side == Side::Left ? Limb{Joint::LeftShoulder, Joint::LeftElbow, Joint::LeftHand}
                              : Limb{Joint::RightShoulder, Joint::RightElbow, Joint::RightHand};
}

constexpr Limb legOf(Side side) {
    return side == Side::Left ? Limb{Joint::LeftHip, Joint::LeftKnee, Joint::LeftFoot}
                              : Limb{Joint::RightHip, Joint::RightKnee, Joint::RightFoot};
}

/// The joint that each one hangs from. The hips are their own parent.
inline constexpr std::array<Joint, jointCount> jointParents{
    Joint::Hips,       Joint::Hips,         Joint::Chest,     Joint::Neck,
    Joint::Chest,      Joint::LeftShoulder, Joint::LeftElbow, Joint::Hips,
    Joint::LeftHip,    Joint::LeftKnee,     Joint::Chest,     Joint::RightShoulder,
    Joint::RightElbow, Joint::Hips,         Joint::RightHip,  Joint::RightKnee};

constexpr Joint parentOf(Joint joint) {
    return jointParents[indexOf(joint)];
}

}  // namespace tactus::contacts
