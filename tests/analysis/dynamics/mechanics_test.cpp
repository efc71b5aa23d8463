#include <algorithm>
#include <numbers>

#include "analysis/core/error.h"
#include "analysis/dynamics/rigid_body.h"
#include "tests/analysis/dynamics/scenes.h"

namespace tactus::dynamics {

class MechanicsTest : public QObject {
    Q_OBJECT

    static double largestSway(int iterations) {
        Scene scene{.duration = 10, .velocityIterations = iterations, .bodies = {floorBody()}};
        for (int level = 0; level < 10; ++level) {
            scene.bodies.push_back(crateAt(level, 0.3));
        }
        const BodyTrack top = run(scene).tracks.back();
        double sway = 0;
        for (std::size_t i = 0; i < top.x.size(); ++i) {
            sway = std::max(sway, std::hypot(top.x[i], top.y[i] - 1.9));
        }
        return sway;
    }

private slots:
    void bouncesComeAtTheirTrueTimesWithAnyStep() {
        for (const double step : {0.05, 1.0 / 240, 1e-4}) {
            const Simulation drop =
                run({.timeStep = step, .bodies = {floorBody(), ballAbove(1, 0.8)}});
            double speed = std::sqrt(2 * earthGravity);
            double t = speed / earthGravity;
            for (std::size_t i = 0; i < 5; ++i) {
                VERIFY_WITHIN(drop.contacts.at(i).t, t, 1e-9);
                VERIFY_WITHIN(drop.contacts[i].normalImpulse, 1.8 * speed, 1e-8);
                QCOMPARE(drop.contacts[i].outcome, ContactOutcome::Bounced);
                speed *= 0.8;
                t += 2 * speed / earthGravity;
            }
        }
    }

    void theRestingSpeedEndsTheBouncing() {
        // It lands at 4.43, 2.21, 1.11, 0.55 and 0.28 m/s.
        const Simulation drop =
            run({.restingSpeed = 0.3, .bodies = {floorBody(), ballAbove(1, 0.5)}});
        QCOMPARE(drop.contacts.size(), 6U);
        QCOMPARE(drop.contacts[3].outcome, ContactOutcome::Bounced);
        QCOMPARE(drop.contacts[4].outcome, ContactOutcome::Rested);
        const TrueContact& lying = drop.contacts[5];
        QCOMPARE(lying.outcome, ContactOutcome::Rested);
        QCOMPARE(*lying.end, 3.0);
        VERIFY_WITHIN(lying.normalImpulse, earthGravity * (3 - lying.t), 1e-6);
        VERIFY_WITHIN(drop.tracks[0].y.back(), 0.05, 1e-9);
    }

    void withoutARestingSpeedMicroBouncesStillEnd() {
        const Simulation drop =
            run({.restingSpeed = 0, .bodies = {floorBody(), ballAbove(1, 0.5)}});
        QVERIFY(drop.contacts.size() > 15);
        VERIFY_WITHIN(drop.tracks[0].y.back(), 0.05, 1e-6);
    }

    void aSkidTurnsIntoRolling() {
        Body ball = ballAbove(0);
        ball.inertia = 0.4 * square(ball.radius);
        ball.velocity = {3.5, 0};
        ball.friction = 0.2;
        const Simulation skid = run({.bodies = {floorBody(), ball}});
        VERIFY_WITHIN(finalRate(skid, skid.tracks[0].x), 2.5, 1e-9);
        VERIFY_WITHIN(finalRate(skid, skid.tracks[0].angle), -2.5 / ball.radius, 1e-7);
        QCOMPARE(skid.contacts.size(), 2U);
        QCOMPARE(skid.contacts[0].outcome, ContactOutcome::Slid);
        QCOMPARE(skid.contacts[1].outcome, ContactOutcome::Stuck);
        VERIFY_WITHIN(skid.contacts[1].t, 1 / (0.2 * earthGravity), 1.0 / 240);
    }

