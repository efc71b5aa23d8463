#include "app/analyses/simulate/settings.h"

namespace tactus::app {
namespace {

namespace limits = dynamics::limits;
using Kind = Setting::Kind;
using Section = Setting::Section;

std::vector<Setting> motionSettings() {
    return {
        {.name = "restitution",
         .label = tr("Restitution"),
         .help = tr("Gives every body this restitution in place of its own: the share of the "
                    "approach speed that a bounce gives back."),
         .allowed = limits::restitution,
         .slider = limits::restitution},
        {.name = "friction",
         .label = tr("Friction"),
         .help = tr("Gives every body this friction coefficient in place of its own."),
         .allowed = limits::friction,
         .slider = Range{0, 1.5}},
        {.name = "resting-speed",
         .label = tr("Resting speed"),
         .help = tr("A slower approach does not bounce. Lower it to see micro-bounces; raise it "
                    "and bodies settle sooner."),
         .unit = "m/s",
         .allowed = limits::restingSpeed,
         .slider = Range{0.001, 3},
         .logarithmic = true},
        {.name = "iterations",
         .kind = Kind::Integer,
         .label = tr("Iterations"),
         .help = tr("Passes of the velocity solver in each step. With too few, stacks sag, sway "
                    "and jitter."),
         .allowed = limits::iterations,
         .slider = Range{1, 40}},
        {.name = "time-step",
         .label = tr("Time step"),
         .help = tr("The solver's step. A shorter one makes lasting contacts stiffer and takes "
                    "longer; bounces do not depend on it."),
         .unit = "s",
         .allowed = limits::timeStep,
         .section = Section::Advanced},
        {.name = "duration",
         .label = tr("Duration"),
         .help = tr("How long to simulate, in place of the scene's own duration."),
         .unit = "s",
         .allowed = limits::duration,
         .section = Section::Advanced},
        {.name = "fps",
         .label = tr("Frame rate"),
         .help = tr("Rows of the tracks for each second. It does not change the motion."),
         .unit = "Hz",
         .allowed = limits::fps,
         .section = Section::Advanced}};
}

std::vector<Setting> trackerSettings() {
    const dynamics::TrackerSettings defaults;
    return {{.name = "noise",
             .label = tr("Tracker noise"),
             .help = tr("Adds Gaussian noise of this standard deviation to each coordinate of the "
                        "tracks that are exported and analysed."),
             .initial = defaults.noise,
             .unit = "m",
             .allowed = {0, limits::size.to},
             .slider = Range{0, 0.01},
             .section = Section::Scene},
            {.name = "lost-frames",
             .label = tr("Lost frames"),
             .help = tr("The chance that the tracker loses a body in a frame, which leaves its "
                        "cells empty."),
             .initial = defaults.lostShare,
             .allowed = {0, 0.9},
             .slider = Range{0, 0.5},
             .section = Section::Scene},
            {.name = "seed",
             .kind = Kind::Integer,
             .label = tr("Random seed"),
             .help = tr("Another seed gives other noise and loses other frames."),
             .initial = static_cast<double>(defaults.seed),
             .allowed = {0, 1e9},
             .section = Section::Advanced}};
}

std::vector<Setting> motionAndTrackerSettings() {
    std::vector<Setting> settings = motionSettings();
    std::ranges::move(trackerSettings(), std::back_inserter(settings));
    return settings;
}

Settings among(const Settings& settings, const std::vector<Setting>& declared) {
    std::vector<std::string> names(declared.size());
    std::ranges::transform(declared, names.begin(), &Setting::name);
    return settings.only(names);
}

}  // namespace

std::vector<Setting> simulateSettings() {
    std::vector<Setting> settings = motionAndTrackerSettings();
    settings.push_back({.name = "analyse",
                        .kind = Kind::Flag,
                        .label = tr("Analyse"),
                        .help = tr("Sends the tracks to every impact detector, and scores each "
                                   "against the true contacts."),
                        .initial = false});
    return settings;
}

Settings motionKey(const Settings& settings) {
    return among(settings, motionSettings());
}

Settings trackerKey(const Settings& settings) {
    return among(settings, motionAndTrackerSettings());
}

dynamics::Scene overridden(dynamics::Scene scene, const Settings& settings) {
    const auto replace = [&](const std::string& name, auto& target) {
        if (settings.has(name)) {
            target = settings.number(name);
        }
    };
    for (dynamics::Body& body : scene.bodies) {
        replace("restitution", body.restitution);
        replace("friction", body.friction);
    }
    replace("resting-speed", scene.restingSpeed);
    replace("iterations", scene.velocityIterations);
    replace("time-step", scene.timeStep);
    replace("duration", scene.duration);
    replace("fps", scene.fps);
    return scene;
}

dynamics::TrackerSettings trackerSettingsOf(const Settings& settings) {
    return {.noise = settings.number("noise"),
            .lostShare = settings.number("lost-frames"),
            .seed = static_cast<std::uint64_t>(settings.number("seed"))};
}

}  // namespace tactus::app
