#include "analysis/dynamics/replay/model_search.h"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/core/statistics.h"

namespace tactus::dynamics {
namespace {

constexpr std::size_t searchSamples = 600;
constexpr std::size_t finalSamples = 10'000;
/// The drop in χ² that earns one more parameter: 3.5 standard deviations.
constexpr double parameterPrice = 12;
/// Enough for every bounce to grip.
constexpr double grippingFriction = 10;
/// Drag is left out when its uncertainty could change the speed by more than this share over the
/// size of the motion.
constexpr double vaguestDrag = 0.15;

struct Candidate {
    BallFit fit;
    double followedUntil = 0;
};

/// How much worse in χ² a variance is than that of `best`.
double worseBy(double variance, const BallFit& best) {
    constexpr double rounding = 1e-14;
    return best.independent * std::log((variance + rounding) / (best.variance + rounding));
}

/// An error in restitution shifts late bounces by whole flights, where no gradient leads back. So
/// the fit takes in one flight, then two, then twice as many each time.
std::vector<double> horizonsOf(const Recording& recording) {
    std::vector<double> horizons;
    const auto& contacts = recording.contacts;
    for (std::size_t count = 1; count < contacts.size(); count += (count + 1) / 2) {
        horizons.push_back(contacts[count].t);
    }
    if (!contacts.empty()) {
        // Bounces too small to detect come soon after the last one that was.
        const double last = contacts.back().t;
        const double flight = last - (contacts.size() > 1 ? contacts[contacts.size() - 2].t : 0);
        for (double more = flight / 2; last + more < 1 && more > 0; more *= 3) {
            horizons.push_back(last + more);
        }
    }
    horizons.push_back(1);
    return horizons;
}

Candidate grow(BallModel model, const Freedom& freedom, const Recording& recording,
               std::span<const Sample> samples, const Progress& progress) {
    constexpr double hopelessResiduals = 10;
    const double tolerable = tolerableResidual(recording);
    Candidate candidate;
    bool hopeless = false;
    for (const double horizon : horizonsOf(recording)) {
        const std::span<const Sample> early(
            samples.begin(), std::ranges::upper_bound(samples, horizon, {}, &Sample::t));
        if (horizon < 1 && (hopeless || early.size() < fewestReplaySamples)) {
            continue;
        }
        candidate.fit = fitBall(model, freedom, early, searchSamples, progress);
        model = candidate.fit.model;
        const double residual = candidate.fit.misfit();
        candidate.followedUntil = residual <= tolerable ? horizon : candidate.followedUntil;
        hopeless = residual > hopelessResiduals * tolerable;
    }
    return candidate;
}

/// Starts for the fit, each with what it may change: sliding without spin; gripping at
/// once; and sliding with spin, which sets when the ball grips.
std::vector<std::pair<BallModel, Freedom>> frictionTrials(const FirstGuess& guess) {
    const Freedom smooth{.heldSurface = guess.givenSurface};
    std::vector<std::pair<BallModel, Freedom>> trials;
    const std::size_t surface = guess.givenSurface.value_or(0);
    if (guess.contacts.empty()) {
        return trials;
    }
    const Vec2 normal = guess.model.surfaces[surface].normal();
    const SeenContact first = std::ranges::min(guess.contacts[surface], {}, &SeenContact::t);
    const Vec2 jump = first.after - first.before;
    double totalGrip = 0;
    for (const SeenContact& contact : guess.contacts[surface]) {
        totalGrip += cross(normal, contact.after - contact.before);
    }
    const auto add = [&](double friction, std::optional<double> gripUntilRolling) {
        auto& [model, freedom] = trials.emplace_back(guess.model, smooth);
        model.friction = friction;
        freedom.friction = friction < grippingFriction;
        freedom.spin = gripUntilRolling.has_value();
        if (gripUntilRolling) {
            model.rimSpeed = cross(normal, first.before) + *gripUntilRolling / model.gripLoss;
        }
    };
    constexpr Range plausible{1e-3, 2};
    const double friction = std::fmin(
        std::fmax(std::abs(cross(normal, jump) / dot(normal, jump)), plausible.from), plausible.to);
    add(friction, std::nullopt);
    add(grippingFriction, cross(normal, jump));
    for (const double share : {0.9, 1.3, 4.0}) {
        add(friction, share * totalGrip);
    }
    return trials;
}

bool reachesNoise(const BallFit& fit, const Recording& recording) {
    constexpr double ofNoise = 1.3;
    return std::sqrt(fit.variance) <= ofNoise * recording.noise;
}

/// Friction is grown from the start only where a smooth surface leaves something to explain.
std::vector<Candidate> fitTrials(const FirstGuess& guess, const Recording& recording,
                                 std::span<const Sample> samples, const Progress& progress) {
    const Candidate smooth =
        grow(guess.model, {.heldSurface = guess.givenSurface}, recording, samples, progress);
    const auto trials = frictionTrials(guess);
    std::vector<Candidate> candidates(trials.size() + 1, smooth);
    parallelFor(trials.size(), progress, [&](std::size_t i) {
        const auto& [start, freedom] = trials[i];
        if (reachesNoise(smooth.fit, recording)) {
            BallModel model = smooth.fit.model;
            model.friction = start.friction;
            model.rimSpeed = start.rimSpeed;
            candidates[i + 1].fit = fitBall(model, freedom, samples, searchSamples, progress);
        } else {
            candidates[i + 1] = grow(start, freedom, recording, samples, progress);
        }
    });
    return candidates;
}

/// The best fit, and fits that start from it with other friction and spin.
std::vector<Candidate> variedFriction(const BestModel& best, const Progress& progress) {
    constexpr std::array frictionShares{0.5, 0.8, 1.0, 2.0};
    constexpr double slipShare = 1.15;
    const BallPath path = playAt(best.fit.model, best.samples);
    std::vector<Candidate> candidates(frictionShares.size() + 1, {best.fit});
    parallelFor(path.bounces.empty() ? 0 : frictionShares.size(), progress, [&](std::size_t i) {
        const Bounce& first = path.bounces.front();
        BallModel model = best.fit.model;
        model.friction = frictionShares[i] * first.frictionShare;
        model.rimSpeed -= (slipShare - 1) * first.slip;
        Freedom freedom = best.fit.freedom;
        freedom.friction = true;
        candidates[i + 1].fit = fitBall(model, freedom, best.samples, searchSamples, progress);
    });
    return candidates;
}

double parameterCount(const BallFit& fit) {
    // Where both explain the recording, a ball without spin is the plainer story.
    constexpr double forSpin = 1.25;
    constexpr double forSurface = 3;
    return (fit.freedom.friction ? 1 : 0) + (fit.freedom.spin ? forSpin : 0) +
           (fit.freedom.restitutionRise ? 1 : 0) +
           forSurface * static_cast<double>(fit.model.surfaces.size());
}

bool isPreferable(const BallFit& fit, const BallFit& other) {
    const BallFit& closer = fit.variance < other.variance ? fit : other;
    return worseBy(fit.variance, closer) + parameterPrice * parameterCount(fit) <
           worseBy(other.variance, closer) + parameterPrice * parameterCount(other);
}

BestModel bestFrom(const FirstGuess& guess, const Recording& recording, const Progress& progress) {
    const auto first = std::ranges::lower_bound(recording.samples, guess.start, {}, &Sample::t);
    BestModel best{.samples = {first, recording.samples.end()}};
    const auto keepBest = [&](const std::vector<Candidate>& candidates) {
        best.fit = std::ranges::min(candidates, isPreferable, &Candidate::fit).fit;
        for (const Candidate& candidate : candidates) {
            best.followedUntil = std::max(best.followedUntil, candidate.followedUntil);
        }
    };
    keepBest(fitTrials(guess, recording, best.samples, progress.part(0, 0.7)));
    // Where the ball grips is a rugged search. From a near miss, try other places for it.
    constexpr double nearMiss = 5;
    if (best.fit.freedom.spin && best.fit.misfit() < nearMiss * tolerableResidual(recording)) {
        keepBest(variedFriction(best, progress.part(0.7, 1)));
    }
    return best;
}

/// Where an ideal ball leaves more than noise, lets the real one stray sideways, and bounce better
/// or worse as it slows.
void allowForRealBall(BestModel& best, const FirstGuess& guess, const Recording& recording,
                      const Progress& progress) {
    constexpr double strayRatio = 1.5;  // noise is much the same both ways
    constexpr double leastWeight = 0.02;
    constexpr std::size_t fewestBounces = 3;
    // Misfit has too few independent values for χ² to judge a model, so it must fall to this share.
    constexpr double clearlyLess = 0.8;
    BallFit& fit = best.fit;
    if (guess.contacts.empty() || reachesNoise(fit, recording)) {
        return;
    }
    const auto refitted = [&](const Freedom& freedom) {
        BallModel start = guess.model;
        start.friction = fit.model.friction;
        start.rimSpeed = fit.model.rimSpeed;
        const Candidate grown = grow(start, freedom, recording, best.samples, progress);
        best.followedUntil = std::max(best.followedUntil, grown.followedUntil);
        return std::ranges::min(grown.fit,
                                fitBall(fit.model, freedom, best.samples, searchSamples, progress),
                                {}, &BallFit::variance);
    };
    Freedom freedom = fit.freedom;
    const auto weighSideways = [&] {
        if (fit.sidewaysRms > strayRatio * fit.uprightRms) {
            freedom.sidewaysWeight = std::max(leastWeight, fit.uprightRms / fit.sidewaysRms / 2);
            fit = refitted(freedom);
        }
    };
    weighSideways();
    if (guess.contacts.front().size() >= fewestBounces) {
        freedom.restitutionRise = true;
        const BallFit varying = refitted(freedom);
        if (isPreferable(varying, fit) || varying.uprightRms < clearlyLess * fit.uprightRms) {
            fit = varying;
            weighSideways();
        }
    }
}

/// The last fit, on all samples, with drag held at 0 if it is negative or cannot be told.
void polish(BestModel& best, const Progress& progress) {
    BallFit& fit = best.fit;
    fit = fitBall(fit.model, fit.freedom, best.samples, finalSamples, progress);
    const bool told = fit.sigma.drag < vaguestDrag || fit.model.drag > 3 * fit.sigma.drag;
    best.dragSigma = told ? fit.sigma.drag : missing;
    if (!told || fit.model.drag < 0) {
        const BallFit withDrag = fit;
        fit.model.drag = 0;
        fit.freedom.drag = false;
        fit = fitBall(fit.model, fit.freedom, best.samples, finalSamples, progress);
        if (told) {  // a drag within its uncertainty is still possible
            fit.sigma = withDrag.sigma;
            fit.gravityCovariance = withDrag.gravityCovariance;
        }
    }
}

FrictionSign frictionSignOf(const BestModel& best, const Progress& progress) {
    const BallFit& fit = best.fit;
    if (!fit.freedom.friction) {
        return fit.freedom.spin ? FrictionSign::Gripped : FrictionSign::None;
    }
    // The ball slid only if one that grips does worse. Over a single bounce some spin would always
    // let it do as well, so there it gets none.
    const std::vector<Bounce> bounces = playAt(fit.model, best.samples).bounces;
    BallModel rough = fit.model;
    rough.friction = grippingFriction;
    Freedom freedom = fit.freedom;
    freedom.friction = false;
    freedom.spin = freedom.spin || bounces.size() > 1;
    if (freedom.spin && !bounces.empty()) {  // just the slip that leaves the first bounce as it is
        const Bounce& first = bounces.front();
        const double grip = first.frictionShare * (first.approach + first.departure);
        rough.rimSpeed += first.slip - std::copysign(grip / rough.gripLoss, first.slip);
    }
    const BallFit gripping = fitBall(rough, freedom, best.samples, finalSamples, progress);
    const bool slid = worseBy(gripping.variance, fit) > parameterPrice;
    return slid && fit.sigma.friction < std::abs(fit.model.friction) ? FrictionSign::Slid
                                                                     : FrictionSign::Gripped;
}

}  // namespace

double tolerableResidual(const Recording& recording) {
    constexpr double ofNoise = 2.5;
    // A lens, a floor and a ball are not truer than this, and no user needs more.
    constexpr double ofHeight = 0.015;
    return std::max(ofNoise * recording.noise, ofHeight * recording.height);
}

std::vector<std::size_t> spikesOf(const Recording& recording, const BestModel& best) {
    constexpr double spikeSigmas = 6;
    constexpr std::size_t neighbours = 3;
    const BallPath path = playAt(best.fit.model, best.samples);
    std::vector<double> errors(best.samples.size());
    for (std::size_t i = 0; i < best.samples.size(); ++i) {
        errors[i] = norm(best.samples[i].position - path.positions[i]);
    }
    const double usual = std::max(recording.noise, median(errors));
    const auto around = [&](std::size_t i) {
        return median({errors.begin() + (i - std::min(i, neighbours)),
                       errors.begin() + std::min(errors.size(), i + neighbours + 1)});
    };
    std::vector<std::size_t> rows;
    for (std::size_t i = 0; i < errors.size(); ++i) {
        if (errors[i] > spikeSigmas * usual && errors[i] > spikeSigmas / 2 * around(i)) {
            rows.push_back(best.samples[i].row);
        }
    }
    return rows;
}

BestModel searchModels(const Recording& recording, std::optional<Vec2> normal, double gripLoss,
                       const Progress& progress) {
    constexpr std::array groupings{Grouping::Single, Grouping::Loose, Grouping::Strict};
    const double share = 1.0 / groupings.size();
    BestModel best;
    FirstGuess bestGuess;
    std::optional<std::size_t> triedSurfaces;
    for (std::size_t i = 0; i < groupings.size(); ++i) {
        FirstGuess guess = firstGuess(recording, groupings[i], normal);
        guess.model.gripLoss = gripLoss;
        if (triedSurfaces == guess.contacts.size()) {
            continue;
        }
        BestModel found = bestFrom(guess, recording, progress.part(i * share, (i + 1) * share));
        const double followedUntil = std::max(best.followedUntil, found.followedUntil);
        if (!triedSurfaces || isPreferable(found.fit, best.fit)) {
            best = std::move(found);
            bestGuess = guess;
        }
        best.followedUntil = followedUntil;
        triedSurfaces = guess.contacts.size();
        if (reachesNoise(best.fit, recording)) {
            break;
        }
    }
    allowForRealBall(best, bestGuess, recording, progress.part(1, 1));
    polish(best, progress);
    best.friction = frictionSignOf(best, progress);
    return best;
}

}  // namespace tactus::dynamics
