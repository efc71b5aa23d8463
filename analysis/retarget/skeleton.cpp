#include "analysis/retarget/skeleton.h"

#include <algorithm>

#include "analysis/core/error.h"

namespace tactus::retarget {
namespace {

int boneNamed(const Rig& rig, const std::string& name) {
    const auto found = std::ranges::find(rig.bones, name, &Rig::Bone::name);
    return found == rig.bones.end() ? -1 : static_cast<int>(found - rig.bones.begin());
}

/// From the file's axes to the world's.
Rotation turnOf(const contacts::Placement& placement) {
    return frameAlong(placement.turnedFromOwn(Vector3::UnitY()),
                      placement.turnedFromOwn(Vector3::UnitX()));
}

}  // namespace

bool Skeleton::hangsFrom(int bone, int ancestor) const {
    while (bone > ancestor) {
        bone = rig->bones[bone].parent;
    }
    return bone == ancestor;
}

int Skeleton::carrier() const {
    int bone = (*this)[Joint::Hips];
    while (rig->bones[bone].parent >= 0 &&
           std::ranges::count(rig->bones[bone].channels, Rig::Channel::MoveX) == 0) {
        bone = rig->bones[bone].parent;
    }
    return bone;
}

Pose Skeleton::inWorld(Pose local) const {
    const contacts::Placement& placement = take.placement;
    const Rotation turn = turnOf(placement);
    for (std::size_t bone = 0; bone < local.size(); ++bone) {
        local[bone].position *= placement.metresPerUnit;
        if (rig->bones[bone].parent < 0) {
            local[bone] = {placement.fromOwnAxes(local[bone].position),
                           turn * local[bone].rotation};
        }
    }
    return worldPose(*rig, std::move(local));
}

Pose Skeleton::inRig(Pose world) const {
    const contacts::Placement& placement = take.placement;
    const Rotation back = turnOf(placement).conjugate();
    Pose local = localPoseOf(*rig, std::move(world));
    for (std::size_t bone = 0; bone < local.size(); ++bone) {
        if (rig->bones[bone].parent < 0) {
            local[bone] = {placement.toOwnAxes(local[bone].position), back * local[bone].rotation};
        }
        local[bone].position /= placement.metresPerUnit;
    }
    return local;
}

Joints Skeleton::jointsOf(const Pose& world) const {
    Joints joints;
    std::ranges::transform(bones, joints.begin(), [&](int bone) { return world[bone].position; });
    return joints;
}

std::optional<Skeleton> skeletonOf(const Capture& capture, const Take& take) {
    if (!capture.rig) {
        return std::nullopt;
    }
    const Series& clock = capture.points.tracks.front().t;
    Skeleton skeleton{.rig = capture.rig, .take = take};
    skeleton.firstFrame = std::ranges::lower_bound(clock, take.t.front()) - clock.begin();
    for (const Joint joint : contacts::allJoints) {
        const std::vector<std::string>& names = take.sources[indexOf(joint)];
        const int bone = names.size() == 1 ? boneNamed(*capture.rig, names.front()) : -1;
        skeleton.bones[indexOf(joint)] = bone;
        if (bone < 0 || !skeleton.hangsFrom(bone, skeleton[parentOf(joint)])) {
            return std::nullopt;
        }
    }
    for (const Side side : contacts::sides) {
        const std::size_t index = indexOf(side);
        const int foot = skeleton[legOf(side).end];
        for (const contacts::SolePoint& point : take.soles[index]) {
            skeleton.soleBones[index].push_back(boneNamed(*capture.rig, point.track.name));
            if (!skeleton.hangsFrom(skeleton.soleBones[index].back(), foot)) {
                return std::nullopt;
            }
        }
        const int tip = boneNamed(*capture.rig, take.handTips[index].name);
        skeleton.handTipBones[index] =
            skeleton.hangsFrom(tip, skeleton[armOf(side).end]) ? tip : -1;
        skeleton.stances[index] = stanceOf(take, side);
    }
    return skeleton;
}

Skeleton requiredSkeletonOf(const Capture& capture, const Take& take) {
    const std::vector<Text> lacking =
        lackingJoints(take, {contacts::allJoints.begin(), contacts::allJoints.end()});
    if (!lacking.empty()) {
        throw InputError(tr("The body lacks %1. Say which they are with --body-joint.")
                             .arg(Text::joined(lacking)));
    }
    std::optional<Skeleton> skeleton = skeletonOf(capture, take);
    if (!skeleton) {
        throw InputError(
            tr("Its joints do not hang from each other as a body's do. Say which "
               "they are with --body-joint."));
    }
    return *std::move(skeleton);
}

}  // namespace tactus::retarget
