#include "analysis/retarget/retarget.h"

#include "analysis/retarget/measures.h"
#include "analysis/retarget/plan.h"
#include "analysis/retarget/sweep.h"

namespace tactus::retarget {
namespace {

/// At the last of these, a pull of 10 cm from the style leaves a contact off by micrometres.
constexpr std::array finalStiffnesses{40.0, 250.0, 1200.0};

std::function<Pose(std::size_t)> solvedPoses(const Body& body,
                                             const std::vector<Correction>& corrections) {
    return [&](std::size_t row) {
        Pose pose = body.copiedPose(row);
        const CopiedFrame copied =
            copiedFrameOf(body.skeleton().jointsOf(pose), body.source(), row);
        return CorrectedFrame(copied, corrections[row]).applied(std::move(pose), body.skeleton());
    };
}

Take withoutStandIns(Take take, const Source& source) {
    for (const Joint joint : contacts::allJoints) {
        if (!source.knows(joint)) {
            take.joints[indexOf(joint)] = {};
        }
    }
    for (const Side side : contacts::sides) {
        if (!source.knows(armOf(side).end)) {
            take.handTips[indexOf(side)] = {};
        }
    }
    return take;
}

void describeGrip(ContactResult& result, const Hold& hold, const Take& solved) {
    contacts::RodPoint mean;
    Vector3 out = Vector3::Zero();
    result.movedM = 0;
    for (const Hold::Frame& frame : hold.frames) {
        const Vector3 hand = solved.at(hold.joint, frame.row);
        const contacts::RodPoint place = hold.rod->coordinatesOf(hand);
        mean.along += place.along / hold.frames.size();
        mean.radius += place.radius / hold.frames.size();
        result.movedM += (hand - frame.goal).dot(hold.rod->axis) / hold.frames.size();
        out += hand - hold.rod->base;
    }
    mean.azimuthDeg = hold.rod->coordinatesOf(hold.rod->base + out).azimuthDeg;
    result.grip = mean;
}

void judge(ContactResult& result, const Hold& hold, double shortfallM, const Take& solved) {
    using enum ContactResult::Status;
    if (result.errorM > toleranceM) {
        result.status = Missed;
        result.shortfallM = result.errorM;
    } else if (hold.type == contacts::ContactType::PoleGrip) {
        describeGrip(result, hold, solved);
        if (hold.latitude == Latitude::Band) {
            result.status = Moved;
        } else if (hold.latitude == Latitude::Anywhere) {
            result.status = Unreachable;
            result.shortfallM = shortfallM;
        }
    }
}

}  // namespace

Retargeted retarget(std::shared_ptr<const Body> body, const contacts::Script& script,
                    const RetargetSettings& settings, const Progress& progress) {
    Problem problem(*body, script, progress.part(0, 0.03));
    auto [corrections, shortfalls] = planHolds(problem, settings.easingS, progress.part(0.03, 0.4));
    sweepTake(problem, {.easingS = settings.easingS, .stiffnesses = finalStiffnesses}, corrections,
              progress.part(0.4, 0.95));

    const Source& source = body->source();
    const Take solved = body->takeOf(solvedPoses(*body, corrections), progress.part(0.95, 0.98));
    const Measures ours = measure(problem, source, solved, progress.part(0.98, 0.99));
    const Measures plain = measure(problem, source, problem.copied(), progress.part(0.99, 1));
    Retargeted result{.body = std::move(body),
                      .corrections = std::move(corrections),
                      .solved = {withoutStandIns(solved, source), ours.errors},
                      .copied = {withoutStandIns(problem.copied(), source), plain.errors}};
    for (std::size_t index = 0; index < problem.holds().size(); ++index) {
        const Hold& hold = problem.holds()[index];
        ContactResult contact{.span = hold.span,
                              .errorM = ours.holds[index].metres,
                              .worstT = solved.t[ours.holds[index].row],
                              .copiedErrorM = plain.holds[index].metres};
        judge(contact, hold, shortfalls[index], solved);
        result.contacts.push_back(contact);
    }
    return result;
}

Rig animatedRigOf(const Retargeted& result, const Progress& progress) {
    return result.body->rigOf(solvedPoses(*result.body, result.corrections), progress);
}

}  // namespace tactus::retarget
