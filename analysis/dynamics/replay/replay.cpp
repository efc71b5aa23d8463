#include "analysis/dynamics/replay/replay.h"

#include <algorithm>

#include "analysis/core/error.h"
#include "analysis/dynamics/replay/model_search.h"
#include "analysis/impacts/rows.h"

namespace tactus::dynamics {
namespace {

/// Of the motion's height. With a larger residual the fitted values describe nothing.
constexpr double meaninglessResidual = 0.05;
constexpr double vaguestRestitution = 0.2;
/// Standard deviations that make a difference real.
constexpr double sure = 3;

std::optional<Vec2> normalInPlane(const ReplaySettings& settings, const FitFrame& frame) {
    if (!settings.normal) {
        return std::nullopt;
    }
    constexpr double leastShare = 0.9;
    const Vec2 normal = frame.inPlane(settings.normal->normalized());
    if (norm(normal) < leastShare) {
        throw InputError(tr("The given normal does not lie in the plane of the motion."));
    }
    return unit(normal);
}

struct Attempt {
    Recording recording;
    BestModel best;
};

Attempt attemptOn(const impacts::RestoredTrack& track, const ReplaySettings& settings,
                  const Progress& progress) {
    Recording recording = recordingOf(track, progress.part(0, 0.3));
    BestModel best = searchModels(recording, normalInPlane(settings, recording.frame),
                                  settings.gripLoss, progress.part(0.3, 1));
    return {std::move(recording), std::move(best)};
}

/// The simulated path on the track's own clock, and what it leaves of the measured one.
BallPath compare(const Track& track, const Recording& recording, const BestModel& best,
                 Replay& result) {
    const FitFrame& frame = recording.frame;
    const std::size_t first = best.samples.front().row;
    std::vector<Sample> clock(best.samples.back().row + 1 - first);
    for (std::size_t i = 0; i < clock.size(); ++i) {
        clock[i].t = frame.fitTime(track.t[first + i]);
    }
    BallPath path = playAt(best.fit.model, clock);
    const Series t = track.t.slice(first, clock.size());
    result.simulated = result.residuals = {.name = track.name, .t = t};
    double squares = 0;
    for (std::size_t axis = 0; axis < track.dimensions(); ++axis) {
        std::vector<double> simulated(clock.size());
        std::vector<double> residuals(clock.size(), missing);
        for (std::size_t i = 0; i < clock.size(); ++i) {
            simulated[i] = frame.trackPosition(path.positions[i])[axis];
        }
        for (const Sample& sample : best.samples) {
            const std::size_t i = sample.row - first;
            residuals[i] = track.axes[axis][sample.row] - simulated[i];
            squares += square(residuals[i]);
        }
        result.simulated.axes.emplace_back(std::move(simulated));
        result.residuals.axes.emplace_back(std::move(residuals));
    }
    result.time = {t.front(), t.back()};
    result.samples = best.samples.size();
    result.noise = recording.noise * frame.length;
    result.rmsResidual =
        std::sqrt(squares / static_cast<double>(result.samples * track.dimensions()));
    return path;
}

void describeGravity(const FitFrame& frame, const BallFit& fit, std::size_t dimensions,
                     Replay& result) {
    const double scale = frame.speed() / frame.duration;
    const Vec2 sigma = fit.sigma.gravity;
    const auto sigmaAlong = [&](Vec2 along) {
        // What lies across the plane is as well known as what lies in it.
        const double across = (1 - dot(along, along)) * square(std::min(sigma.x, sigma.y));
        return scale * std::sqrt(square(along.x * sigma.x) + square(along.y * sigma.y) +
                                 2 * along.x * along.y * fit.gravityCovariance + across);
    };
    result.gravityVector = scale * frame.inSpace(fit.model.gravity);
    result.gravity = {result.gravityVector.norm(), sigmaAlong(unit(fit.model.gravity))};
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
        result.gravitySigma[axis] = sigmaAlong(frame.inPlane(Vector3::Unit(axis)));
    }
}

Parameter restitutionOf(const BallFit& fit, std::size_t surface, bool leaves) {
    const double sigma = fit.sigma.surfaces[surface].restitution;
    if (!leaves) {
        return {.reason = tr("The ball does not leave the surface by more than the noise.")};
    }
    if (!(sigma < vaguestRestitution)) {
        return {.reason = tr("Too little is seen of the motion around the bounce.")};
    }
    return {std::abs(fit.model.surfaces[surface].restitution), sigma};
}

void describeSurfaces(const Recording& recording, const BallFit& fit, const BallPath& path,
                      Replay& result) {
    const FitFrame& frame = recording.frame;
    const auto shows = [&](double speed, const Surface& surface) {
        return square(speed) > -2 * dot(fit.model.gravity, surface.normal()) * recording.noise;
    };
    std::vector<std::size_t> listedAs(fit.model.surfaces.size());
    for (std::size_t i = 0; i < fit.model.surfaces.size(); ++i) {
        const Surface& surface = fit.model.surfaces[i];
        Range along{Range().to, Range().from};
        bool leaves = false;
        for (const Bounce& bounce : path.bounces) {
            if (bounce.surface == i) {
                const double place = surface.along(bounce.position);
                along = {std::min(along.from, place), std::max(along.to, place)};
                leaves = leaves || shows(bounce.departure, surface);
            }
        }
        const auto pointAt = [&](double place) {
            return frame.trackPosition(surface.anchor +
                                       turned({surface.offset, place}, surface.normal()));
        };
        listedAs[i] = result.surfaces.size();
        if (along.length() >= 0) {
            result.surfaces.push_back({.normal = frame.inSpace(surface.normal()),
                                       .normalSigma = fit.sigma.surfaces[i].angle,
                                       .from = pointAt(along.from),
                                       .to = pointAt(along.to),
                                       .tangent = frame.inSpace(perpendicular(surface.normal())),
                                       .restitution = restitutionOf(fit, i, leaves)});
        }
    }
    for (const Bounce& bounce : path.bounces) {
        if (shows(bounce.approach, fit.model.surfaces[bounce.surface])) {
            result.bounces.push_back({frame.trackTime(bounce.t), listedAs[bounce.surface],
                                      frame.trackPosition(bounce.position),
                                      frame.speed() * bounce.approach,
                                      frame.speed() * bounce.departure, bounce.slid});
            ++result.surfaces[listedAs[bounce.surface]].bounces;
        }
    }
    if (fit.freedom.restitutionRise) {
        const double approach = frame.speed() * fit.model.fullApproach;
        result.fullApproach = approach;
        result.restitutionSlope = {-fit.model.restitutionRise / approach,
                                   fit.sigma.restitutionRise / approach};
    }
    result.restsAt = frame.trackTime(path.restsAt);
    result.restitution = result.surfaces.empty() ? Parameter{.reason = tr("No bounce was found.")}
                                                 : result.surfaces.front().restitution;
}

void describeFriction(const BestModel& best, const BallPath& path, Replay& result) {
    const BallFit& fit = best.fit;
    const auto once = [](const ReplayedSurface& surface) { return surface.bounces <= 1; };
    if (result.surfaces.empty()) {
        result.friction.reason = tr("No bounce was found.");
    } else if (best.friction == FrictionSign::Slid) {
        result.friction = {std::abs(fit.model.friction), fit.sigma.friction};
        if (!fit.freedom.spin) {
            result.assumptions.push_back(tr("The ball is taken to start without spin."));
        }
    } else if (best.friction == FrictionSign::Gripped) {
        result.frictionLowerBound = path.bounces.front().frictionShare;
        result.friction.reason =
            tr("The ball grips at its first bounce, as it would with any friction above %1.")
                .arg(result.frictionLowerBound, 2);
    } else if (!fit.freedom.heldSurface && std::ranges::all_of(result.surfaces, once)) {
        result.friction.reason =
            tr("One bounce cannot tell friction from a tilt of the surface. Give its normal.");
        result.assumptions.push_back(
            tr("The surface is taken to be smooth, so its normal lies along the change of "
               "velocity. With friction, the true restitution differs."));
    } else {
        result.friction.reason =
            tr("No bounce changes the speed along the surface: it is smooth, "
               "or the ball does not slip on it.");
    }
}

/// A fall that starts above its terminal speed mimics a skid that turns into rolling.
bool brakesInLine(const BallModel& model) {
    constexpr double inLine = 0.99;
    return model.drag * dot(model.velocity, model.velocity) > norm(model.gravity) &&
           dot(unit(model.velocity), unit(model.gravity)) > inLine;
}

Text poorFitReason(const Recording& recording, const BestModel& best, const Replay& result) {
    const double tolerable = tolerableResidual(recording);
    if (recording.outOfPlane > tolerable) {
        return tr("The motion leaves its best plane by %1 % of its size, and the model is flat.")
            .arg(100 * recording.outOfPlane, 2);
    }
    if (!(best.fit.misfit() <= tolerable)) {
        const bool partly = best.followedUntil > 0 && best.followedUntil < 1;
        return partly ? tr("A ball under gravity follows the recording only until time %1. Analyse "
                           "up to there.")
                            .arg(recording.frame.trackTime(best.followedUntil), 3)
                      : tr("A ball under gravity, among fixed straight surfaces, does not move "
                           "like this.");
    }
    for (const ReplayedSurface& surface : result.surfaces) {
        constexpr double slack = 0.01;  // of a perfect bounce, for errors of the clock
        if (surface.restitution.value > 1 + slack + sure * surface.restitution.sigma) {
            return tr(
                "The ball leaves a contact faster than it came. Something struck it, or it spins "
                "and the normal of the surface has to be given.");
        }
    }
    return {};
}

void withdrawParameters(Replay& result) {
    const Parameter unknown{.reason = tr("The model does not follow the recording.")};
    result.gravity = result.restitution = result.friction = result.drag = unknown;
    result.restitutionSlope = {};
    result.gravityVector = result.gravitySigma = Vector3::Constant(missing);
    result.frictionLowerBound = result.restsAt = result.fullApproach = missing;
    result.surfaces.clear();
    result.bounces.clear();
    result.assumptions.clear();
}

}  // namespace

