#include "analysis/retarget/problem.h"

#include "analysis/contacts/effectors.h"

namespace tactus::retarget {
namespace {

/// A knee or an elbow neither locks nor folds flat, unless the source's does.
constexpr Range allowedBend{.from = 4 * degree, .to = 155 * degree};

Range bendAllowance(const CopiedFrame& copied, std::size_t limb) {
    const auto [root, middle, end] = limbs[limb];
    const Vector3 upper = copied.joints[indexOf(middle)] - copied.joints[indexOf(root)];
    const Vector3 lower = copied.joints[indexOf(end)] - copied.joints[indexOf(middle)];
    const double bend = std::atan2(upper.cross(lower).dot(copied.hinges[limb]), upper.dot(lower));
    return {std::min(0.0, allowedBend.from - bend), std::max(0.0, allowedBend.to - bend)};
}

}  // namespace

Problem::Problem(const Body& body, const contacts::Script& script, const Progress& progress)
    : body_(body),
      script_(script),
      copied_(body.takeOf([&](std::size_t row) { return body.copiedPose(row); }, progress)),
      holds_(holdsOf(script, body, copied_, progress)),
      activeByRow_(copied_.size()) {
    for (const Hold& hold : holds_) {
        for (const Hold::Frame& frame : hold.frames) {
            activeByRow_[frame.row].push_back({&hold, &frame});
        }
    }
}

FrameDemands Problem::demandsAt(std::size_t row) const {
    const Source& source = body_.source();
    const double size = body_.statureM() / contacts::referenceStature;
    FrameDemands demands{.copied = copiedFrameOf(jointsAt(copied_, row), source, row),
                         .holds = activeByRow_[row],
                         .obstacles = obstaclesAt(source, script_.props, size, row),
                         .size = size};
    const Joints performed = jointsAt(source.take, row);
    for (std::size_t limb = 0; limb < limbCount; ++limb) {
        demands.reach[limb] = reachOf(performed, limbs[limb]);
        demands.bend[limb] = bendAllowance(demands.copied, limb);
    }
    for (const Side side : contacts::sides) {
        const double pressed = std::min(
            0.0, clearanceOf(source.take, side, source.stances[indexOf(side)].heights, row));
        demands.obstacles.lowest[indexOf(legOf(side).end)] =
            ankleHeightFor(pressed, body_, copied_, side, row);
    }
    // A contact with the floor says how high its joint is.
    for (const auto& [hold, frame] : demands.holds) {
        if (double& lowest = demands.obstacles.lowest[indexOf(hold->joint)]; hold->rod == nullptr) {
            lowest = std::min(lowest, frame->goal.y());
        }
    }
    return demands;
}

CorrectedFrame Problem::corrected(std::size_t row, const Correction& correction) const {
    return {copiedFrameOf(jointsAt(copied_, row), body_.source(), row), correction};
}

double reachOf(const Joints& joints, const Limb& limb) {
    const auto distance = [&](Joint a, Joint b) {
        return (joints[indexOf(a)] - joints[indexOf(b)]).norm();
    };
    const double bones = distance(limb.root, limb.middle) + distance(limb.middle, limb.end);
    return bones > 0 ? distance(limb.root, limb.end) / bones : 1;
}

}  // namespace tactus::retarget
