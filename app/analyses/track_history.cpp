#include "app/analyses/track_history.h"

#include <algorithm>
#include <cmath>

namespace tactus::app {

void warnOfHistories(const std::vector<impacts::TrackHistory>& histories,
                     const std::string& timeUnit, std::vector<Text>& warnings) {
    impacts::TrackHistory all;
    for (const impacts::TrackHistory& own : histories) {
        all.repeated += own.repeated;
        all.frameRate = std::fmin(all.frameRate, own.frameRate);
        all.dropped.insert(all.dropped.end(), own.dropped.begin(), own.dropped.end());
        all.interpolated += own.interpolated;
        all.clipped += own.clipped;
        all.smoothing.samples = std::max(all.smoothing.samples, own.smoothing.samples);
        all.swaps.insert(all.swaps.end(), own.swaps.begin(), own.swaps.end());
    }
    if (all.repeated > 0) {
        warnings.push_back(
            tr("Positions that only repeat the frame before were left out: %1.").arg(all.repeated));
    }
    if (!std::isnan(all.frameRate)) {
        warnings.push_back(tr("The video was converted from another rate. Its frames were put back "
                              "on an even clock, %1 %2 apart.")
                               .arg(1 / all.frameRate, 3)
                               .arg(timeUnit));
    }
    if (!all.dropped.empty()) {
        warnings.push_back(
            tr("Frames seem to be dropped while the clock goes on, first at %1 %2. No "
               "arc is fitted across such a place.")
                .arg(std::ranges::min(all.dropped), 4)
                .arg(timeUnit));
    }
    if (all.interpolated > 0) {
        warnings.push_back(
            tr("Positions that were filled in along straight lines were left out: %1.")
                .arg(all.interpolated));
    }
    if (all.clipped > 0) {
        warnings.push_back(tr("A median filter has cut off the turning points. Positions left out "
                              "there: %1.")
                               .arg(all.clipped));
    }
    if (all.smoothing.samples > 0) {
        warnings.push_back(tr("The positions are smoothed over about %1 samples, as by a low-pass "
                              "filter. The uncertainties allow for that; unfiltered data gives "
                              "smaller ones.")
                               .arg(all.smoothing.samples));
    }
    if (!all.swaps.empty()) {
        warnings.push_back(
            tr("Two tracks swap their labels, first at %1 %2. They were swapped back.")
                .arg(std::ranges::min(all.swaps), 4)
                .arg(timeUnit));
    }
}

}  // namespace tactus::app
