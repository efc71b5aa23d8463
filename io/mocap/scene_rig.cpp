#include "io/mocap/scene_rig.h"

#include <assimp/scene.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "analysis/core/error.h"
#include "analysis/core/rig.h"
#include "analysis/core/statistics.h"
#include "io/mocap/formats.h"

namespace tactus::io {
namespace {

/// assimp spreads an FBX node's pivots over parents that have this in their names.
constexpr std::string_view pivotMark = "_$AssimpFbx$_";

struct SceneNode {
    std::string name;
    int parent = -1;
    Eigen::Affine3d rest;
    const aiNodeAnim* keys = nullptr;
    bool isJoint = false;
};

bool isPivot(const SceneNode& node) {
    return node.name.find(pivotMark) != std::string::npos;
}

/// In depth-first order.
std::vector<SceneNode> nodesOf(const aiScene& scene, const aiAnimation* animation) {
    std::map<std::string, const aiNodeAnim*> keys;
    for (unsigned index = 0; animation != nullptr && index < animation->mNumChannels; ++index) {
        keys[animation->mChannels[index]->mNodeName.C_Str()] = animation->mChannels[index];
    }
    std::vector<SceneNode> nodes;
    std::vector<std::pair<const aiNode*, int>> waiting{{scene.mRootNode, -1}};
    while (!waiting.empty()) {
        const auto [node, parent] = waiting.back();
        waiting.pop_back();
        using RowMajor = Eigen::Matrix<ai_real, 4, 4, Eigen::RowMajor>;
        nodes.push_back({.name = node->mName.C_Str(),
                         .parent = parent,
                         .rest = Eigen::Affine3d(
                             Eigen::Map<const RowMajor>(node->mTransformation[0]).cast<double>()),
                         .keys = keys[node->mName.C_Str()],
                         .isJoint = node->mNumMeshes == 0 || node->mNumChildren > 0});
        for (unsigned child = node->mNumChildren; child-- > 0;) {
            waiting.emplace_back(node->mChildren[child], nodes.size() - 1);
        }
    }
    return nodes;
}

/// Keys on a node itself, and not on its pivots, already include those pivots.
void dropPivotsCountedTwice(std::vector<SceneNode>& nodes) {
    for (const SceneNode& node : nodes) {
        const std::string ownPivot = node.name + std::string(pivotMark);
        for (int above = node.parent;
             node.keys != nullptr && above >= 0 && nodes[above].name.starts_with(ownPivot);
             above = nodes[above].parent) {
            nodes[above].rest.setIdentity();
        }
    }
}

/// Joints are the nodes that move, less cameras, lights and pivots. With no animation, all do.
void markJoints(std::vector<SceneNode>& nodes, const aiScene& scene, bool animated) {
    std::set<std::string> equipment;
    for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
        equipment.insert(camera->mName.C_Str());
    }
    for (const aiLight* light : std::span(scene.mLights, scene.mNumLights)) {
        equipment.insert(light->mName.C_Str());
    }
    std::vector<bool> moves(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        SceneNode& node = nodes[index];
        moves[index] = !animated || node.keys != nullptr || (index > 0 && moves[node.parent]);
        node.isJoint = (node.isJoint || node.keys != nullptr) && moves[index] && !isPivot(node) &&
                       !equipment.contains(node.name);
    }
}

template <class Key, class Blend>
auto valueAt(const Key* keys, unsigned count, double tick, const Blend& blend) {
    const Key* after = std::upper_bound(keys, keys + count, tick,
                                        [](double at, const Key& key) { return at < key.mTime; });
    const Key* before = after == keys ? keys : after - 1;
    if (after == keys || after == keys + count) {
        return blend(before->mValue, before->mValue, 0);
    }
    return blend(before->mValue, after->mValue,
                 (tick - before->mTime) / (after->mTime - before->mTime));
}

Eigen::Affine3d transformAt(const SceneNode& node, double tick) {
    if (node.keys == nullptr) {
        return node.rest;
    }
    const auto line = [](const aiVector3D& a, const aiVector3D& b, double share) -> Vector3 {
        return (1 - share) * Vector3(a.x, a.y, a.z) + share * Vector3(b.x, b.y, b.z);
    };
    const auto arc = [](const aiQuaternion& a, const aiQuaternion& b, double share) {
        return Rotation(a.w, a.x, a.y, a.z).slerp(share, Rotation(b.w, b.x, b.y, b.z)).normalized();
    };
    const aiNodeAnim& keys = *node.keys;
    Vector3 scale = node.rest.linear().colwise().norm();
    Eigen::Affine3d transform = node.rest * Eigen::Scaling(Vector3(scale.cwiseInverse()));
    if (keys.mNumPositionKeys > 0) {
        transform.translation() = valueAt(keys.mPositionKeys, keys.mNumPositionKeys, tick, line);
    }
    if (keys.mNumRotationKeys > 0) {
        transform.linear() = valueAt(keys.mRotationKeys, keys.mNumRotationKeys, tick, arc).matrix();
    }
    if (keys.mNumScalingKeys > 0) {
        scale = valueAt(keys.mScalingKeys, keys.mNumScalingKeys, tick, line);
    }
    return transform * Eigen::Scaling(scale);
}

/// Scales stay in the positions; the rotation is what is left without them.
Pose jointsAt(const std::vector<SceneNode>& nodes, double tick) {
    std::vector<Eigen::Affine3d> world;
    Pose pose;
    for (const SceneNode& node : nodes) {
        const Eigen::Affine3d local = transformAt(node, tick);
        world.push_back(node.parent < 0 ? local : world[node.parent] * local);
        if (node.isJoint) {
            const Vector3 x = world.back().linear().col(0).normalized();
            const Vector3 z = x.cross(world.back().linear().col(1)).normalized();
            const Eigen::Matrix3d axes = (Eigen::Matrix3d() << x, z.cross(x), z).finished();
            pose.push_back({world.back().translation(), Rotation(axes).normalized()});
        }
    }
    return pose;
}

struct Sampling {
    double ticksPerSecond = 1;
    double firstTick = 0;
    double stepTicks = 1;
    double frames = 1;
};

/// At the pace of the densest keys, or at 30 Hz where they are sparser than any film.
Sampling samplingOf(const aiAnimation& animation) {
    Sampling sampling{.ticksPerSecond = animation.mTicksPerSecond};
    Range ticks{.from = Range().to, .to = Range().from};
    std::vector<double> densest;
    const auto consider = [&](const auto* keys, unsigned count) {
        if (count < 2) {
            return;
        }
        ticks = {std::min(ticks.from, keys[0].mTime), std::max(ticks.to, keys[count - 1].mTime)};
        if (count > densest.size() + 1) {
            densest.clear();
            for (unsigned key = 1; key < count; ++key) {
                densest.push_back(keys[key].mTime - keys[key - 1].mTime);
            }
        }
    };
    for (const aiNodeAnim* keys : std::span(animation.mChannels, animation.mNumChannels)) {
        consider(keys->mPositionKeys, keys->mNumPositionKeys);
        consider(keys->mRotationKeys, keys->mNumRotationKeys);
    }
    if (ticks.length() <= 0 || sampling.ticksPerSecond <= 0) {
        return {};
    }
    constexpr Range keyRatesHz{.from = 20, .to = 1000};
    constexpr double sparseRateHz = 30;
    const double keyRate = sampling.ticksPerSecond / median(densest);
    const double rate = keyRatesHz.contains(keyRate) ? keyRate : sparseRateHz;
    const double steps = std::max(1.0, std::round(ticks.length() / sampling.ticksPerSecond * rate));
    sampling.firstTick = ticks.from;
    sampling.stepTicks = ticks.length() / steps;
    sampling.frames = steps + 1;
    return sampling;
}

Rig rigOf(const std::vector<SceneNode>& nodes) {
    using enum Rig::Channel;
    Rig rig;
    std::vector<int> nearestBone;
    for (const SceneNode& node : nodes) {
        const int above = node.parent < 0 ? -1 : nearestBone[node.parent];
        nearestBone.push_back(node.isJoint ? static_cast<int>(rig.bones.size()) : above);
        if (node.isJoint) {
            rig.bones.push_back({.name = node.name,
                                 .parent = above,
                                 .channels = {MoveX, MoveY, MoveZ, TurnZ, TurnX, TurnY}});
        }
    }
    return rig;
}

const aiAnimation* fullestAnimation(const aiScene& scene) {
    const std::span animations(scene.mAnimations, scene.mNumAnimations);
    const auto fullest = std::ranges::max_element(animations, {}, [](const aiAnimation* animation) {
        return animation->mNumChannels * (1 + animation->mDuration);
    });
    return fullest == animations.end() ? nullptr : *fullest;
}

}  // namespace

