#include "analysis/dynamics/tracker.h"

#include <random>

#include "analysis/dynamics/rigid_body.h"

namespace tactus::dynamics {

std::vector<BodyTrack> observe(const Scene& scene, const Simulation& simulation,
                               const TrackerSettings& tracker, const Progress& progress) {
    if (tracker.noise == 0 && tracker.lostShare == 0) {
        return simulation.tracks;
    }
    constexpr std::size_t framesPerCheck = 65536;
    std::mt19937_64 random(tracker.seed);
    std::normal_distribution<double> normal;
    std::uniform_real_distribution<double> uniform;
    std::vector<BodyTrack> seen;
    for (const BodyTrack& track : simulation.tracks) {
        const double angleNoise = tracker.noise / RigidBody(scene.bodies[track.body]).outerRadius;
        std::vector<double> x;
        std::vector<double> y;
        std::vector<double> angle;
        for (std::size_t frame = 0; frame < track.x.size(); ++frame) {
            if (frame % framesPerCheck == 0) {
                progress.check();
            }
            // Every frame draws the same numbers, so that one setting does not reshuffle the other.
            const double lost = uniform(random) < tracker.lostShare ? missing : 0;
            x.push_back(track.x[frame] + tracker.noise * normal(random) + lost);
            y.push_back(track.y[frame] + tracker.noise * normal(random) + lost);
            angle.push_back(track.angle[frame] + angleNoise * normal(random) + lost);
        }
        seen.push_back({track.body, std::move(x), std::move(y), std::move(angle)});
    }
    return seen;
}

TrackSet trackSetOf(const Scene& scene, const Series& t, const std::vector<BodyTrack>& tracks) {
    TrackSet set{.source = {.unit = "m"}};
    for (const BodyTrack& track : tracks) {
        set.tracks.push_back({scene.bodies[track.body].name, t, {track.x, track.y}});
    }
    return set;
}

ChannelSet channelsOf(const Scene& scene, const Series& t, const std::vector<BodyTrack>& tracks) {
    ChannelSet set{.t = t};
    for (const BodyTrack& track : tracks) {
        const std::string& name = scene.bodies[track.body].name;
        set.channels.push_back({.name = name + "_x", .values = track.x});
        set.channels.push_back({.name = name + "_y", .values = track.y});
        set.channels.push_back({.name = name + "_angle", .values = track.angle});
    }
    return set;
}

}  // namespace tactus::dynamics
