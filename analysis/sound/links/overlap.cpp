#include "analysis/sound/links/overlap.h"

#include <algorithm>

#include "analysis/sound/spread.h"

namespace tactus::sound {
namespace {

/// Narrows `stretch` to what each member of the group holds, passing over those that hold little
/// and those whose waveform matches no other, as when each sound comes from another place.
Overlap commonPartOf(Range stretch, const Recordings& recordings, const std::vector<Link>& links,
                     const Clocks& clocks, std::size_t root) {
    const double shortest = std::max(windowSeconds, stretch.length() / 4);
    std::vector<std::size_t> members;
    for (std::size_t i = 0; i < clocks.size(); ++i) {
        const Range common = intersection(stretch, clocks[i].spanOf(recordings[i].duration()));
        const bool matches = std::ranges::any_of(
            links, [&](const Link& link) { return link.joins(i) && link.waveform.isShared; });
        if (matches && clocks[i].root == root && common.length() >= shortest) {
            stretch = common;
            members.push_back(i);
        }
    }
    std::vector<double> middles(clocks.size(), missing);
    for (const std::size_t i : members) {
        middles[i] = clocks[i].inRecording(middleOf(stretch));
    }
    Overlap overlap{stretch, Delays(middles)};
    std::ranges::transform(clocks, std::back_inserter(overlap.paces), &Clock::pace);
    return overlap;
}

}  // namespace

CorrelationCurve correlateOverlap(const Recordings& recordings, const Overlap& overlap,
                                  std::size_t i, std::size_t j) {
    const std::vector<double>& middles = overlap.delays.arrivals();
    const double pace = overlap.paces[j] / overlap.paces[i];
    std::vector<DelayPoint> points(
        std::max(1L, std::lround(overlap.stretch.length() / windowSeconds)));
    for (std::size_t k = 0; k < points.size(); ++k) {
        const double away =
            windowSeconds * (static_cast<double>(k) - (static_cast<double>(points.size() - 1) / 2));
        points[k] = {middles[i] + away, middles[j] - middles[i] + ((pace - 1) * away)};
    }
    points = spreadAmong(points, stackedWindows);
    const Pairing pair = pairingFor(recordings[i], recordings[j], pace, points);
    CorrelationCurve curve = curveOf(stackAt(pair, points, windowSeconds, Progress()), pair.rate());
    curve.firstLag += middles[j] - middles[i];
    return curve;
}

std::optional<Overlap> measureOverlap(const Recordings& recordings, const Alignment& alignment,
                                      const Clocks& clocks, std::size_t reference, Range range,
                                      const Progress& progress) {
    std::optional<Overlap> best;
    for (const Link& link : alignment.links) {
        const Clock& clock = clocks[link.tie.a];
        if (clock.root != clocks[reference].root || !link.waveform.isShared) {
            continue;
        }
        const double length = std::min(link.waveform.clearest.length(), range.length());
        const double from = std::max(
            range.from, std::min(clock.onTimeline(link.waveform.clearest.from), range.to - length));
        Overlap overlap =
            commonPartOf({from, from + length}, recordings, alignment.links, clocks, clock.root);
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
            const std::vector<double>& middles = best->delays.arrivals();
            const DirectPeak peak = directPeakOf(correlateOverlap(recordings, *best, i, j),
                                                 middles[j] - middles[i], onsetReach / 3);
            if (peak.sharpness >= leastSharpness) {
                best->delays.setPair(i, j, {peak.shift, peak.sigma(), peak.coherence});
            }
        }
    });
    best->delays.fitArrivals(members.front());
    return best;
}

}  // namespace tactus::sound
