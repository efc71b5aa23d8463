#include "analysis/contacts/routine.h"

#include <Eigen/Geometry>
#include <algorithm>
#include <numbers>
#include <random>

#include "analysis/contacts/take/joints.h"

namespace tactus::contacts {
namespace {

// The dancer, in metres.
constexpr double upperArm = 0.28;
constexpr double forearm = 0.24;
constexpr double thigh = 0.41;
constexpr double shin = 0.40;
constexpr double halfShoulders = 0.17;
constexpr double halfPelvis = 0.09;
constexpr double shouldersAboveHips = 0.46;
constexpr double ankleHeight = 0.07;
constexpr double wristFromAxis = 0.065;
constexpr double hookedKneeFromAxis = 0.05;

// The score, in seconds.
constexpr double routineLength = 19.5;
constexpr std::array<Range, 2> gripTimes{{{10.3, 17.9}, {3.7, 18.4}}};
constexpr std::array<double, 2> gripHeights{1.18, 1.44};
constexpr Range flightTime{10.9, 17.4};
constexpr Range upsideDownTime{13.5, 15.5};
constexpr Range hookTime{13.9, 15.1};
constexpr double rollSeconds = 1.2;
constexpr double reachSeconds = 0.5;

constexpr double stanceRadius = 0.42;  // m from the pole, once she has walked in
constexpr double turnPerStep = 0.32;   // rad round the pole
constexpr int circlingSteps = 3;
constexpr double takeOffAzimuth = circlingSteps * turnPerStep;
constexpr double landingAzimuth = takeOffAzimuth + 4;

/// From 0 before the range to 1 after it, at rest on both ends.
double easedOver(Range range, double t) {
    const double share = std::clamp((t - range.from) / range.length(), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// 1 during the range, and 0 from `ramp` before and after it.
double heldOver(Range range, double ramp, double t) {
    return easedOver({range.from - ramp, range.from}, t) -
           easedOver({range.to, range.to + ramp}, t);
}

Vector3 blended(const Vector3& from, const Vector3& to, double share) {
    return from + share * (to - from);
}

Vector3 awayFromPole(double azimuth) {
    return {std::cos(azimuth), 0, std::sin(azimuth)};
}

/// +1 on her left.
double signOf(Side side) {
    return side == Side::Left ? 1 : -1;
}

/// She faces the pole.
Vector3 leftwardAt(double azimuth) {
    return awayFromPole(azimuth).cross(Vector3::UnitY());
}

Vector3 footSpot(Side side, double azimuth, double radius, double width = halfPelvis) {
    return radius * awayFromPole(azimuth) + signOf(side) * width * leftwardAt(azimuth) +
           ankleHeight * Vector3::UnitY();
}

/// A foot goes to its next spot: through the air, or over the floor when `lift` is 0.
struct FootMove {
    Range time;
    Vector3 to;
    double lift = 0;
};

std::vector<FootMove> footworkOf(Side side) {
    const bool left = side == Side::Left;
    const double lag = left ? 0 : 0.55;
    std::vector<FootMove> moves{
        {{-2, -1}, footSpot(side, 0, 1.3)},
        {{1.0 + lag, 1.42 + lag}, footSpot(side, 0, left ? 1.0 : 0.72), 0.07},
        {{2.1 + lag, 2.52 + lag}, footSpot(side, 0, stanceRadius), 0.07}};
    for (int step = 1; step <= circlingSteps; ++step) {
        const double start = 3.1 + 1.2 * step + lag;
        moves.push_back(
            {{start, start + 0.32}, footSpot(side, step * turnPerStep, stanceRadius), 0.03});
    }
    if (left) {
        moves.push_back({{8.2, 8.9}, footSpot(side, takeOffAzimuth, stanceRadius + 0.2, 0.3)});
        moves.push_back({{9.5, 9.9}, footSpot(side, takeOffAzimuth, stanceRadius), 0.09});
    }
    moves.push_back({flightTime, footSpot(side, landingAzimuth, stanceRadius), 0.01});
    return moves;
}

Vector3 footworkAt(const std::vector<FootMove>& moves, double t) {
    Vector3 ankle = moves.front().to;
    double lift = 0;
    for (const FootMove& move : moves) {
        const double middle = (move.time.from + move.time.to) / 2;
        ankle = blended(ankle, move.to, easedOver(move.time, t));
        lift += move.lift * heldOver({middle, middle}, move.time.length() / 2, t);
    }
    return ankle + lift * Vector3::UnitY();
}

struct Torso {
    double azimuth;
    double flying;  ///< 0 on the floor, 1 in the air
    Vector3 shoulders;
    Vector3 up;
    Vector3 left;
    Vector3 back;
};

Torso torsoAt(double t) {
    const double azimuth = takeOffAzimuth * easedOver({4.0, 7.8}, t) +
                           (landingAzimuth - takeOffAzimuth) * easedOver(flightTime, t);
    const double flying = heldOver({flightTime.from + 0.45, flightTime.to - 0.45}, 0.45, t);
    const double radius = std::lerp(1.3, stanceRadius, easedOver({0.8, 3.2}, t)) - 0.08 * flying;
    const Vector3 back = awayFromPole(azimuth);
    const Eigen::AngleAxisd roll(std::numbers::pi * heldOver(upsideDownTime, rollSeconds, t), back);
    return {.azimuth = azimuth,
            .flying = flying,
            .shoulders = radius * back + (1.27 + 0.06 * flying) * Vector3::UnitY(),
            .up = roll * Vector3::UnitY(),
            .left = roll * leftwardAt(azimuth),
            .back = back};
}

/// Where the two bones between `root` and `end` meet, on the side of `towards`.
Vector3 bendBetween(const Vector3& root, const Vector3& end, double first, double second,
                    const Vector3& towards) {
    const double gap = (end - root).norm();
    const Vector3 line = (end - root) / gap;
    const double cosine = (first * first + gap * gap - second * second) / (2 * first * gap);
    const Vector3 sideways = line.cross(towards).cross(line).normalized();
    return root + first * (cosine * line + std::sqrt(1 - cosine * cosine) * sideways);
}

using RoutinePose = std::array<Vector3, jointCount>;

void poseArm(RoutinePose& pose, Side side, const Torso& torso, double t) {
    const Vector3 outward = signOf(side) * torso.left;
    const Vector3 shoulder = torso.shoulders + halfShoulders * outward;
    const Vector3 relaxed = shoulder - 0.47 * torso.up + 0.07 * outward;
    const double slip = 0.02 * std::sin(0.9 * t);
    const Vector3 onPole = wristFromAxis * awayFromPole(torso.azimuth + 0.5 * signOf(side)) +
                           (gripHeights[indexOf(side)] + slip) * Vector3::UnitY();
    const Vector3 wrist =
        blended(relaxed, onPole, heldOver(gripTimes[indexOf(side)], reachSeconds, t));
    const Limb arm = armOf(side);
    pose[indexOf(arm.root)] = shoulder;
    pose[indexOf(arm.middle)] =
        bendBetween(shoulder, wrist, upperArm, forearm, outward + 0.6 * torso.back);
    pose[indexOf(arm.end)] = wrist;
}

void poseLeg(RoutinePose& pose, Side side, const Torso& torso, const Vector3& footwork, double t) {
    const Vector3 outward = signOf(side) * torso.left;
    const Vector3 hip = pose[indexOf(Joint::Hips)] + halfPelvis * outward;
    const Vector3 tucked = hip - 0.68 * torso.up + 0.14 * torso.back;
    const Vector3 ankle = blended(footwork, tucked, torso.flying);
    const Vector3 knee = bendBetween(hip, ankle, thigh, shin, 0.6 * outward - torso.back);

    Vector3 hookedKnee = hookedKneeFromAxis * outward;
    hookedKnee.y() = hip.y();
    hookedKnee.y() += std::sqrt(std::max(0.0, thigh * thigh - (hookedKnee - hip).squaredNorm()));
    const Vector3 hookedShin = shin * (0.3 * outward - 0.5 * torso.back - torso.up).normalized();
    const double hooking = side == Side::Right ? heldOver(hookTime, 0.4, t) : 0;

    const Limb leg = legOf(side);
    pose[indexOf(leg.root)] = hip;
    pose[indexOf(leg.middle)] =
        hip + thigh * (blended(knee, hookedKnee, hooking) - hip).normalized();
    pose[indexOf(leg.end)] =
        pose[indexOf(leg.middle)] + shin * blended(ankle - knee, hookedShin, hooking).normalized();
}

RoutinePose routinePoseAt(const std::array<std::vector<FootMove>, 2>& footwork, double t) {
    const Torso torso = torsoAt(t);
    RoutinePose pose;
    pose[indexOf(Joint::Hips)] = torso.shoulders - shouldersAboveHips * torso.up;
    pose[indexOf(Joint::Chest)] = torso.shoulders - 0.17 * torso.up;
    pose[indexOf(Joint::Neck)] = torso.shoulders + 0.05 * torso.up;
    pose[indexOf(Joint::Head)] = torso.shoulders + 0.19 * torso.up;
    for (const Side side : sides) {
        poseArm(pose, side, torso, t);
        poseLeg(pose, side, torso, footworkAt(footwork[indexOf(side)], t), t);
    }
    return pose;
}

std::vector<Span> scoredSpans(const std::array<std::vector<FootMove>, 2>& footwork) {
    std::vector<Span> spans{
        {{"rightLeg", Surface::Pole}, ContactType::PoleHook, hookTime.from, hookTime.to}};
    for (const Side side : sides) {
        const Range grip = gripTimes[indexOf(side)];
        spans.push_back({{std::string(nameOf(armOf(side).end)), Surface::Pole},
                         ContactType::PoleGrip,
                         grip.from,
                         grip.to});
        const Pairing foot{std::string(nameOf(legOf(side).end)), Surface::Floor};
        double since = 0;
        for (const FootMove& move : std::span(footwork[indexOf(side)]).subspan(1)) {
            spans.push_back({foot, ContactType::FloorPlant, since, move.time.from});
            if (move.lift == 0) {
                spans.push_back({foot, ContactType::FloorDrag, move.time.from, move.time.to});
            }
            since = move.time.to;
        }
        spans.push_back({foot, ContactType::FloorPlant, since, routineLength});
    }
    std::ranges::stable_sort(spans, {}, &Span::t0);
    return spans;
}

}  // namespace

Routine poleRoutine(const RoutineSettings& settings) {
    const std::array footwork{footworkOf(Side::Left), footworkOf(Side::Right)};
    const Vector3 poleBase(0.5, 0, -0.25);
    std::mt19937 random(settings.seed);
    std::normal_distribution<double> gaussian;

    std::vector<double> times(static_cast<std::size_t>(routineLength * settings.rate) + 1);
    std::array<std::array<std::vector<double>, 3>, jointCount> columns;
    for (std::size_t row = 0; row < times.size(); ++row) {
        times[row] = static_cast<double>(row) / settings.rate;
        const RoutinePose pose = routinePoseAt(footwork, times[row]);
        for (std::size_t joint = 0; joint < jointCount; ++joint) {
            const Vector3 position = poleBase + settings.size * pose[joint];
            for (std::size_t axis = 0; axis < 3; ++axis) {
                columns[joint][axis].push_back(position[axis] + settings.noise * gaussian(random));
            }
        }
    }

    Routine routine{
        .pole = {.base = poleBase},
        .spans = scoredSpans(footwork),
        .airborne = flightTime,
        .inverted = {upsideDownTime.from - rollSeconds / 2, upsideDownTime.to + rollSeconds / 2}};
    const Series t = std::move(times);
    for (const Joint joint : allJoints) {
        auto& [x, y, z] = columns[indexOf(joint)];
        routine.capture.points.tracks.push_back(
            {std::string(nameOf(joint)), t, {std::move(x), std::move(y), std::move(z)}});
        routine.capture.parents.push_back(
            joint == Joint::Hips ? -1 : static_cast<int>(indexOf(parentOf(joint))));
    }
    routine.capture.points.source = {.unit = "m"};
    routine.capture.upAxis = 1;
    return routine;
}

}  // namespace tactus::contacts
