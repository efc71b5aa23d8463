#include "analysis/impacts/fit/persistence.h"

#include <algorithm>
#include <cmath>

#include "analysis/impacts/fit/breaks.h"

namespace tactus::impacts::fit {
namespace {

// A window denies a jump when its misfit has room for less than this share of it.
constexpr double deniedBelow = 0.5;
// A rounded corner may be a long contact or merely a tight curve. It keeps this much evidence.
constexpr double roundedShare = 0.4;
// A jump that does not last keeps this statistic times the share of it that does,
constexpr double lastingStatistic = 12;
// or else the size of the wobble in standard deviations. Beyond this size, motion is real.
constexpr double largestWobble = 10;

}  // namespace

double statisticAcrossScales(const Samples& samples, const Evidence& kink) {
    // Other kinks in a window only add to its misfit, so the windows need not stop at them.
    const Rows all{0, samples.size()};
    const std::size_t split = samples.firstAfter(kink.t, {1, all.end - 1});
    Window window({samples, kink.t, samples.position(split)}, split);
    double statistic = kink.statistic;
    for (const std::size_t reach : reaches) {
        if (!window.growTo(reach, all)) {
            break;
        }
        const double share =
            std::sqrt(window.cubicMisfit() / misfitOfUnitKink(window)) / kink.velocityJump.norm();
        const double wobble = window.roughness();
        if (wobble > largestWobble && reach >= kink.reach) {
            break;
        }
        if (share < deniedBelow) {
            statistic = std::min(statistic,
                                 reach < kink.reach
                                     ? kink.statistic * std::max(roundedShare, share / deniedBelow)
                                     : std::max(wobble, lastingStatistic * share));
        }
    }
    return statistic;
}

}  // namespace tactus::impacts::fit
