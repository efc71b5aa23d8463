#pragma once

#include <cmath>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "analysis/impacts/impacts.h"

// Motions in closed form, and what a tracker would report of them.
namespace tactus::impacts::motions {

using Motion = std::function<Vector3(double t)>;

inline constexpr double g = 9.81;
/// The time of a motion's only contact: between two samples at every usual rate.
inline constexpr double hitTime = 0.5017;

inline Vector3 xy(double x, double y) {
    return {x, y, 0};
}

struct Camera {
    double duration = 1;
    double fps = 120;
    double noise = 2e-4;
    unsigned seed = 1;
    std::size_t dimensions = 2;
};

inline Track filmed(const Motion& motion, const Camera& camera = {}, std::string name = "ball") {
    std::mt19937 random(camera.seed);
    std::normal_distribution<double> gauss;
    std::vector<double> times;
    std::vector<std::vector<double>> axes(camera.dimensions);
    for (int frame = 0; frame < camera.duration * camera.fps; ++frame) {
        times.push_back(frame / camera.fps);
        const Vector3 position = motion(times.back());
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            axes[axis].push_back(position[static_cast<Eigen::Index>(axis)] +
                                 (camera.noise * gauss(random)));
        }
    }
    return {.name = std::move(name), .t = std::move(times), .axes = {axes.begin(), axes.end()}};
}

inline ImpactResult analysed(std::vector<Track> tracks, const ImpactSettings& settings = {}) {
    return findImpacts(TrackSet{.tracks = std::move(tracks)}, settings, Progress(1));
}

inline ImpactSettings with(Detector detector, SceneFacts scene = {}) {
    return {.scan = {.detector = detector}, .scene = std::move(scene)};
}

/// The event within two samples at 120 Hz of `t`, or null.
inline const Event* eventAt(const ImpactResult& result, double t = hitTime) {
    for (const Event& event : result.events) {
        if (std::abs(event.t.value - t) < 2.0 / 120) {
            return &event;
        }
    }
    return nullptr;
}

/// One change of velocity at hitTime, under a constant acceleration.
inline Motion hit(const Vector3& before, const Vector3& after, const Vector3& place = xy(0, 0),
                  const Vector3& acceleration = xy(0, -g)) {
    return [=](double t) -> Vector3 {
        const double s = t - hitTime;
        return place + s * (s < 0 ? before : after) + acceleration * (s * s / 2);
    };
}

/// A hit that slides throughout on a surface through the origin.
inline Motion slidingHit(const Vector3& normal, double approach, double along, double e,
                         double mu) {
    const Vector3 tangent = xy(normal.y(), -normal.x());
    return hit(along * tangent - approach * normal,
               (along - (mu * (1 + e) * approach)) * tangent + e * approach * normal);
}

/// Dropped from one metre at t = 0 on the floor y = 0.
struct Bounces {
    double e = 0.8;
    double drift = 0.5;

    /// Counting from 0.
    [[nodiscard]] double timeOf(int bounce) const {
        return std::sqrt(2 / g) * (1 + (2 * e * (1 - std::pow(e, bounce)) / (1 - e)));
    }
    [[nodiscard]] double restTime() const { return std::sqrt(2 / g) * (1 + e) / (1 - e); }

    Vector3 operator()(double t) const {
        constexpr int mostBounces = 100;
        if (t < timeOf(0)) {
            return xy(drift * t, 1 - (g * t * t / 2));
        }
        for (int bounce = 0; bounce < mostBounces; ++bounce) {
            if (t < timeOf(bounce + 1)) {
                return xy(drift * t, g * (t - timeOf(bounce)) * (timeOf(bounce + 1) - t) / 2);
            }
        }
        return xy(drift * t, 0);
    }
};

/// Falls straight down until, at hitTime, a string from the origin snaps taut. Then it swings.
inline Motion tautString(double length, double angle) {
    return [=](double t) -> Vector3 {
        if (t < hitTime) {
            return xy(length * std::sin(angle),
                      (g * ((hitTime * hitTime) - (t * t)) / 2) - (length * std::cos(angle)));
        }
        constexpr int leapfrogSteps = 1000;
        const double step = (t - hitTime) / leapfrogSteps;
        double swung = angle;
        double rate = -g * hitTime * std::sin(angle) / length;
        for (int i = 0; i < leapfrogSteps; ++i) {
            swung += rate * step / 2;
            rate -= g / length * std::sin(swung) * step;
            swung += rate * step / 2;
        }
        return xy(length * std::sin(swung), -length * std::cos(swung));
    };
}

/// A solid ball that skids until hitTime and then rolls at 5/7 of its first speed.
inline Vector3 skidToRoll(double t) {
    constexpr double speed = 5;
    constexpr double braking = 2 * speed / (7 * hitTime);
    const double skid = std::min(t, hitTime);
    return xy((speed * skid) - (braking * skid * skid / 2) + (5 * speed * (t - skid) / 7), 0);
}

/// Two balls of radius 0.05 that rise together; the lower one, `b`, hits `a` from below.
inline std::vector<Track> cannon(double massRatio, double e, Camera camera = {}) {
    constexpr double closing = 3;
    const Vector3 slow = xy(0.3, 6);
    const Vector3 fast = slow + xy(0, closing);
    const Vector3 jump = xy(0, (1 + e) * closing / (1 + massRatio));
    const Track upper = filmed(hit(slow, slow + jump, xy(0, 0.1)), camera, "a");
    ++camera.seed;
    return {upper, filmed(hit(fast, fast - massRatio * jump), camera, "b")};
}

}  // namespace tactus::impacts::motions
