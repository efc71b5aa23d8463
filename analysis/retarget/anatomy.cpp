#include "analysis/retarget/anatomy.h"

#include <algorithm>

#include "analysis/contacts/signals.h"
#include "analysis/core/statistics.h"
#include "analysis/retarget/banded.h"

namespace tactus::retarget {
namespace {

const Vector3& at(const Joints& joints, Joint joint) {
    return joints[indexOf(joint)];
}

/// The part of `vector` across a unit axis, as a direction.
Vector3 directionAcross(const Vector3& vector, const Vector3& axis) {
    const Vector3 across = vector - vector.dot(axis) * axis;
    return across.squaredNorm() > 1e-18 ? across.normalized() : axis.unitOrthogonal();
}

/// Minimises the weighted distance to `values` plus `stiffness` times each squared step.
std::vector<Vector3> smoothedByWeight(std::vector<Vector3> values,
                                      const std::vector<double>& weights, double stiffness) {
    const auto count = static_cast<Eigen::Index>(values.size());
    for (int axis = 0; axis < 3; ++axis) {
        BandedMatrix matrix(count, 1);
        Eigen::VectorXd rightSide(count);
        for (Eigen::Index row = 0; row < count; ++row) {
            rightSide[row] = weights[row] * values[row][axis];
            matrix(row, row) += weights[row];
            if (row > 0) {
                matrix(row, row) += stiffness;
                matrix(row - 1, row - 1) += stiffness;
                matrix(row, row - 1) = -stiffness;
            }
        }
        const Eigen::VectorXd smooth = std::move(matrix).solve(rightSide);
        for (Eigen::Index row = 0; row < count; ++row) {
            values[row][axis] = smooth[row];
        }
    }
    return values;
}

template <class Value>
double medianOver(const std::vector<std::size_t>& rows, const Value& value) {
    std::vector<double> values(rows.size());
    std::ranges::transform(rows, values.begin(), value);
    return median(std::move(values));
}

}  // namespace

Joints jointsAt(const Take& take, std::size_t row) {
    Joints joints;
    for (const Joint joint : contacts::allJoints) {
        joints[indexOf(joint)] = take.at(joint, row);
    }
    return joints;
}

Rotation frameAlong(const Vector3& y, const Vector3& x) {
    const Vector3 up = y.squaredNorm() > 0 ? y.normalized() : Vector3::UnitY();
    const Vector3 left = directionAcross(x, up);
    return Rotation((Eigen::Matrix3d() << left, up, left.cross(up)).finished());
}

Rotation pelvisFrame(const Joints& joints) {
    const Vector3& left = at(joints, Joint::LeftHip);
    const Vector3& right = at(joints, Joint::RightHip);
    // The hips' own line is exact, and the spine only says how the pelvis tilts round it.
    const Vector3 across = (left - right).normalized();
    return frameAlong(directionAcross(at(joints, Joint::Chest) - (left + right) / 2, across),
                      across);
}

Rotation chestFrame(const Joints& joints) {
    const Vector3 waist = (at(joints, Joint::Hips) + at(joints, Joint::Chest)) / 2;
    return frameAlong(at(joints, Joint::Neck) - waist,
                      at(joints, Joint::LeftShoulder) - at(joints, Joint::RightShoulder));
}

Rotation swing(const Vector3& from, const Vector3& to) {
    const double lengths = from.norm() * to.norm();
    if (lengths == 0) {
        return Rotation::Identity();
    }
    const double scalar = lengths + from.dot(to);
    const Vector3 axis = scalar > 1e-12 * lengths ? from.cross(to) : from.unitOrthogonal();
    return Rotation(scalar, axis.x(), axis.y(), axis.z()).normalized();
}

Vector3 usualHinge(std::size_t limb, const Vector3& upper, const Rotation& pelvis) {
    const Vector3 left = pelvis * Vector3::UnitX();
    const Vector3 along = upper.normalized();
    const Vector3 knee = left - along.cross(pelvis * Vector3::UnitZ());
    return directionAcross(isLeg(limb) ? knee : -knee, along);
}

std::vector<Vector3> hingesOf(const Take& take, std::size_t limb) {
    constexpr Range tellingBend{.from = 6 * degree, .to = 25 * degree};
    constexpr double memoryS = 0.02;
    constexpr double usualWeight = 0.002;  // takes over after half a second without a bend
    const auto [root, middle, end] = limbs[limb];
    std::vector<Rotation> pelvis(take.size());
    std::vector<Vector3> hinges(take.size());
    std::vector<double> weights(take.size());
    for (std::size_t row = 0; row < take.size(); ++row) {
        const Joints joints = jointsAt(take, row);
        const Vector3 upper = at(joints, middle) - at(joints, root);
        const Vector3 lower = at(joints, end) - at(joints, middle);
        const double bend = std::atan2(upper.cross(lower).norm(), upper.dot(lower));
        const double shown = std::clamp((bend - tellingBend.from) / tellingBend.length(), 0.0, 1.0);
        pelvis[row] = pelvisFrame(joints);
        weights[row] = shown * shown + usualWeight;
        hinges[row] = pelvis[row].conjugate() *
                      (shown * shown * upper.cross(lower).normalized() +
                       usualWeight * usualHinge(limb, upper, pelvis[row])) /
                      weights[row];
    }
    hinges =
        smoothedByWeight(std::move(hinges), weights, std::pow(memoryS / typicalStep(take.t), 2));
    for (std::size_t row = 0; row < take.size(); ++row) {
        const Vector3 upper = take.at(middle, row) - take.at(root, row);
        hinges[row] = directionAcross(pelvis[row] * hinges[row], upper.normalized());
    }
    return hinges;
}

Stance stanceOf(const Take& take, Side side) {
    const Joint foot = legOf(side).end;
    const auto ankleHeight = [&](std::size_t row) { return take.at(foot, row).y(); };
    Stance stance{.rows = sampledRows(take)};
    std::vector<double> heights(stance.rows.size());
    std::ranges::transform(stance.rows, heights.begin(), ankleHeight);
    constexpr double lowQuantile = 0.05;
    constexpr double flatWithin = 0.008;  // of stature
    const double limit = quantile(heights, lowQuantile) + flatWithin * take.statureM;
    std::erase_if(stance.rows, [&](std::size_t row) { return ankleHeight(row) > limit; });
    stance.ankleHeight = medianOver(stance.rows, ankleHeight);

    for (const auto& [part, track] : take.soles[indexOf(side)]) {
        const Track& point = track;
        if (stance.toe < 0 && part == contacts::SolePoint::Part::Toe) {
            stance.toe = static_cast<int>(stance.heights.size());
            stance.toePitch = medianOver(stance.rows, [&](std::size_t row) {
                return std::asin((take.at(foot, row) - positionAt(point, row)).normalized().y());
            });
        }
        stance.heights.push_back(
            medianOver(stance.rows, [&](std::size_t row) { return point.axes[1][row]; }));
    }
    return stance;
}

double clearanceOf(const Take& take, Side side, const std::vector<double>& heights,
                   std::size_t row) {
    double least = missing;
    for (std::size_t point = 0; point < heights.size(); ++point) {
        const Track& track = take.soles[indexOf(side)][point].track;
        least = std::fmin(least, track.axes[1][row] - heights[point]);
    }
    return least;
}

Rotation footFrame(const Take& take, Side side, const Stance& stance, const Vector3& kneeHinge,
                   std::size_t row) {
    constexpr double freeAbove = 0.08;  // of stature: a foot this high no longer keeps level
    const double free = std::clamp(
        clearanceOf(take, side, stance.heights, row) / (freeAbove * take.statureM), 0.0, 1.0);
    const Limb leg = legOf(side);
    const Vector3 ankle = take.at(leg.end, row);
    if (stance.toe < 0) {
        const Vector3 shin = (take.at(leg.middle, row) - ankle).normalized();
        return frameAlong(free * shin + (1 - free) * Vector3::UnitY(), kneeHinge);
    }
    const Vector3 toe =
        (positionAt(take.soles[indexOf(side)][stance.toe].track, row) - ankle).normalized();
    // A foot that points straight down has no level side, and takes the knee's.
    constexpr double kneeShare = 0.05;
    Vector3 level = Vector3::UnitY().cross(toe);
    level *= std::clamp(4 * level.normalized().dot(kneeHinge), -1.0, 1.0);
    const Vector3 left = directionAcross((1 - free) * level + (free + kneeShare) * kneeHinge, toe);
    return frameAlong(toe.cross(left), left) *
           Eigen::AngleAxisd(-stance.toePitch, Vector3::UnitX());
}

double boneLength(const Take& take, Joint from, Joint to) {
    return medianOver(sampledRows(take), [&](std::size_t row) {
        return (take.at(to, row) - take.at(from, row)).norm();
    });
}

std::vector<std::size_t> sampledRows(const Take& take) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < take.size(); row += contacts::surveyStride(take.size())) {
        rows.push_back(row);
    }
    return rows;
}

}  // namespace tactus::retarget
