#include "analysis/dynamics/replay/replay.h"

#include <numbers>

#include "analysis/core/error.h"
#include "analysis/dynamics/replay/ball_model.h"
#include "analysis/dynamics/tracker.h"
#include "tests/analysis/dynamics/scenes.h"
#include "tests/analysis/impacts/motions.h"

namespace tactus::dynamics {
namespace {

constexpr double filmNoise = 0.001;

Track filmed(Scene scene, double lostShare = 0) {
    scene.fps = 60;
    const Simulation truth = run(scene);
    const auto seen = observe(scene, truth, {filmNoise, lostShare}, Progress());
    return trackSetOf(scene, truth.t, seen).tracks.front();
}

Track tracked(double duration, const std::function<Vec2(double)>& motion) {
    return impacts::motions::filmed([&](double t) { return Vector3(motion(t).x, motion(t).y, 0); },
                                    {.duration = duration, .fps = 60, .noise = filmNoise});
}

/// A solid ball.
Body thrown(Vec2 velocity, double restitution, double friction = 0) {
    Body ball = ballAbove(1, restitution);
    ball.inertia = 0.4 * square(ball.radius);
    ball.velocity = velocity;
    ball.friction = friction;
    return ball;
}

Track mapped(const Track& track, std::size_t dimensions,
             const std::function<Vector3(const Vector3&, std::size_t row)>& map) {
    Track result{.name = track.name, .t = track.t};
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
        std::vector<double> values(track.size());
        for (std::size_t row = 0; row < track.size(); ++row) {
            values[row] = map(positionAt(track, row), row)[axis];
        }
        result.axes.emplace_back(std::move(values));
    }
    return result;
}

Replay replayed(const Track& track, const ReplaySettings& settings = {}) {
    return replay(track, settings, Progress());
}

}  // namespace

