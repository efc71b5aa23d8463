#include "analysis/dynamics/simulate.h"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/core/error.h"
#include "analysis/dynamics/world.h"

namespace tactus::dynamics {
namespace {

constexpr double samplesPerSecond = 60;
/// Samples times the bodies and iterations that each one holds.
constexpr double mostSampledValues = 1e6;
/// Keeps rounding from dropping the frame at the very end.
constexpr double timeRounding = 1e-9;

std::size_t frameCount(const Scene& scene) {
    return static_cast<std::size_t>(scene.duration * scene.fps + timeRounding) + 1;
}

void refuseExcess(const Scene& scene) {
    const auto bodies = static_cast<double>(scene.bodies.size() + scene.strings.size());
    const auto moving = std::ranges::count_if(scene.bodies, [](const Body& b) { return !!b.mass; });
    const double frames = static_cast<double>(frameCount(scene)) * static_cast<double>(moving);
    if (frames > limits::bodyFrames) {
        throw InputError(tr("The scene asks for %1 positions, and the limit is %2. Lower its "
                            "duration or its frame rate.")
                             .arg(Text::fixed(frames, 0))
                             .arg(Text::fixed(limits::bodyFrames, 0)));
    }
    const double passes =
        std::max(1.0, 1.0 * scene.velocityIterations / Scene().velocityIterations);
    const double steps = scene.duration / scene.timeStep * bodies * passes;
    if (steps > limits::bodySteps) {
        throw InputError(tr("The scene asks for %1 steps of a body, and the limit is %2. Lower its "
                            "duration or its iterations, or lengthen its time step.")
                             .arg(Text::fixed(steps, 0))
                             .arg(Text::fixed(limits::bodySteps, 0)));
    }
    for (const Body& body : scene.bodies) {
        const double rate =
            std::max(body.drag * norm(body.velocity), std::sqrt(body.drag * norm(scene.gravity)));
        if (body.mass && rate * scene.timeStep > 1) {
            throw InputError(tr("The drag on “%1” acts within less than a step. Set the time step "
                                "to %2 s or less.")
                                 .arg(body.name)
                                 .arg(0.5 / rate, 1));
        }
    }
}

/// Reads the frames off the strides, so that the motion does not depend on the frame rate.
class Camera {
public:
    explicit Camera(const Scene& scene) : fps_(scene.fps), frames_(frameCount(scene)) {
        for (std::size_t body = 0; body < scene.bodies.size(); ++body) {
            if (scene.bodies[body].mass) {
                reels_.push_back({.body = body});
                for (std::vector<double>& column : reels_.back().columns) {
                    column.reserve(frames_);
                }
            }
        }
    }

    [[nodiscard]] bool done() const { return t_.size() == frames_; }

    void film(const World& world, const Stride& stride) {
        while (!done() && nextTime() <= world.time() + timeRounding * stride.duration) {
            t_.push_back(nextTime());
            for (auto& [index, columns] : reels_) {
                const RigidBody& body = world.bodies()[index];
                const Motion toGo = stride.toGo(index, t_.back());
                columns[0].push_back(body.centre.x - toGo.linear.x);
                columns[1].push_back(body.centre.y - toGo.linear.y);
                columns[2].push_back(body.angle - toGo.angular);
            }
        }
    }

    void develop(Simulation& simulation) {
        simulation.t = std::move(t_);
        for (auto& [body, columns] : reels_) {
            simulation.tracks.push_back(
                {body, std::move(columns[0]), std::move(columns[1]), std::move(columns[2])});
        }
    }

private:
    struct Reel {
        std::size_t body;
        std::array<std::vector<double>, 3> columns;
    };

    [[nodiscard]] double nextTime() const { return static_cast<double>(t_.size()) / fps_; }

    double fps_;
    std::size_t frames_;
    std::vector<double> t_;
    std::vector<Reel> reels_;
};

SolverSample sampleOf(const World& world, const Stride& stride, std::vector<double> residuals) {
    SolverSample sample{.t = world.time(),
                        .kineticEnergy = world.kineticEnergy(),
                        .potentialEnergy = world.potentialEnergy(),
                        .residuals = std::move(residuals)};
    for (const Exchange& load : stride.loads) {
        const Vec2 impulse = turned({load.normalImpulse, load.frictionImpulse}, load.normal);
        sample.forces.push_back({load.point, impulse / stride.duration});
    }
    return sample;
}

std::vector<std::size_t> displacedBodies(const Scene& scene, const World& world) {
    constexpr double noticeableShare = 0.01;
    std::vector<std::size_t> displaced;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const RigidBody& body = world.bodies()[i];
        if (norm(body.centre - RigidBody(scene.bodies[i]).centre) >
            noticeableShare * body.innerRadius) {
            displaced.push_back(i);
        }
    }
    return displaced;
}

}  // namespace

Simulation simulate(const Scene& scene, const Progress& progress) {
    refuseExcess(scene);
    World world(scene, progress);
    Camera camera(scene);
    ContactLog log(restingSpeedOf(scene));
    Simulation simulation{.samples = {sampleOf(world, {}, {})},
                          .displaced = displacedBodies(scene, world)};
    const auto sampleSize = static_cast<double>(scene.bodies.size() + scene.velocityIterations);
    const double sampleInterval =
        std::max(1 / samplesPerSecond, scene.duration * sampleSize / mostSampledValues);
    std::vector<double> worst;
    for (bool done = false; !done;) {
        progress.report(std::min(1.0, world.time() / scene.duration));
        const Stride& stride = world.advance();
        camera.film(world, stride);
        log.add(stride);
        simulation.earlyBounces += stride.impacts.early;
        if (!stride.loads.empty() && (worst.empty() || stride.residuals.back() > worst.back())) {
            worst = stride.residuals;
        }
        done = camera.done() && world.time() + timeRounding >= scene.duration;
        if (done || world.time() + timeRounding >= simulation.samples.back().t + sampleInterval) {
            simulation.samples.push_back(sampleOf(world, stride, std::exchange(worst, {})));
        }
    }
    camera.develop(simulation);
    simulation.contacts = log.finish(scene.duration);
    simulation.contactsEnd = log.fullAt();
    return simulation;
}

}  // namespace tactus::dynamics
