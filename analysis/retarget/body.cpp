#include "analysis/retarget/body.h"

#include <algorithm>

#include "analysis/core/error.h"
#include "analysis/retarget/aiming.h"

namespace tactus::retarget {
namespace {

std::vector<double> scalesByBone(const Skeleton& skeleton, const Scales& scales) {
    std::vector<double> factors(skeleton.rig->bones.size(), 1);
    const auto scaleChain = [&](Joint from, Joint to, double factor) {
        for (int bone = skeleton[to]; bone != skeleton[from];
             bone = skeleton.rig->bones[bone].parent) {
            factors[bone] = factor;
        }
    };
    scaleChain(Joint::Hips, Joint::Head, scales.trunk);
    for (std::size_t limb = 0; limb < limbCount; ++limb) {
        scaleChain(Joint::Hips, limbs[limb].root, scales.trunk);
        scaleChain(limbs[limb].root, limbs[limb].end, isLeg(limb) ? scales.legs : scales.arms);
    }
    return factors;
}

Vector3 betweenHips(const Joints& joints) {
    return (joints[indexOf(Joint::LeftHip)] + joints[indexOf(Joint::RightHip)]) / 2;
}

/// The place that a performance is tied to: its pole, its first bar or rung, or its start.
Vector3 anchorOf(const contacts::Script& script, const Take& take) {
    if (script.props.pole) {
        return script.props.pole->base;
    }
    for (const contacts::Span& span : script.spans) {
        if (span.pairing.surface != contacts::Surface::Floor && span.envelope.centre.allFinite()) {
            return span.envelope.centre;
        }
    }
    return betweenHips(jointsAt(take, 0));
}

/// A rig may give a knee one angle, or its root no position. The solved body needs them all.
void completeChannels(Rig::Bone& bone, bool travels) {
    using enum Rig::Channel;
    for (const Rig::Channel channel : {MoveZ, MoveY, MoveX}) {
        if (travels && std::ranges::count(bone.channels, channel) == 0) {
            bone.channels.insert(bone.channels.begin(), channel);
        }
    }
    const std::vector turns{TurnZ, TurnX, TurnY};
    if (std::ranges::any_of(
            turns, [&](auto turn) { return std::ranges::count(bone.channels, turn) != 1; })) {
        std::erase_if(bone.channels, [](Rig::Channel channel) { return channel >= TurnX; });
        bone.channels.insert(bone.channels.end(), turns.begin(), turns.end());
    }
}

}  // namespace

Body::Body(std::shared_ptr<const Source> source, Skeleton skeleton, bool isOwn,
           const Scales& scales, const contacts::Script& script)
    : source_(std::move(source)),
      skeleton_(std::move(skeleton)),
      boneScales_(scalesByBone(skeleton_, scales)) {
    if (isOwn) {
        imitation_ = [rig = skeleton_.rig, first = skeleton_.firstFrame](std::size_t row) {
            return localPose(*rig, first + row);
        };
    } else {
        imitation_ = [aimer = Aimer(source_, skeleton_)](std::size_t row) {
            return aimer.poseAt(row);
        };
    }
    measure(script);
}

void Body::measure(const contacts::Script& script) {
    const Take& take = source_->take;
    const Joints joints = skeleton_.jointsOf(skeleton_.inWorld(scaled(imitation_(0))));
    const auto lengthRatio = [&](const std::vector<Joint>& ends) {
        double own = 0;
        double theirs = 0;
        for (const Joint end : ends) {
            own += (joints[indexOf(end)] - joints[indexOf(parentOf(end))]).norm();
            theirs += boneLength(take, parentOf(end), end);
        }
        return own / theirs;
    };
    using enum Joint;
    stride_ = lengthRatio({LeftKnee, LeftFoot, RightKnee, RightFoot});
    statureM_ = take.statureM * lengthRatio({LeftKnee, LeftFoot, Chest, Neck, Head});
    if (!std::isnormal(stride_)) {
        throw InputError(tr("The legs have no length."));
    }
    const auto ankleHeight = [](const std::array<Stance, 2>& stances) {
        return (stances[0].ankleHeight + stances[1].ankleHeight) / 2;
    };
    sourceOrigin_ = origin_ = anchorOf(script, take);
    sourceOrigin_.y() = ankleHeight(source_->stances);
    origin_.y() = ankleHeight(skeleton_.stances);
}

Pose Body::scaled(Pose local) const {
    for (std::size_t bone = 0; bone < local.size(); ++bone) {
        local[bone].position *= boneScales_[bone];
    }
    return local;
}

Pose Body::copiedPose(std::size_t row) const {
    Pose pose = skeleton_.inWorld(scaled(imitation_(row)));
    const Vector3 hips =
        origin_ + stride_ * (betweenHips(jointsAt(source_->take, row)) - sourceOrigin_);
    const Vector3 travel = hips - betweenHips(skeleton_.jointsOf(pose));
    const int carrier = skeleton_.carrier();
    for (int bone = carrier; bone < std::ssize(pose) && skeleton_.hangsFrom(bone, carrier);
         ++bone) {
        pose[bone].position += travel;
    }
    return pose;
}

Take Body::takeOf(const std::function<Pose(std::size_t)>& poseAt, const Progress& progress) const {
    Take take = skeleton_.take;
    take.t = source_->take.t;
    take.statureM = statureM_;
    take.placement = source_->take.placement;
    std::vector<std::pair<Track*, int>> wanted;
    wanted.reserve(jointCount);
    for (const Joint joint : contacts::allJoints) {
        wanted.emplace_back(&take.joints[indexOf(joint)], skeleton_[joint]);
    }
    for (std::size_t side = 0; side < take.soles.size(); ++side) {
        for (std::size_t point = 0; point < take.soles[side].size(); ++point) {
            wanted.emplace_back(&take.soles[side][point].track, skeleton_.soleBones[side][point]);
        }
        take.handTips[side] = {};
        if (skeleton_.handTipBones[side] >= 0) {
            wanted.emplace_back(&take.handTips[side], skeleton_.handTipBones[side]);
        }
    }
    std::vector<std::vector<double>> columns(3 * wanted.size(), std::vector<double>(take.size()));
    parallelFor(take.size(), progress, [&](std::size_t row) {
        const Pose pose = poseAt(row);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            columns[column][row] = pose[wanted[column / 3].second].position[column % 3];
        }
    });
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        wanted[index].first->t = take.t;
        wanted[index].first->axes = {std::move(columns[3 * index]),
                                     std::move(columns[3 * index + 1]),
                                     std::move(columns[3 * index + 2])};
    }
    return take;
}

Rig Body::rigOf(const std::function<Pose(std::size_t)>& poseAt, const Progress& progress) const {
    const Series& t = source_->take.t;
    const std::vector<Rig::Bone>& bones = skeleton_.rig->bones;
    // A scene may hold other things that move, and a BVH file is expected to have one root.
    int root = skeleton_.carrier();
    while (bones[root].parent >= 0) {
        root = bones[root].parent;
    }
    Rig rig{.frameTime = (t.back() - t.front()) / (t.size() - 1)};
    for (int index = root; index < std::ssize(bones) && skeleton_.hangsFrom(index, root); ++index) {
        Rig::Bone& bone = rig.bones.emplace_back(bones[index]);
        bone.parent = index == root ? -1 : bone.parent - root;
        bone.offset *= boneScales_[index];
        if (!bone.isEndSite) {
            completeChannels(bone, index == skeleton_.carrier());
        }
    }
    for (std::size_t row = 0; row < t.size(); ++row) {
        const Pose local = skeleton_.inRig(poseAt(row));
        appendFrame(rig, {local.begin() + root, local.begin() + root + std::ssize(rig.bones)});
        progress.report(static_cast<double>(row) / t.size());
    }
    return rig;
}

}  // namespace tactus::retarget
