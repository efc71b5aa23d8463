#include "analysis/sound/waveform/overlap.h"

#include <algorithm>

namespace tactus::sound {
namespace {

constexpr double shortestOverlapSeconds = 0.5;
/// Less than a link needs, because the lag is already known to within 50 ms.
constexpr double leastPairSignificance = 5.5;

/// Narrows `stretch` to what each member of the group holds, passing over those that hold little.
Overlap commonPartOf(Range stretch, const Recordings& recordings, const Clocks& clocks,
                     std::size_t root) {
    const double shortest = std::max(shortestOverlapSeconds, stretch.length() / 4);
    std::vector<std::size_t> members;
    for (std::size_t i = 0; i < clocks.size(); ++i) {
        const Range common = intersection(
            stretch, {clocks[i].onTimeline(0), clocks[i].onTimeline(recordings[i].duration())});
        if (clocks[i].root == root && common.length() >= shortest) {
            stretch = common;
            members.push_back(i);
        }
    }
    std::vector<double> middles(clocks.size(), missing);
    for (const std::size_t i : members) {
        middles[i] = clocks[i].inRecording(middleOf(stretch));
    }
    return {stretch, Delays(middles)};
}

}  // namespace

Anchor correlateOverlap(const Recordings& recordings, const Overlap& overlap, std::size_t i,
                        std::size_t j) {
    const std::vector<double>& middles = overlap.delays.arrivals();
    const double half = overlap.stretch.length() / 2;
    return measureAnchor(recordings[i], recordings[j], {middles[i] - half, middles[i] + half},
                         middles[j] - middles[i]);
}

std::optional<Overlap> measureOverlap(const Recordings& recordings,
                                      const WaveformAlignment& alignment, const Clocks& clocks,
                                      std::size_t reference, Range range,
                                      const Progress& progress) {
    std::optional<Overlap> best;
    for (const Link& link : alignment.links) {
        const Clock& clock = clocks[link.tie.a];
        if (clock.root != clocks[reference].root) {
            continue;
        }
        const double length = std::min(link.clearest.length(), range.length());
        const double from =
            std::max(range.from, std::min(clock.onTimeline(link.clearest.from), range.to - length));
        Overlap overlap = commonPartOf({from, from + length}, recordings, clocks, clock.root);
        if (overlap.delays.members().size() > (best ? best->delays.members().size() : 1)) {
            best = std::move(overlap);
        }
    }
    if (!best) {
        return best;
    }
    const std::vector<std::size_t> members = best->delays.members();
    const std::size_t count = members.size();
    parallelFor(count * count, progress, [&](std::size_t cell) {
        const std::size_t i = members[cell / count];
        const std::size_t j = members[cell % count];
        if (i < j) {
            const Anchor anchor = correlateOverlap(recordings, *best, i, j);
            if (anchor.significance >= leastPairSignificance) {
                best->delays.setPair(i, j, {anchor.lag, anchor.lagSigma, anchor.coherence});
            }
        }
    });
    best->delays.fitArrivals(members.front());
    return best;
}

}  // namespace tactus::sound
