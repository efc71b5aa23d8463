#include "analysis/retarget/aiming.h"

#include <algorithm>

namespace tactus::retarget {
namespace {

/// 3 for a body with straight legs under a straight back, and less for any other.
double uprightness(const Joints& joints) {
    const auto direction = [&](Joint from, Joint to) {
        return (joints[indexOf(to)] - joints[indexOf(from)]).normalized().eval();
    };
    const Vector3 up = direction(Joint::Hips, Joint::Neck);
    double score = direction(Joint::LeftHip, Joint::RightHip)
                       .dot(direction(Joint::LeftShoulder, Joint::RightShoulder));
    for (const Side side : contacts::sides) {
        const Limb leg = legOf(side);
        score += up.dot(direction(leg.middle, leg.root) + direction(leg.end, leg.middle)) / 2;
    }
    return score;
}

/// The rest pose where it stands, as it does in most BVH files. Other rigs rest with every bone
/// along one axis; they give their most upright frame.
Pose standingPoseOf(const Skeleton& skeleton) {
    const auto score = [&](const Pose& local) {
        return uprightness(skeleton.jointsOf(skeleton.inWorld(local)));
    };
    constexpr double standsAbove = 2.7;
    if (Pose rest = restPose(*skeleton.rig); score(rest) > standsAbove) {
        return rest;
    }
    const auto poseAt = [&](std::size_t row) {
        return localPose(*skeleton.rig, skeleton.firstFrame + row);
    };
    return poseAt(std::ranges::max(sampledRows(skeleton.take), {},
                                   [&](std::size_t row) { return score(poseAt(row)); }));
}

/// From the neck to the head, in the chest's frame.
Vector3 neckOf(const Joints& joints) {
    return chestFrame(joints).conjugate() *
           (joints[indexOf(Joint::Head)] - joints[indexOf(Joint::Neck)]);
}

Pose ownPoseAt(const Skeleton& skeleton, std::size_t row) {
    return skeleton.inWorld(localPose(*skeleton.rig, skeleton.firstFrame + row));
}

/// A hinge is fixed in its upper bone, and the skeleton's own motion shows where.
Rotation upperBoneFrame(const Skeleton& skeleton, const Pose& standing, std::size_t limb) {
    const int root = skeleton[limbs[limb].root];
    const int middle = skeleton[limbs[limb].middle];
    const int end = skeleton[limbs[limb].end];
    const auto bone = [](const Pose& pose, int from, int to) {
        return (pose[to].position - pose[from].position).normalized().eval();
    };
    const std::vector<std::size_t> rows = sampledRows(skeleton.take);
    Vector3 hinge = Vector3::Zero();
    for (const std::size_t row : rows) {
        const Pose pose = ownPoseAt(skeleton, row);
        hinge += pose[root].rotation.conjugate() *
                 bone(pose, root, middle).cross(bone(pose, middle, end)) / rows.size();
    }
    constexpr double usualWeight = 0.05;  // as much as a bend of 3 degrees
    const Vector3 upper = bone(standing, root, middle);
    const Vector3 usual = usualHinge(limb, upper, pelvisFrame(skeleton.jointsOf(standing)));
    return frameAlong(upper, standing[root].rotation * hinge + usualWeight * usual);
}

/// Likewise, the frames in which a foot stands flat show where up and forward are in its bone.
Rotation footBoneFrame(const Skeleton& skeleton, const Pose& standing, Side side) {
    const Stance& stance = skeleton.stances[indexOf(side)];
    const int foot = skeleton[legOf(side).end];
    Vector3 up = Vector3::Zero();
    Vector3 left = Vector3::Zero();
    for (const std::size_t row : stance.rows) {
        const Pose pose = ownPoseAt(skeleton, row);
        const Vector3 pelvisLeft = pelvisFrame(skeleton.jointsOf(pose)) * Vector3::UnitX();
        const Rotation level = pose[foot].rotation.conjugate() *
                               footFrame(skeleton.take, side, stance, pelvisLeft, row);
        up += level * Vector3::UnitY();
        left += level * Vector3::UnitX();
    }
    return standing[foot].rotation * frameAlong(up, left);
}

}  // namespace

Aimer::Aimer(std::shared_ptr<const Source> source, const Skeleton& skeleton)
    : source_(std::move(source)),
      skeleton_(skeleton),
      standingLocal_(standingPoseOf(skeleton)),
      standing_(skeleton.inWorld(standingLocal_)),
      pelvis_(pelvisFrame(skeleton.jointsOf(standing_))),
      chest_(chestFrame(skeleton.jointsOf(standing_))) {
    for (std::size_t limb = 0; limb < limbCount; ++limb) {
        uppers_[limb] = upperBoneFrame(skeleton, standing_, limb);
    }
    for (const Side side : contacts::sides) {
        feet_[indexOf(side)] = footBoneFrame(skeleton, standing_, side);
    }
    for (const std::size_t row : sampledRows(source_->take)) {
        usualNeck_ += neckOf(jointsAt(source_->take, row));
    }
}

Rotation Aimer::aimed(const Rotation& turn, int from, int to, const Vector3& direction) const {
    return swing(turn * (standing_[to].position - standing_[from].position), direction) * turn;
}

void Aimer::turnTrunk(const Joints& joints, std::vector<std::optional<Rotation>>& turns) const {
    using enum Joint;
    const auto parentBone = [&](int bone) { return skeleton_.rig->bones[bone].parent; };
    const Rotation pelvis = pelvisFrame(joints) * pelvis_.conjugate();
    const Rotation chest = chestFrame(joints) * chest_.conjugate();
    std::vector<int> spine;
    for (int bone = skeleton_[Chest]; bone != skeleton_[Hips]; bone = parentBone(bone)) {
        spine.push_back(bone);
    }
    turns[skeleton_.carrier()] = pelvis;
    for (std::size_t step = 0; step < spine.size(); ++step) {
        turns[spine[step]] = chest.slerp(static_cast<double>(step) / spine.size(), pelvis);
    }
    if (!skeleton_.isPlain) {
        // Skeletons differ in how a neck leans at rest, so only its movement is copied.
        turns[skeleton_[Neck]] =
            chestFrame(joints) * swing(usualNeck_, neckOf(joints)) * chest_.conjugate();
        return;
    }
    for (const Joint joint : {Chest, Neck, Head, LeftShoulder, RightShoulder, LeftHip, RightHip}) {
        const Joint above = parentOf(joint);
        turns[parentBone(skeleton_[joint])] =
            aimed(above == Hips ? pelvis : chest, skeleton_[above], skeleton_[joint],
                  joints[indexOf(joint)] - joints[indexOf(above)]);
    }
}

std::vector<std::optional<Rotation>> Aimer::turnsAt(std::size_t row) const {
    const Take& take = source_->take;
    const Joints joints = jointsAt(take, row);
    std::vector<std::optional<Rotation>> turns(standing_.size());
    turnTrunk(joints, turns);
    for (std::size_t limb = 0; limb < limbCount; ++limb) {
        const auto [root, middle, end] = limbs[limb];
        const Vector3& hinge = source_->hinges[limb][row];
        const Rotation upper = frameAlong(take.at(middle, row) - take.at(root, row), hinge) *
                               uppers_[limb].conjugate();
        const Rotation lower = aimed(upper, skeleton_[middle], skeleton_[end],
                                     take.at(end, row) - take.at(middle, row));
        turns[skeleton_[root]] = upper;
        turns[skeleton_[middle]] = lower;
        const std::size_t side = limb % 2;
        if (isLeg(limb)) {
            turns[skeleton_[end]] =
                footFrame(take, contacts::sides[side], source_->stances[side], hinge, row) *
                feet_[side].conjugate();
        } else if (skeleton_.handTipBones[side] >= 0 && !take.handTips[side].t.empty()) {
            turns[skeleton_[end]] = aimed(lower, skeleton_[end], skeleton_.handTipBones[side],
                                          positionAt(take.handTips[side], row) - take.at(end, row));
        }
    }
    return turns;
}

Pose Aimer::poseAt(std::size_t row) const {
    std::vector<std::optional<Rotation>> turns = turnsAt(row);
    Pose local = standingLocal_;
    for (std::size_t bone = 0; bone < local.size(); ++bone) {
        const int parent = skeleton_.rig->bones[bone].parent;
        const Rotation above = parent < 0 ? Rotation::Identity() : *turns[parent];
        turns[bone] = turns[bone].value_or(above);
        const Rotation& world = standing_[bone].rotation;
        local[bone].rotation *= world.conjugate() * above.conjugate() * *turns[bone] * world;
    }
    return local;
}

}  // namespace tactus::retarget
