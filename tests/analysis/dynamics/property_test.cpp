#include <rapidcheck.h>

#include <algorithm>
#include <numbers>
#include <random>

#include "analysis/dynamics/world.h"
#include "tests/analysis/dynamics/scenes.h"

namespace tactus::dynamics {
namespace {

/// Up to nine circles, boxes and polygons at up to 400 m/s, on a grid round the origin.
Scene randomBodies(unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](double from, double to) {
        return std::uniform_real_distribution(from, to)(random);
    };
    Scene scene{.duration = 0.5, .velocityIterations = static_cast<int>(between(1, 10))};
    const double speed = std::exp(between(0, 6));
    const auto count = static_cast<int>(between(1, 10));
    for (int i = 0; i < count; ++i) {
        const int row = i / 3;
        Body body{.mass = std::exp(between(-3, 3)),
                  .position = {0.6 * (i % 3 - 1), 0.6 * (row - 1)},
                  .angle = between(0, 6),
                  .velocity = {between(-speed, speed), between(-speed, speed)},
                  .spin = between(-30, 30),
                  .restitution = std::clamp(between(-0.4, 1.3), 0.0, 1.0),
                  .friction = between(0, 1)};
        const auto corners = static_cast<int>(between(1, 8));
        const Vec2 size{between(0.02, 0.25), between(0.02, 0.25)};
        for (int corner = 0; corners > 2 && corner < corners; ++corner) {
            const Vec2 round = direction(2 * std::numbers::pi * corner / corners);
            body.corners.push_back({size.x * round.x, size.y * round.y});
        }
        body.radius = corners > 2 ? 0 : size.x;
        scene.bodies.push_back(body);
    }
    return scene;
}

/// The same between four walls of 2 mm, with a string on the first.
Scene randomCage(unsigned seed) {
    Scene scene = randomBodies(seed);
    for (int side = 0; side < 4; ++side) {
        const double angle = side * std::numbers::pi / 2;
        scene.bodies.push_back({.corners = rectangle(0.002, 2.2),
                                .position = direction(angle),
                                .angle = angle,
                                .friction = 1});
    }
    scene.strings = {{.length = 0.9, .restitution = 0.5}};
    return scene;
}

}  // namespace

class DynamicsPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void energyNeverGrows() {
        QVERIFY(rc::check([](unsigned seed) {
            const Scene scene = randomCage(seed);
            World world(scene, Progress());
            double energy = world.kineticEnergy() + world.potentialEnergy();
            const double rounding = 1e-12 * (world.kineticEnergy() + 1000);
            while (world.time() < scene.duration) {
                world.advance();
                const double before =
                    std::exchange(energy, world.kineticEnergy() + world.potentialEnergy());
                RC_ASSERT(energy <= before + rounding);
            }
        }));
    }

    void nothingTunnelsOutOfACage() {
        QVERIFY(rc::check([](unsigned seed) {
            for (const BodyTrack& track : run(randomCage(seed)).tracks) {
                for (std::size_t i = 0; i < track.x.size(); ++i) {
                    RC_ASSERT(std::max(std::abs(track.x[i]), std::abs(track.y[i])) < 1);
                }
            }
        }));
    }

    void freeBodiesKeepTheirMomentum() {
        QVERIFY(rc::check([](unsigned seed) {
            Scene scene = randomBodies(seed);
            scene.gravity = {};
            const Simulation result = run(scene);
            Vec2 change;
            double size = 0;
            for (const BodyTrack& track : result.tracks) {
                const Body& body = scene.bodies[track.body];
                const Vec2 last{finalRate(result, track.x), finalRate(result, track.y)};
                change += *body.mass * (last - body.velocity);
                size += *body.mass * norm(body.velocity);
            }
            RC_ASSERT(norm(change) < 1e-9 * size);
        }));
    }

    void theMotionIsTheSameOnEveryRunAndAtAnyFrameRate() {
        QVERIFY(rc::check([](unsigned seed) {
            Scene scene = randomCage(seed);
            const Simulation first = run(scene);
            scene.fps /= 4;
            const Simulation second = run(scene);
            RC_ASSERT(first.contacts.size() == second.contacts.size());
            for (std::size_t i = 0; i < second.t.size(); ++i) {
                RC_ASSERT(first.tracks.back().angle[4 * i] == second.tracks.back().angle[i]);
                RC_ASSERT(first.tracks.back().x[4 * i] == second.tracks.back().x[i]);
            }
        }));
    }
};

TACTUS_SUITE(DynamicsPropertyTest)

}  // namespace tactus::dynamics

#include "property_test.moc"