Replay replay(const Track& measured, const ReplaySettings& settings, const Progress& progress) {
    const impacts::RestoredTrack restored = impacts::restoreTrack(measured, progress);
    const Track& track = restored.track;
    Attempt attempt = attemptOn(restored, settings, progress.part(0, 0.6));
    std::vector<std::size_t> spikes = spikesOf(attempt.recording, attempt.best);
    if (!spikes.empty() && attempt.best.samples.size() > 2 * fewestReplaySamples + spikes.size()) {
        // They may have misled the detector too, so everything starts again.
        attempt = attemptOn({impacts::withGapsAt(track, spikes), restored.history}, settings,
                            progress.part(0.6, 1));
    } else {
        spikes.clear();
    }
    const auto& [recording, best] = attempt;
    const FitFrame& frame = recording.frame;
    Replay result{.glitches = recording.glitches.size() + spikes.size(),
                  .history = restored.history};
    const BallPath path = compare(track, recording, best, result);
    describeGravity(frame, best.fit, track.dimensions(), result);
    describeSurfaces(recording, best.fit, path, result);
    describeFriction(best, path, result);
    if (std::isnan(best.dragSigma)) {
        result.drag.reason = tr("The flights are too short or too noisy to show drag.");
        result.assumptions.push_back(tr("Drag is taken to be 0."));
    } else {
        result.drag = {best.fit.model.drag / frame.length, best.dragSigma / frame.length};
    }
    result.poorFit = poorFitReason(recording, best, result);
    const bool skids = result.surfaces.empty() && brakesInLine(best.fit.model);
    if (skids) {
        result.poorFit =
            tr("The ball slows along a straight line, as in a skid. Gravity and "
               "friction cannot be told apart without a flight.");
    } else if (result.surfaces.empty()) {
        result.assumptions.push_back(tr("With no bounce, the motion is taken as one free flight."));
    }
    const bool farOff = !(best.fit.misfit() < meaninglessResidual * recording.height);
    if (skids || (farOff && !result.poorFit.empty())) {
        withdrawParameters(result);
    }
    return result;
}

}  // namespace tactus::dynamics
