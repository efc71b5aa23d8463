#include <algorithm>

#include "analysis/retarget/skeleton.h"

namespace tactus::retarget {
namespace {

/// Builds a rig that stands with its arms out, from offsets in the world's axes.
class PlainRigBuilder {
public:
    explicit PlainRigBuilder(const Source& source) : source_(source), take_(source.take) {}

    Rig build() && {
        const int hips = add("hips", -1, Vector3::Zero());
        const int chest = addTrunkJoint(Joint::Chest, add("lowerBack", hips, Vector3::Zero()));
        const int neck = addTrunkJoint(Joint::Neck, add("upperBack", chest, Vector3::Zero()));
        constexpr double crownShare = 0.07;  // of stature
        addEnd(addTrunkJoint(Joint::Head, neck), crownShare * take_.statureM * Vector3::UnitY());
        for (const Side side : contacts::sides) {
            addArm(side, chest);
        }
        for (const Side side : contacts::sides) {
            addLeg(side, hips);
        }
        appendFrame(rig_, restPose(rig_));
        return std::move(rig_);
    }

private:
    static std::string sided(Side side, const char* part) {
        return std::string(nameOf(side)) + part;
    }

    int add(std::string name, int parent, const Vector3& offset) {
        using enum Rig::Channel;
        rig_.bones.push_back(
            {.name = std::move(name),
             .parent = parent,
             .offset = take_.placement.turnedToOwn(offset),
             .channels = parent < 0 ? std::vector{MoveX, MoveY, MoveZ, TurnZ, TurnX, TurnY}
                                    : std::vector{TurnZ, TurnX, TurnY}});
        return static_cast<int>(rig_.bones.size()) - 1;
    }

    void addEnd(int parent, const Vector3& offset) {
        rig_.bones.push_back({.name = rig_.bones[parent].name + "_End",
                              .parent = parent,
                              .offset = take_.placement.turnedToOwn(offset),
                              .isEndSite = true});
    }

    int addJoint(Joint joint, int parent, const Vector3& direction) {
        return add(std::string(nameOf(joint)), parent,
                   boneLength(take_, parentOf(joint), joint) * direction.normalized());
    }

    /// In the direction that it has on average.
    int addTrunkJoint(Joint joint, int parent) {
        Vector3 sum = Vector3::Zero();
        for (const std::size_t row : sampledRows(take_)) {
            const Joints joints = jointsAt(take_, row);
            const Rotation frame =
                parentOf(joint) == Joint::Hips ? pelvisFrame(joints) : chestFrame(joints);
            sum += frame.conjugate() * (take_.at(joint, row) - take_.at(parentOf(joint), row));
        }
        return addJoint(joint, parent, sum);
    }

    void addArm(Side side, int chest) {
        const Limb arm = armOf(side);
        const Vector3 out = (side == Side::Left ? 1 : -1) * Vector3::UnitX();
        const int shoulder =
            addTrunkJoint(arm.root, add(sided(side, "Collar"), chest, Vector3::Zero()));
        constexpr double palmShare = 0.05;  // of stature
        addEnd(addJoint(arm.end, addJoint(arm.middle, shoulder, out), out),
               palmShare * take_.statureM * out);
    }

    /// Where a sole point is from the ankle when the foot stands flat.
    [[nodiscard]] Vector3 soleOffset(Side side, const Track& point) const {
        const Stance& stance = source_.stances[indexOf(side)];
        Vector3 sum = Vector3::Zero();
        for (const std::size_t row : stance.rows) {
            sum += footFrame(take_, side, stance, source_.hinges[legIndex(side)][row], row)
                       .conjugate() *
                   (positionAt(point, row) - take_.at(legOf(side).end, row));
        }
        return sum / stance.rows.size();
    }

    void addLeg(Side side, int hips) {
        const Limb leg = legOf(side);
        const Vector3 down = -Vector3::UnitY();
        const int hip = addTrunkJoint(leg.root, add(sided(side, "Pelvis"), hips, Vector3::Zero()));
        const int foot = addJoint(leg.end, addJoint(leg.middle, hip, down), down);
        const auto& sole = source_.take.soles[indexOf(side)];
        using enum contacts::SolePoint::Part;
        for (const auto& [name, part] : {std::pair{"Heel", Heel}, {"Toe", Toe}}) {
            const auto point = std::ranges::find(sole, part, &contacts::SolePoint::part);
            if (point != sole.end()) {
                add(sided(side, name), foot, soleOffset(side, point->track));
            }
        }
    }

    const Source& source_;
    const Take& take_;
    Rig rig_;
};

}  // namespace

Skeleton plainSkeletonOf(const Source& source, const Progress& progress) {
    Capture capture = captureOf(PlainRigBuilder(source).build(), 0, progress);
    capture.points.source.unit = std::string("m");
    contacts::TakeSettings settings{.up = source.take.placement.up,
                                    .floorM = source.take.placement.floorM,
                                    .statureM = source.take.statureM};
    for (const std::string_view name : contacts::jointNames) {
        settings.joints.emplace(name, name);
    }
    Skeleton skeleton = requiredSkeletonOf(capture, takeFrom(capture, settings, progress));
    skeleton.isPlain = true;
    // The rig is built round its hips, and stands as high as the source does.
    for (std::size_t side = 0; side < skeleton.stances.size(); ++side) {
        Stance& stance = skeleton.stances[side];
        for (double& height : stance.heights) {
            height += source.stances[side].ankleHeight - stance.ankleHeight;
        }
        stance.ankleHeight = source.stances[side].ankleHeight;
    }
    return skeleton;
}

}  // namespace tactus::retarget
