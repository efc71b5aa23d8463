#include "analysis/core/rig.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace tactus {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

bool isTurn(Rig::Channel channel) {
    return channel >= Rig::Channel::TurnX;
}

int axisOf(Rig::Channel channel) {
    return static_cast<int>(channel) % 3;
}

Rotation turnAbout(int axis, double degrees) {
    const double half = degrees * radiansPerDegree / 2;
    Rotation turn(std::cos(half), 0, 0, 0);
    turn.vec()[axis] = std::sin(half);
    return turn;
}

/// Degrees about three different axes, the first outermost, as near as can be to `before`.
Vector3 anglesOf(const Rotation& rotation, std::array<int, 3> axes, const Vector3& before) {
    const auto [i, j, k] = axes;
    const double sign = (i + 1) % 3 == j ? 1 : -1;
    const Eigen::Matrix3d m = rotation.toRotationMatrix();
    const double cosMiddle = std::hypot(m(i, i), m(i, j));
    constexpr double gimbalLock = 1e-7;
    const double first = cosMiddle < gimbalLock
                             ? before[0]
                             : std::atan2(-sign * m(j, k), m(k, k)) / radiansPerDegree;
    // The last angle comes from what the first leaves, which stays exact at gimbal lock.
    const Eigen::Matrix3d rest = turnAbout(i, -first) * m;
    const Vector3 angles(first, std::atan2(sign * m(i, k), cosMiddle) / radiansPerDegree,
                         std::atan2(sign * rest(j, i), rest(j, j)) / radiansPerDegree);
    const auto unwrapped = [&](const Vector3& degrees) -> Vector3 {
        return degrees + 360 * ((before - degrees) / 360).array().round().matrix();
    };
    const Vector3 direct = unwrapped(angles);
    const Vector3 flipped = unwrapped({angles[0] + 180, 180 - angles[1], angles[2] + 180});
    return (direct - before).norm() <= (flipped - before).norm() ? direct : flipped;
}

}  // namespace

std::size_t Rig::channelCount() const {
    std::size_t count = 0;
    for (const Bone& bone : bones) {
        count += bone.channels.size();
    }
    return count;
}

Pose restPose(const Rig& rig) {
    Pose pose(rig.bones.size());
    for (std::size_t index = 0; index < pose.size(); ++index) {
        pose[index].position = rig.bones[index].offset;
    }
    return pose;
}

Pose localPose(const Rig& rig, std::size_t frame) {
    Pose pose = restPose(rig);
    const float* value = rig.motion.data() + frame * (rig.motion.size() / rig.frames);
    for (std::size_t index = 0; index < pose.size(); ++index) {
        for (const Rig::Channel channel : rig.bones[index].channels) {
            if (!isTurn(channel)) {
                pose[index].position[axisOf(channel)] = *value;
            } else if (*value != 0) {
                pose[index].rotation *= turnAbout(axisOf(channel), *value);
            }
            ++value;
        }
    }
    return pose;
}

Pose worldPose(const Rig& rig, Pose local) {
    for (std::size_t index = 0; index < local.size(); ++index) {
        if (const int parent = rig.bones[index].parent; parent >= 0) {
            const Transform& above = local[parent];
            local[index] = {above.position + above.rotation * local[index].position,
                            above.rotation * local[index].rotation};
        }
    }
    return local;
}

Pose localPoseOf(const Rig& rig, Pose world) {
    for (std::size_t index = world.size(); index-- > 0;) {
        if (const int parent = rig.bones[index].parent; parent >= 0) {
            const Rotation back = world[parent].rotation.conjugate();
            world[index] = {back * (world[index].position - world[parent].position),
                            (back * world[index].rotation).normalized()};
        }
    }
    return world;
}

void appendFrame(Rig& rig, const Pose& local) {
    const std::size_t width = rig.channelCount();
    for (std::size_t index = 0; index < local.size(); ++index) {
        std::array<int, 3> axes{};
        std::array<std::size_t, 3> slots{};
        Vector3 before = Vector3::Zero();
        int turns = 0;
        for (const Rig::Channel channel : rig.bones[index].channels) {
            if (isTurn(channel) && turns < 3) {
                axes[turns] = axisOf(channel);
                slots[turns] = rig.motion.size();
                before[turns] = rig.frames > 0 ? rig.motion[slots[turns] - width] : 0;
                ++turns;
            }
            rig.motion.push_back(isTurn(channel) ? 0 : local[index].position[axisOf(channel)]);
        }
        if (turns == 3) {
            const Vector3 angles = anglesOf(local[index].rotation, axes, before);
            for (int turn = 0; turn < 3; ++turn) {
                rig.motion[slots[turn]] = static_cast<float>(angles[turn]);
            }
        }
    }
    ++rig.frames;
}

Capture captureOf(Rig rig, double start, const Progress& progress) {
    std::vector<std::vector<double>> columns(3 * rig.bones.size());
    parallelFor(columns.size(), progress.part(0, 0.1),
                [&](std::size_t column) { columns[column].resize(rig.frames); });
    constexpr std::size_t framesPerTask = 256;
    const std::size_t tasks = (rig.frames + framesPerTask - 1) / framesPerTask;
    parallelFor(tasks, progress.part(0.1, 1), [&](std::size_t task) {
        const std::size_t end = std::min(rig.frames, (task + 1) * framesPerTask);
        for (std::size_t frame = task * framesPerTask; frame < end; ++frame) {
            const Pose pose = worldPose(rig, localPose(rig, frame));
            for (std::size_t column = 0; column < columns.size(); ++column) {
                columns[column][frame] = pose[column / 3].position[column % 3];
            }
        }
    });

    std::vector<double> times(rig.frames);
    for (std::size_t frame = 0; frame < rig.frames; ++frame) {
        times[frame] = start + frame * rig.frameTime;
    }
    const Series t = std::move(times);
    Capture capture;
    for (std::size_t index = 0; index < rig.bones.size(); ++index) {
        Track track{.name = rig.bones[index].name, .t = t};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            track.axes.emplace_back(std::move(columns[3 * index + axis]));
        }
        capture.points.tracks.push_back(std::move(track));
        capture.parents.push_back(rig.bones[index].parent);
    }
    capture.rig = std::make_shared<const Rig>(std::move(rig));
    return capture;
}

}  // namespace tactus
