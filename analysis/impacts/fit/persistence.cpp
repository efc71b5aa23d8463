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

Evidence checkedAcrossScales(const Samples& samples, const Evidence& kink) {
    // Other kinks in a window only add to its misfit, so the windows need not stop at them.
    const Rows all{0, samples.size()};
    Window window({samples, kink.t, samples.position(kink.split)}, kink.split);
    Evidence checked = kink;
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
        if (share < deniedBelow && reach < kink.reach) {
            checked.statistic = std::min(
                checked.statistic, kink.statistic * std::max(roundedShare, share / deniedBelow));
            // The narrowest window can look rounded by chance.
            checked.inContact = reach > reaches.front() ? reach : 0;
        } else if (share < deniedBelow) {
            checked.statistic =
                std::min(checked.statistic, std::max(wobble, lastingStatistic * share));
        }
    }
    return checked;
}

}  // namespace tactus::impacts::fit