    void aCrateSlidesOnlyAboveTheFrictionAngle() {
        for (const double slope : {0.28, 0.4}) {
            const Scene scene{.gravity = earthGravity * Vec2{std::sin(slope), -std::cos(slope)},
                              .duration = 2,
                              .bodies = {floorBody(), crateAt(0, 0.3)}};
            const double pull = earthGravity * (std::sin(slope) - 0.3 * std::cos(slope));
            VERIFY_WITHIN(run(scene).tracks[0].x.back(), std::max(0.0, 2 * pull), 1e-5);
        }
    }

    void anOffCentreHitSpinsARod() {
        const Body ball{.radius = 0.05, .mass = 1, .position = {0, 0.3}, .velocity = {2, 0}};
        const Body rod{
            .corners = rectangle(0.02, 1), .mass = 3, .position = {0.5, 0}, .restitution = 0.7};
        const Simulation hit = run({.gravity = {}, .duration = 0.3, .bodies = {ball, rod}});
        const double inertia = 3 * (1 + square(0.02)) / 12;
        const double impulse = 1.7 * 2 / (1 + 1.0 / 3 + 0.09 / inertia);
        VERIFY_WITHIN(hit.contacts.at(0).t, 0.22, 1e-9);
        VERIFY_WITHIN(finalRate(hit, hit.tracks[1].x), impulse / 3, 1e-9);
        VERIFY_WITHIN(finalRate(hit, hit.tracks[1].angle), -0.3 * impulse / inertia, 1e-8);
    }

    void aBoxThatLandsFlatDoesNotRock() {
        Body crate = crateAt(5, 0.5);
        crate.restitution = 0.5;
        const Simulation drop = run({.bodies = {floorBody(), crate}});
        VERIFY_WITHIN(drop.contacts.at(0).departure, 0.5 * std::sqrt(2 * earthGravity), 1e-9);
        VERIFY_WITHIN(drop.tracks[0].angle.back(), 0, 1e-9);
    }

    void aBlowPassesThroughTouchingBalls() {
        Scene cradle{.gravity = {}, .duration = 1};
        for (const double x : {-0.5, 0.0, 0.1, 0.2}) {
            cradle.bodies.push_back(
                {.radius = 0.05, .mass = 1, .position = {x, 0}, .restitution = 1});
        }
        cradle.bodies[0].velocity = {1, 0};
        const Simulation result = run(cradle);
        for (const BodyTrack& track : result.tracks) {
            VERIFY_WITHIN(finalRate(result, track.x), track.body == 3 ? 1 : 0, 1e-9);
        }
    }

    void theGalileanCannonNearlyTriplesTheSpeed() {
        Body large = ballAbove(1, 1);
        large.mass = 99;
        const Simulation shot =
            run({.duration = 2, .bodies = {floorBody(), large, ballAbove(1.1, 1)}});
        VERIFY_WITHIN(std::ranges::max(shot.tracks[1].y) - 0.15, square(2.96), 1e-4);
    }

    void aStringKeepsOnlyTheVelocityAcrossIt() {
        const Body bob{.radius = 0.05, .mass = 2, .position = {0.6, 0}};
        const Simulation fall = run({.bodies = {bob}, .strings = {{.length = 1}}});
        const double speed = std::sqrt(2 * earthGravity * 0.8);
        VERIFY_WITHIN(fall.contacts.at(0).t, speed / earthGravity, 1e-6);
        VERIFY_WITHIN(fall.contacts[0].normalImpulse, 2 * 0.8 * speed, 1e-5);
        QCOMPARE(fall.contacts[0].other, 1U);
        QCOMPARE(fall.contacts.size(), 2U);
        const double top = -0.8 + square(0.6 * speed) / (2 * earthGravity);
        VERIFY_WITHIN(std::ranges::max(fall.tracks[0].y.slice(240, 480)), top, 1e-3);
    }

    void aPendulumKeepsItsPeriod() {
        const Body bob{.radius = 0.05, .mass = 1, .position = {std::sin(1.0), -std::cos(1.0)}};
        const double period = 4 * std::comp_ellint_1(std::sin(0.5)) / std::sqrt(earthGravity);
        const Simulation swing = run({.duration = 2.25 * period,
                                      .fps = 100 / period,
                                      .bodies = {bob},
                                      .strings = {{.length = 1}}});
        VERIFY_WITHIN(swing.tracks[0].x[200], std::sin(1.0), 3e-4);
        VERIFY_WITHIN(swing.tracks[0].x[225], 0, 1e-3);
    }

