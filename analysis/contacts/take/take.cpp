#include "analysis/contacts/take/take.h"

#include <algorithm>

#include "analysis/contacts/take/mapping.h"
#include "analysis/contacts/take/survey.h"
#include "analysis/contacts/take/tracks.h"
#include "analysis/core/error.h"
#include "analysis/core/length_units.h"

namespace tactus::contacts {
namespace {

/// From a small child to the tallest adult.
constexpr Range humanStatureM{.from = 0.9, .to = 2.4};
constexpr double usualStatureM = 1.7;

/// The take, still in its file's unit and axes.
Take gather(const Capture& capture, const Mapping& mapping, const Progress& progress) {
    Take take{.t = capture.points.tracks.front().t,
              .fromMarkers = mapping.fromMarkers,
              .source = capture.points.source};
    for (const Joint joint : allJoints) {
        progress.check();
        take.joints[indexOf(joint)] = meanOf(capture, mapping[joint]);
        take.joints[indexOf(joint)].name = nameOf(joint);
        auto& sources = take.sources[indexOf(joint)];
        for (const int index : mapping[joint]) {
            if (const std::string& name = capture.points.tracks[index].name;
                std::ranges::count(sources, name) == 0) {
                sources.push_back(name);
            }
        }
    }
    for (std::size_t side = 0; side < sides.size(); ++side) {
        take.handTips[side] = meanOf(capture, mapping.handTips[side]);
        for (const auto& [part, index] : mapping.soles[side]) {
            take.soles[side].push_back({part, capture.points.tracks[index]});
        }
    }
    if (mapping.subjects.size() > 1) {
        take.assumptions.push_back(tr("The file holds %1 bodies, and \"%2\" is used (--subject).")
                                       .arg(mapping.subjects.size())
                                       .arg(mapping.subjects.front()));
    }
    return take;
}

[[noreturn]] void refuseWithoutFeet(const Capture& capture) {
    constexpr std::size_t mostListed = 12;
    std::vector<Text> names;
    for (const Track& track : capture.points.tracks) {
        if (names.size() <= mostListed) {
            names.push_back(Text::verbatim(names.size() < mostListed ? track.name : "…"));
        }
    }
    throw InputError(tr("No foot, ankle, heel or toe was found among its names (%1). Say which "
                        "they are, as in --joint leftFoot=NAME --joint rightFoot=NAME.")
                         .arg(Text::joined(names)));
}

/// Converters often put a T-pose in front of the motion, from which the body then jumps.
bool startsWithRestPose(const Take& take, double stature) {
    constexpr std::size_t framesCompared = 3;
    if (take.size() <= framesCompared) {
        return false;
    }
    const auto farthestMove = [&](std::size_t row) {
        double farthest = 0;
        for (const Joint joint : allJoints) {
            if (take.has(joint)) {
                farthest =
                    std::fmax(farthest, (take.at(joint, row + 1) - take.at(joint, row)).norm());
            }
        }
        return farthest;
    };
    constexpr double jumpOfStature = 0.1;
    constexpr double jumpOverStep = 5;
    return farthestMove(0) > std::max(jumpOfStature * stature, jumpOverStep * farthestMove(1));
}

/// `size` is the stature in the file's unit, or missing.
double chooseScale(Take& take, double size, const TakeSettings& settings) {
    if (const auto stated = metresPer(take.source.unit)) {
        take.assumptions.push_back(tr("Lengths are in %1 (--unit).").arg(take.source.unit));
        return *stated;
    }
    if (std::isnan(size)) {
        throw AmbiguousInput(
            tr("It states no unit, and shows too little of the body to tell "
               "one. Give it with --unit."));
    }
    for (const std::string unit : {"m", "cm", "mm"}) {
        if (take.source.unit.empty() && humanStatureM.contains(size * *metresPer(unit))) {
            take.assumptions.push_back(
                tr("The file states no unit. It is read in %1, which gives a human size (--unit).")
                    .arg(unit));
            return *metresPer(unit);
        }
    }
    const double stature = settings.statureM.value_or(usualStatureM);
    take.assumptions.push_back(tr("The file has no unit that gives a human size, so the body is "
                                  "scaled to a stature of %1 m (--stature, --unit).")
                                   .arg(Text::fixed(stature, 2)));
    return stature / size;
}

double chooseStature(Take& take, const std::optional<StatureEstimate>& estimate,
                     const TakeSettings& settings) {
    if (settings.statureM) {
        return *settings.statureM;
    }
    constexpr double tooRough = 0.2;
    if (!estimate || estimate->relativeError > tooRough) {
        take.assumptions.push_back(
            tr("The take does not show the stature, so %1 m is assumed (--stature).")
                .arg(Text::fixed(usualStatureM, 2)));
        return usualStatureM;
    }
    const double stature = estimate->stature * take.placement.metresPerUnit;
    take.assumptions.push_back(
        tr("The stature is %1 m, from the body's proportions (--stature).")
            .arg(Text::measured(stature, stature * estimate->relativeError)));
    if (!humanStatureM.contains(stature)) {
        take.source.warnings.push_back(
            tr("In %1 the body is %2 m tall. If that is wrong, give the unit with --unit.")
                .arg(take.source.unit)
                .arg(stature, 2));
    }
    return stature;
}

UpAxis chooseUp(Take& take, const Capture& capture, const TakeSettings& settings) {
    if (settings.up) {
        return *settings.up;
    }
    const bool isPlane = capture.points.tracks.front().dimensions() < 3;
    if (capture.upAxis || isPlane) {
        const UpAxis up = isPlane ? (take.source.yDown ? UpAxis::MinusY : UpAxis::Y)
                                  : static_cast<UpAxis>(*capture.upAxis);
        take.assumptions.push_back(
            tr("Up is %1, as the format says (--up).").arg(std::string(nameOf(up))));
        return up;
    }
    const UpAxis up = estimateUp(take, take.statureM / take.placement.metresPerUnit);
    take.assumptions.push_back(
        tr("Up is %1, from the way the body stands (--up).").arg(std::string(nameOf(up))));
    return up;
}

/// The file's own zero, if the feet rest at a believable height above it.
double chooseFloor(Take& take, const TakeSettings& settings) {
    if (settings.floorM) {
        return *settings.floorM;
    }
    const RestingLevel resting = restingLevel(take, take.placement.up);
    const double restingM = resting.height * take.placement.metresPerUnit;
    // Shares of stature: an ankle rests about 7 cm up, and a toe or its marker about 2 cm.
    const double usual = resting.ofAnkle ? 0.039 : 0.012;
    const Range believable{.from = -0.003, .to = resting.ofAnkle ? 0.075 : 0.04};
    if (believable.contains(restingM / take.statureM)) {
        take.assumptions.push_back(tr("The floor is at 0, where the feet rest (--floor)."));
        return 0;
    }
    const double floor = restingM - usual * take.statureM;
    take.assumptions.push_back(tr("The floor is at %1 m, just under where the feet rest (--floor).")
                                   .arg(Text::fixed(floor, 3)));
    return floor;
}

void place(Take& take, const Progress& progress) {
    const Placement& placement = take.placement;
    Eigen::Matrix3d turn;
    for (int axis = 0; axis < 3; ++axis) {
        turn.col(axis) = placement.metresPerUnit * placement.turnedFromOwn(Vector3::Unit(axis));
    }
    const Vector3 origin = placement.fromOwnAxes(Vector3::Zero());
    const std::vector<Track*> tracks = tracksOf(take);
    parallelFor(tracks.size(), progress, [&](std::size_t index) {
        Track& track = *tracks[index];
        track = trackOf(track.name, take.t, [&](std::size_t row) {
            return Vector3(turn * positionAt(track, row) + origin);
        });
    });
}

}  // namespace

Take takeFrom(const Capture& capture, const TakeSettings& settings, const Progress& progress) {
    const Mapping mapping = mapPoints(capture, settings);
    if (!mapping.hasFoot()) {
        refuseWithoutFeet(capture);
    }
    if (capture.points.source.inFrames) {
        throw AmbiguousInput(
            tr("It has no clock, and contacts are judged by speed. Give the "
               "frame rate with --fps."));
    }
    Take take = gather(capture, mapping, progress);
    if (std::isnan(restingLevel(take, UpAxis::Y).height)) {
        throw InputError(tr("The feet are not seen in any frame."));
    }
    const auto estimate = estimateStature(take);
    const double size = estimate ? estimate->stature : missing;
    if (capture.rig && estimate && startsWithRestPose(take, size)) {
        const Range afterFirst{.from = take.t[1]};
        take = within(std::move(take), afterFirst);
        take.assumptions.push_back(tr("The first frame is a rest pose, and is left out."));
    }
    take.placement.metresPerUnit = chooseScale(take, size, settings);
    take.statureM = chooseStature(take, estimate, settings);
    take.placement.up = chooseUp(take, capture, settings);
    take.placement.floorM = chooseFloor(take, settings);
    place(take, progress);
    return take;
}

Take within(Take take, Range range) {
    for (Track* track : tracksOf(take)) {
        *track = within(*track, range);
    }
    take.t = within(Track{.t = take.t}, range).t;
    return take;
}

}  // namespace tactus::contacts