Capture captureOfScene(const aiScene& scene, const std::filesystem::path& file,
                       const Progress& progress) {
    const aiAnimation* animation = fullestAnimation(scene);
    std::vector<SceneNode> nodes = nodesOf(scene, animation);
    dropPivotsCountedTwice(nodes);
    markJoints(nodes, scene, animation != nullptr);
    Rig rig = rigOf(nodes);
    if (rig.bones.empty()) {
        throw InputError(file, tr("It holds no skeleton."));
    }
    const Sampling sampling = animation != nullptr ? samplingOf(*animation) : Sampling();
    checkCaptureSize(rig.bones.size(), sampling.frames, file);
    rig.frameTime = sampling.stepTicks / sampling.ticksPerSecond;
    while (rig.frames < sampling.frames) {
        progress.report(0.7 * rig.frames / sampling.frames);
        const double tick = sampling.firstTick + rig.frames * sampling.stepTicks;
        const Pose local = localPoseOf(rig, jointsAt(nodes, tick));
        for (std::size_t bone = 0; rig.frames == 0 && bone < local.size(); ++bone) {
            rig.bones[bone].offset = local[bone].position;
        }
        appendFrame(rig, local);
    }
    if (!std::ranges::all_of(rig.motion, [](float value) { return std::isfinite(value); })) {
        throw InputError(file, tr("Its animation holds values that are not numbers."));
    }
    Capture capture = captureOf(std::move(rig), sampling.firstTick / sampling.ticksPerSecond,
                                progress.part(0.7, 1));
    if (scene.mNumAnimations > 1) {
        capture.points.source.warnings.push_back(
            tr("The file holds %1 animations. The fullest, \"%2\", was read.")
                .arg(scene.mNumAnimations)
                .arg(animation->mName.C_Str()));
    }
    return capture;
}

}  // namespace tactus::io
