#include "analysis/retarget/source.h"

#include <algorithm>

#include "analysis/contacts/take/tracks.h"
#include "analysis/core/error.h"

namespace tactus::retarget {
namespace {

/// Where a joint of the upper body usually is from its parent, in statures.
Vector3 usualOffset(Joint joint) {
    switch (joint) {
        case Joint::Chest:
            return {0, 0.17, 0};
        case Joint::Neck:
            return {0, 0.12, 0};
        case Joint::Head:
            return {0, 0.08, 0};
        case Joint::LeftShoulder:
            return {0.1, 0.1, 0};
        case Joint::RightShoulder:
            return {-0.1, 0.1, 0};
        case Joint::LeftElbow:
        case Joint::RightElbow:
            return {0, -0.18, 0};
        default:
            return {0, -0.14, 0.04};
    }
}

Track standIn(const Take& take, Joint joint) {
    return contacts::trackOf(std::string(nameOf(joint)), take.t, [&](std::size_t row) {
        const Rotation upright = frameAlong(
            Vector3::UnitY(), take.at(Joint::LeftHip, row) - take.at(Joint::RightHip, row));
        return Vector3(take.at(parentOf(joint), row) +
                       take.statureM * (upright * usualOffset(joint)));
    });
}

std::size_t framesWithGaps(const Take& take) {
    std::size_t count = 0;
    for (std::size_t row = 0; row < take.size(); ++row) {
        count += std::ranges::any_of(take.joints, [&](const Track& joint) {
            return !joint.t.empty() && !joint.isSeen(row);
        });
    }
    return count;
}

bool isEverSeen(const Track& track) {
    return !track.t.empty() &&
           std::ranges::any_of(track.axes.front(), [](double x) { return !std::isnan(x); });
}

}  // namespace

std::vector<Text> lackingJoints(const Take& take, const std::vector<Joint>& wanted) {
    std::vector<Text> names;
    for (const Joint joint : wanted) {
        if (!isEverSeen(take[joint])) {
            names.push_back(Text::verbatim(std::string(nameOf(joint))));
        }
    }
    return names;
}

std::shared_ptr<const Source> sourceOf(const Take& take, const Progress& progress) {
    using enum Joint;
    const std::vector<Text> lacking =
        lackingJoints(take, {Hips, LeftHip, LeftKnee, LeftFoot, RightHip, RightKnee, RightFoot});
    if (!lacking.empty()) {
        throw InputError(tr("Retargeting needs the hips and both legs, and the take lacks %1. "
                            "Say which they are with --joint.")
                             .arg(Text::joined(lacking)));
    }
    if (take.size() < 3) {
        throw InputError(tr("Retargeting needs at least three frames."));
    }
    Source source{.take = take};
    if (const std::size_t gaps = framesWithGaps(take); gaps > 0) {
        source.warnings.push_back(
            tr("Joints are hidden in %1 of %2 frames. Straight lines bridge the gaps.")
                .arg(gaps)
                .arg(take.size()));
    }
    for (auto& sole : source.take.soles) {
        std::erase_if(sole, [](const auto& point) { return !isEverSeen(point.track); });
    }
    for (Track* track : contacts::tracksOf(source.take)) {
        progress.check();
        *track = isEverSeen(*track) ? contacts::withoutGaps(*track) : Track();
    }
    for (const Joint joint : contacts::allJoints) {
        source.known[indexOf(joint)] = source.take.has(joint);
        if (!source.knows(joint)) {
            source.take.joints[indexOf(joint)] = standIn(source.take, joint);
        }
    }
    parallelFor(limbCount, progress,
                [&](std::size_t limb) { source.hinges[limb] = hingesOf(source.take, limb); });
    for (const Side side : contacts::sides) {
        source.stances[indexOf(side)] = stanceOf(source.take, side);
    }
    return std::make_shared<const Source>(std::move(source));
}

}  // namespace tactus::retarget
