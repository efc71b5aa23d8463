#include "analysis/impacts/fit/prior_odds.h"

#include <algorithm>
#include <cmath>

namespace tactus::impacts::fit {

double lonelyPenalty(std::size_t split, const std::vector<std::size_t>& clear,
                     std::size_t samples) {
    // In samples from one kink to the next: as in a rally, and where there are none.
    constexpr double closestSpacing = 20;
    constexpr double widestSpacing = 3000;
    constexpr double clipsPerImpact = 3;  // a short clip may well be filmed for its one impact
    constexpr double penalty = 6;         // for each factor of e in the spacing
    constexpr int neighbours = 2;         // one collision is no run
    const double widest = std::clamp(clipsPerImpact * samples, closestSpacing, widestSpacing);
    auto [before, after] = std::equal_range(clear.begin(), clear.end(), split);
    double sum = 0;
    for (int rank = 1; rank <= neighbours; ++rank) {
        const double ahead = after != clear.end() ? *after - split : HUGE_VAL;
        const double behind = before != clear.begin() ? split - before[-1] : HUGE_VAL;
        const double spacing = std::clamp(std::min(ahead, behind) / rank, closestSpacing, widest);
        sum += std::log(spacing / closestSpacing);
        if (ahead < behind) {
            ++after;
        } else if (before != clear.begin()) {
            --before;
        }
    }
    return penalty * sum / neighbours;
}

}  // namespace tactus::impacts::fit