/// Right within four of its standard deviations, and those smaller than `sharpness`.
#define VERIFY_PARAMETER(parameter, expected, sharpness)               \
    VERIFY_WITHIN((parameter).value, expected, 4 * (parameter).sigma); \
    QVERIFY((parameter).sigma < (sharpness))

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void theBallModelAgreesWithTheSolver() {
        Body ball = thrown({2, 1}, 0.6, 0.05);
        ball.spin = 30;
        ball.drag = 0.1;
        const Scene scene{.gravity = {-1, -9}, .duration = 4, .bodies = {floorBody(), ball}};
        const Simulation truth = run(scene);
        const BallModel model{
            .position = ball.position,
            .velocity = ball.velocity,
            .rimSpeed = ball.spin * ball.radius,
            .gravity = scene.gravity,
            .drag = ball.drag,
            .friction = ball.friction,
            .surfaces = {{.angle = std::numbers::pi / 2, .offset = 0.05, .restitution = 0.6}}};
        const BallPath path = play(model, {truth.t.begin(), truth.t.end()}, scene.timeStep);
        for (std::size_t i = 0; i < truth.t.size(); ++i) {
            const Vec2 solved{truth.tracks[0].x[i], truth.tracks[0].y[i]};
            VERIFY_WITHIN(norm(path.positions[i] - solved), 0, 5e-4);
        }
    }

    void aStraightDropGivesRestitutionButNoFriction() {
        const Replay fit =
            replayed(filmed({.duration = 5, .bodies = {floorBody(), thrown({}, 0.8, 0.5)}}));
        QVERIFY(fit.poorFit.empty());
        VERIFY_PARAMETER(fit.restitution, 0.8, 5e-4);
        VERIFY_PARAMETER(fit.gravity, earthGravity, 0.02);
        VERIFY_PARAMETER(fit.drag, 0, 0.005);
        QVERIFY(!fit.friction.known() && !fit.friction.reason.empty());
        VERIFY_WITHIN(fit.rmsResidual, filmNoise, 0.1 * filmNoise);
        VERIFY_WITHIN(fit.restsAt, 9 * std::sqrt(2 / earthGravity), 0.02);
    }

    void slidingBouncesGiveFrictionAndDrag() {
        for (const double spin : {0.0, 60.0}) {
            Body ball = thrown({6, 1}, 0.7, 0.08);
            ball.spin = spin;
            ball.drag = 0.05;
            const Replay fit = replayed(filmed({.duration = 4, .bodies = {floorBody(), ball}}));
            QVERIFY(fit.poorFit.empty());
            VERIFY_PARAMETER(fit.friction, 0.08, 0.002);
            VERIFY_PARAMETER(fit.drag, 0.05, 0.001);
            VERIFY_PARAMETER(fit.restitution, 0.7, 0.001);
        }
    }

    void aBallThatGripsGivesOnlyABoundOnFriction() {
        const Replay fit = replayed(filmed({.bodies = {floorBody(), thrown({2, 0}, 0.7, 0.6)}}));
        QVERIFY(fit.poorFit.empty() && !fit.friction.known());
        VERIFY_WITHIN(fit.frictionLowerBound, 4.0 / 7 / (1.7 * std::sqrt(2 * earthGravity)), 0.002);
    }

    void oneBounceGivesFrictionOnlyWithItsNormal() {
        const Track track =
            filmed({.duration = 0.9, .bodies = {floorBody(), thrown({6, 0}, 0.7, 0.1)}});
        QVERIFY(!replayed(track).friction.known());
        const Replay fit = replayed(track, {.normal = Vector3::UnitY()});
        VERIFY_PARAMETER(fit.friction, 0.1, 0.003);
        VERIFY_PARAMETER(fit.restitution, 0.7, 0.005);
    }

    void eachSurfaceHasItsOwnRestitution() {
        const Body wall{.corners = rectangle(1, 10), .position = {2, 0}, .restitution = 0.9};
        const Replay fit = replayed(filmed({.bodies = {floorBody(), wall, thrown({2, 0}, 0.75)}}));
        QVERIFY(fit.poorFit.empty());
        QCOMPARE(fit.surfaces.size(), 2U);
        VERIFY_PARAMETER(fit.restitution, 0.75, 0.001);
        VERIFY_PARAMETER(fit.surfaces[1].restitution, 0.9, 0.005);
        VERIFY_WITHIN(fit.surfaces[1].normal.x(), -1, 1e-4);
    }

    void aTurnedPictureWithGapsAndGlitchesIsFollowed() {
        const Track track = filmed({.bodies = {floorBody(), thrown({0.5, 0}, 0.8)}}, 0.05);
        const Replay fit = replayed(mapped(track, 2, [](const Vector3& p, std::size_t row) {
            const Vec2 pixel = 400 * turned({p.x(), -p.y()}, direction(0.5));
            return Vector3(pixel.x + (row % 41 == 20 ? 30 : 0), pixel.y + 700, 0);
        }));
        QVERIFY(fit.poorFit.empty());
        QVERIFY(fit.glitches >= 3);
        VERIFY_PARAMETER(fit.restitution, 0.8, 0.001);
        VERIFY_WITHIN(fit.gravityVector.x(), -400 * earthGravity * std::sin(0.5), 10);
        VERIFY_WITHIN(fit.gravityVector.y(), 400 * earthGravity * std::cos(0.5), 15);
    }

    void aBallThatIsHeldFirstIsFollowedFromItsRelease() {
        const Track drop = filmed({.bodies = {floorBody(), thrown({}, 0.8)}});
        const Replay fit = replayed(mapped(drop, 2, [&](const Vector3& p, std::size_t row) {
            return row < 30 ? Vector3(p.x(), 1.05 + drop.axes[0][row + 30], 0)
                            : positionAt(drop, row - 30);
        }));
        QVERIFY(fit.poorFit.empty());
        VERIFY_WITHIN(fit.time.from, 0.55, 0.04);
        VERIFY_PARAMETER(fit.restitution, 0.8, 0.001);
    }

    void aLongRestChangesNothing() {
        Body ball = thrown({}, 0.9);
        ball.drag = 0.1;
        const Replay fit = replayed(filmed({.duration = 200, .bodies = {floorBody(), ball}}));
        QVERIFY(fit.poorFit.empty() && fit.time.to < 20);
        VERIFY_PARAMETER(fit.gravity, earthGravity, 0.01);
        VERIFY_PARAMETER(fit.restitution, 0.9, 5e-4);
    }

    void aLongRunOfBouncesIsFollowedFromItsStart() {
        const Replay fit = replayed(tracked(600, [](double t) {
            const double since = std::fmod(t + 0.4, 0.9);
            return Vec2{2 * t, earthGravity / 2 * since * (0.9 - since)};
        }));
        QVERIFY(fit.poorFit.empty());
        QCOMPARE(fit.bounces.size(), 40U);
        VERIFY_PARAMETER(fit.gravity, earthGravity, 0.01);
    }

    void aRealBallMayStrayAndBounceBetterAsItSlows() {
        const double first = std::sqrt(2 * earthGravity);
        const Replay fit = replayed(tracked(2.5, [&](double t) {
            double speed = first;
            double since = t + (first / earthGravity);
            while (since > 2 * speed / earthGravity && speed > 0.01) {
                since -= 2 * speed / earthGravity;
                speed *= 0.85 - (0.2 * speed / first);
            }
            return Vec2{0.03 * std::sin(5 * t),
                        std::max(0.0, since * (speed - (earthGravity * since / 2)))};
        }));
        QVERIFY(fit.poorFit.empty());
        VERIFY_PARAMETER(fit.gravity, earthGravity, 0.1);
        VERIFY_PARAMETER(fit.restitution, 0.65, 0.01);
        VERIFY_PARAMETER(fit.restitutionSlope, -0.2 / first, 0.005);
        VERIFY_WITHIN(fit.fullApproach, first, 0.03);
    }

    void motionInSpaceMustLieInAPlane() {
        const Track track = filmed({.bodies = {floorBody(), thrown({1, 0}, 0.8)}});
        const Replay flat = replayed(mapped(track, 3, [](const Vector3& p, std::size_t) {
            return Vector3(0.6 * p.x(), 0.8 * p.x(), p.y());
        }));
        QVERIFY(flat.poorFit.empty());
        VERIFY_WITHIN((flat.gravityVector + earthGravity * Vector3::UnitZ()).norm(), 0, 0.04);
        const Replay curved = replayed(mapped(track, 3, [](const Vector3& p, std::size_t) {
            return Vector3(p.x(), 0.3 * square(p.x()), p.y());
        }));
        QVERIFY(curved.poorFit.str().find("plane") != std::string::npos);
    }

    void aFlightAloneGivesNoRestitution() {
        const Replay fit = replayed(filmed({.duration = 1, .bodies = {thrown({3, 4}, 0.8)}}));
        QVERIFY(fit.poorFit.empty() && !fit.restitution.known());
        VERIFY_PARAMETER(fit.gravity, earthGravity, 0.02);
    }

    void aSwingAndASkidArePoorFits() {
        const Replay swing = replayed(filmed(
            {.bodies = {thrown({2, 0}, 0)}, .strings = {{.pivot = {0, 2.05}, .length = 1}}}));
        QVERIFY(!swing.poorFit.empty() && !swing.gravity.known());
        Body ball = thrown({4, 0}, 0, 0.2);
        ball.position.y = ball.radius;
        const Replay skid = replayed(filmed({.duration = 2, .bodies = {floorBody(), ball}}));
        QVERIFY(!skid.poorFit.empty() && !skid.gravity.known());
    }

    void aShortOrMotionlessTrackIsRefused() {
        QVERIFY_THROWS_EXCEPTION(
            InputError, replayed(filmed({.duration = 0.1, .bodies = {thrown({3, 4}, 0)}})));
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 replayed(filmed({.bodies = {floorBody(), ballAbove(0)}})));
    }
};

TACTUS_SUITE(ReplayTest)

}  // namespace tactus::dynamics

#include "replay_test.moc"
