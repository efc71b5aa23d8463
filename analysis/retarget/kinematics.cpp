#include "analysis/retarget/kinematics.h"

namespace tactus::retarget {

CopiedFrame copiedFrameOf(const Joints& joints, const Source& source, std::size_t row) {
    CopiedFrame frame{.joints = joints};
    frame.pelvis = pelvisFrame(frame.joints).matrix();
    for (std::size_t limb = 0; limb < limbCount; ++limb) {
        frame.hinges[limb] = source.hinges[limb][row];
    }
    return frame;
}

std::size_t limbOf(Joint joint) {
    for (std::size_t limb = 1; limb < limbCount; ++limb) {
        if (joint >= limbs[limb].root && joint <= limbs[limb].end) {
            return limb;
        }
    }
    return 0;
}

CorrectedFrame::Turn CorrectedFrame::turnBy(const Vector3& vector, const Eigen::Matrix3d& above,
                                            const Eigen::Matrix3d& pelvis) {
    // Rodrigues' formula and its left Jacobian. The least angle keeps their ratios finite.
    constexpr double leastAngle = 1e-4;
    const Vector3 v = pelvis * vector;
    const double angle = std::max(v.norm(), leastAngle);
    const double sine = std::sin(angle) / angle;
    const double versine = (1 - std::cos(angle)) / (angle * angle);
    const Eigen::Matrix3d cross =
        (Eigen::Matrix3d() << 0, -v.z(), v.y(), v.z(), 0, -v.x(), -v.y(), v.x(), 0).finished();
    const Eigen::Matrix3d twice = cross * cross;
    const Eigen::Matrix3d one = Eigen::Matrix3d::Identity();
    const Eigen::Matrix3d rotation = one + sine * cross + versine * twice;
    const Eigen::Matrix3d jacobian = one + versine * cross + (1 - sine) / (angle * angle) * twice;
    return {above * rotation, above * jacobian * pelvis};
}

CorrectedFrame::CorrectedFrame(const CopiedFrame& copied, const Correction& correction)
    : trunk_(turnBy(correction.segment<3>(3), Eigen::Matrix3d::Identity(), copied.pelvis)) {
    const auto bone = [&](Joint from, Joint to) -> Vector3 {
        return copied.joints[indexOf(to)] - copied.joints[indexOf(from)];
    };
    const Vector3 hips = copied.joints[indexOf(Joint::Hips)] + correction.head<3>();
    for (const Joint joint : contacts::allJoints) {
        joints_[indexOf(joint)] = hips + trunk_.rotation * bone(Joint::Hips, joint);
    }
    for (std::size_t limb = 0; limb < limbCount; ++limb) {
        const auto [root, middle, end] = limbs[limb];
        const int first = firstFreedomOf(limb);
        uppers_[limb] = turnBy(correction.segment<3>(first), trunk_.rotation, copied.pelvis);
        const Eigen::Matrix3d& upper = uppers_[limb].rotation;
        hinges_[limb] = upper * copied.hinges[limb];
        lowers_[limb] =
            upper * Eigen::AngleAxisd(correction[first + 3], copied.hinges[limb]).matrix();
        joints_[indexOf(middle)] = (*this)[root] + upper * bone(root, middle);
        joints_[indexOf(end)] = (*this)[middle] + lowers_[limb] * bone(middle, end);
    }
}

Slope CorrectedFrame::slope(Joint joint, const Vector3& direction) const {
    const auto torqueAbout = [&](Joint pivot) -> Vector3 {
        return ((*this)[joint] - (*this)[pivot]).cross(direction);
    };
    Slope slope = Slope::Zero();
    slope.head<3>() = direction;
    slope.segment<3>(3) = trunk_.axes.transpose() * torqueAbout(Joint::Hips);
    const std::size_t limb = limbOf(joint);
    if (const auto [root, middle, end] = limbs[limb]; joint == middle || joint == end) {
        slope.segment<3>(trunkFreedoms) = uppers_[limb].axes.transpose() * torqueAbout(root);
        slope[trunkFreedoms + 3] = hinges_[limb].dot(torqueAbout(middle));
    }
    return slope;
}

Pose CorrectedFrame::applied(Pose pose, const Skeleton& skeleton) const {
    struct Move {
        Vector3 from;
        Vector3 to;
        Rotation turn;
    };
    // Each bone moves rigidly with the nearest joint above it.
    std::vector<std::optional<Move>> moves(pose.size());
    const auto start = [&](int bone, Joint pivot, const Eigen::Matrix3d& turn) {
        moves[bone] = {pose[skeleton[pivot]].position, (*this)[pivot], Rotation(turn)};
    };
    start(skeleton.carrier(), Joint::Hips, trunk_.rotation);
    for (std::size_t limb = 0; limb < limbCount; ++limb) {
        const auto [root, middle, end] = limbs[limb];
        start(skeleton[root], root, uppers_[limb].rotation);
        start(skeleton[middle], middle, lowers_[limb]);
        start(skeleton[end], end, Eigen::Matrix3d::Identity());
    }
    for (std::size_t bone = 0; bone < pose.size(); ++bone) {
        if (const int parent = skeleton.rig->bones[bone].parent; !moves[bone] && parent >= 0) {
            moves[bone] = moves[parent];
        }
        if (const std::optional<Move>& move = moves[bone]) {
            pose[bone] = {move->to + move->turn * (pose[bone].position - move->from),
                          move->turn * pose[bone].rotation};
        }
    }
    return pose;
}

}  // namespace tactus::retarget