    void dragFollowsTheClosedFormOfAFall() {
        const Body ball{.radius = 0.05, .mass = 1, .drag = 0.2};
        const double fallen = std::log(std::cosh(3 * std::sqrt(0.2 * earthGravity))) / 0.2;
        VERIFY_WITHIN(run({.bodies = {ball}}).tracks[0].y.back(), -fallen, 1e-4);
    }

    void aStackStandsStillWithEnoughIterations() {
        QVERIFY(largestSway(Scene().velocityIterations) < 2e-4);
        QVERIFY(largestSway(1) > 1e-3);
    }

    void aPileSettlesWithoutSinking() {
        Scene pile{.duration = 4, .bodies = {floorBody()}};
        for (int i = 0; i < 120; ++i) {
            Body crate = crateAt(2 * (i / 20) + 1, 0.5);
            crate.position.x = 0.5 * (i % 20);
            crate.angle = 0.2 * std::sin(i);
            pile.bodies.push_back(crate);
        }
        const Simulation result = run(pile);
        QVERIFY(result.samples.back().kineticEnergy < 1e-3);
        for (const BodyTrack& track : result.tracks) {
            QVERIFY(track.y.back() > 0.099);
        }
    }

    void bodiesGlideOverSeamsInTheFloor() {
        for (Body glider : {ballAbove(0), crateAt(0, 0)}) {
            glider.velocity = {2, 0};
            Scene scene{.bodies = {glider}};
            for (int tile = 0; tile < 8; ++tile) {
                scene.bodies.push_back(
                    {.corners = rectangle(1, 1), .position = {1.0 * tile, -0.5}});
            }
            VERIFY_WITHIN(run(scene).tracks[0].x.back(), 6, 1e-4);
        }
    }

    void anElasticGasKeepsItsEnergy() {
        Scene gas{.gravity = {}, .duration = 0.5};
        for (int i = 0; i < 100; ++i) {
            const int row = i / 10;
            gas.bodies.push_back({.radius = 0.05,
                                  .mass = 1,
                                  .position = {0.2 * (i % 10), 0.2 * row},
                                  .velocity = 20 * direction(i),
                                  .restitution = 1});
        }
        const Simulation result = run(gas);
        QVERIFY(result.contacts.size() > 100);
        QCOMPARE(result.earlyBounces, 0U);
        VERIFY_WITHIN(result.samples.back().kineticEnergy, 20000, 1e-3);
    }

    void aPolygonHasTheInertiaOfEvenDensity() {
        const RigidBody clockwise(
            {.corners = {{0, 0}, {0, 3}, {6, 0}}, .mass = 2, .angle = std::numbers::pi / 2});
        VERIFY_WITHIN(norm(clockwise.centre - Vec2{-1, 2}), 0, 1e-12);
        VERIFY_WITHIN(clockwise.inertia, 2 * (9 + 36) / 18.0, 1e-12);
    }

    void bodiesThatOverlapAtTheStartAreMovedApart() {
        const Simulation result = run({.bodies = {floorBody(), ballAbove(-0.03)}});
        QCOMPARE(result.displaced, std::vector<std::size_t>{1});
        VERIFY_WITHIN(result.tracks[0].y.front(), 0.05, 1e-4);
        VERIFY_WITHIN(std::ranges::max(result.tracks[0].y), 0.05, 1e-4);
    }

    void tooMuchWorkIsRefusedAtOnce() {
        const std::vector<Body> bodies{ballAbove(1)};
        QVERIFY_THROWS_EXCEPTION(InputError, run({.duration = 100, .fps = 1e6, .bodies = bodies}));
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 run({.duration = 1000, .timeStep = 1e-6, .bodies = bodies}));
    }

    void aCancelledRunStops() {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, simulate({.bodies = {ballAbove(1)}}, progress));
    }
};

TACTUS_SUITE(MechanicsTest)

}  // namespace tactus::dynamics

#include "mechanics_test.moc"
