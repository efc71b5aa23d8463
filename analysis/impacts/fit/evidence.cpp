#include "analysis/impacts/fit/evidence.h"

#include <bit>

#include "analysis/impacts/fit/contest.h"
#include "analysis/impacts/fit/moments.h"

namespace tactus::impacts::fit {
namespace {

constexpr std::size_t fewestInWindow = 7;
// Samples on each side: enough to show how rough the motion is, and more for a kink deep in noise.
constexpr std::size_t usualReach = 16;
constexpr std::size_t wideReach = 64;
// No further window is tried once a kink has these log odds.
constexpr double decisiveLogOdds = 100;
// Few contacts last long enough to round the corner.
constexpr double lastingPenalty = 20;

/// Whether the samples that a window leaves out hold a blow: more change of velocity than the
/// forces at its ends, and the difference between them, could make in that time. A tight curve does
/// not.
template <int axes>
bool holdsBlow(const Window<axes>& window) {
    // In standard deviations: what noise adds to the forces, and the least that can be told.
    constexpr double noiseForce = 5;
    constexpr double leastForce = 2;
    constexpr double margin = 1.2;
    const std::size_t i = window.middle;
    const auto before = window.acceleration(i - 2);
    const auto after = window.acceleration(i + 1);
    const double force = std::max(before.norm(), after.norm()) + (after - before).norm();
    const double apart = window.points[i + 1].s - window.points[i - 2].s;
    const double blow =
        (window.velocity(i, i + 2) - window.velocity(i - 3, i - 1) - apart * (before + after) / 2)
            .norm();
    return blow > margin * window.contact * std::max(force - noiseForce, leastForce);
}

/// A kink with only a few samples on one side hinges on those.
double lopsidedPenalty(std::size_t shorter, std::size_t longer) {
    constexpr double penalty = 4;  // for each factor of e below half the other side
    return penalty * std::log(std::max(1.0, std::min<double>(longer / 2.0, usualReach) / shorter));
}

/// A marker's wobble is soon undone, and keeps the path within a few times its noise of one smooth
/// curve. Other kinks can only add to the misfit, so this looks past them.
double wobblePenalty(const Samples& samples, std::size_t split, double jump, std::size_t reach) {
    constexpr double penalty = 18;
    constexpr double wobbleSigmas = 4;
    constexpr double lastingShare = 1.0 / 28;  // of jump times reach: the rms that a cubic leaves
    reach = std::min({reach, split, samples.size() - split});
    const LocalFrame frame{samples, samples.time(split), samples.position(split)};
    const Moments moments = frame.sum({split - reach, split + reach});
    const double squares = std::max(Polynomials(moments).residualScatter(3).trace(), 0.0);
    const double lasted = std::sqrt(squares / moments.powers[0]) /
                          (lastingShare * jump * reach * samples.stepNear(split));
    const double sigmasSquared = squares / (moments.count * samples.dimensions());
    return penalty * std::max(0.0, 1 - lasted) /
           (1 + (sigmasSquared / (wobbleSigmas * wobbleSigmas)));
}

/// Far from any sample the time is a guess, and a long gap may hide more than one contact.
double gapPenalty(const Samples& samples, const Evidence& kink, Rows span) {
    constexpr double timedSteps = 8;
    constexpr double carriedSteps = 25;
    constexpr double carriedPenalty = 20;
    const auto stepsTo = [&, step = samples.stepNear(kink.split)](std::size_t index) {
        return std::abs(samples.time(index) - kink.t) / step;
    };
    const double nearest = std::min(stepsTo(kink.split - 1), stepsTo(kink.split));
    const double carried = std::max(stepsTo(std::max(kink.split, span.first + 2) - 2),
                                    stepsTo(std::min(kink.split + 1, span.end - 1)));
    return std::pow(nearest / timedSteps, 2) +
           (carriedPenalty * std::log1p(std::pow(carried / carriedSteps, 4)));
}

template <int axes>
Evidence weighOnAxes(const Samples& samples, double t, Rows span, std::size_t leastInContact) {
    const std::size_t split =
        samples.firstAfter(t, {span.first + fewestOnASide, span.end - fewestOnASide});
    const auto [shorter, longer] = std::minmax({split - span.first, span.end - split});
    const double lopsided = lopsidedPenalty(shorter, longer);
    Evidence best{t, samples.firstAfter(t, span)};
    double jump = 0;
    const auto test = [&](const Window<axes>& window, std::size_t inContact, double penalty) {
        const Verdict verdict = contestKink(window);
        const double logOdds = verdict.logOdds - penalty - lopsided;
        best.misfit = std::max(best.misfit, verdict.misfit);
        if (logOdds > std::max(best.logOdds, 0.0)) {
            best.t = verdict.t;
            best.split = samples.firstAfter(best.t, {span.first + 1, span.end - 1});
            best.inContact = inContact;
            jump = verdict.jump;
        }
        best.logOdds = std::fmax(best.logOdds, logOdds);
        return verdict;
    };
    // After a filter every corner is round, and the flights between them are shorter.
    const std::size_t smoothed = samples.history().smoothing.samples;
    const std::size_t sidePerContact = smoothed > 0 ? 2 : 3;
    if (smoothed == 0 && leastInContact == 0 &&
        test({samples, split, span, usualReach, 0}, 0, 0).isBallistic &&
        best.logOdds < decisiveLogOdds && 2 * longer > 3 * usualReach) {
        test({samples, split, span, wideReach, 0}, 0, 0);
    }
    for (std::size_t inContact = std::bit_ceil(std::max(leastInContact, smoothed / 2));
         inContact <= longestContact && best.logOdds < decisiveLogOdds &&
         (sidePerContact * inContact) + fewestOnASide <= shorter;
         inContact *= 2) {
        const Window<axes> window(samples, split, span, usualReach, inContact);
        if (holdsBlow(window)) {
            test(window, inContact, inContact > 2 * smoothed ? lastingPenalty : 0);
        }
    }
    if (best.logOdds >= decisiveLogOdds) {
        best.decisiveReach = usualReach * std::max<std::size_t>(1, best.inContact);
    } else if (best.logOdds > 0) {
        best.logOdds -=
            std::max(wobblePenalty(samples, best.split, jump, wideReach),
                     wobblePenalty(samples, best.split, jump, usualReach * (1 + best.inContact)));
    }
    if (best.logOdds > 0) {
        best.gapPenalty = gapPenalty(samples, best, span);
    }
    return best;
}

}  // namespace

Evidence weighKink(const Samples& samples, double t, Rows span, std::size_t inContact) {
    const Rows near = samples.inReach(t, span);
    if (near.size() < fewestInWindow) {
        return {t, samples.firstAfter(t, span)};
    }
    return samples.dimensions() == 2 ? weighOnAxes<2>(samples, t, near, inContact)
                                     : weighOnAxes<3>(samples, t, near, inContact);
}

}  // namespace tactus::impacts::fit
