#include "analysis/sound/waveform/tracks.h"

#include <algorithm>
#include <cmath>

#include "analysis/sound/clock.h"
#include "analysis/sound/waveform/delay_meter.h"
#include "analysis/sound/waveform/rough_lags.h"

namespace tactus::sound {
namespace {

constexpr double shortestProbeSeconds = 2;
/// Past this many probes, or once a track is found, only clear envelope matches are checked.
constexpr std::size_t thoroughProbes = 4;
constexpr double clearProminence = 5.5;
/// Envelopes are evidence of their own from this prominence and this significance on.
constexpr double tellingProminence = 8;
constexpr double tellingEnvelopeSignificance = 3;
/// The search ends after this many probes in a row have found nothing.
constexpr std::size_t mostFruitlessProbes = 100;
constexpr std::size_t mostTracks = 200;

/// Windows touch each other up to this count; then they spread, but never further than this.
constexpr double usualWindowCount = 360;
constexpr double widestSpacingSeconds = 4;
/// A track is followed again if its anchor's pace was further off than this, which blurs windows.
constexpr double tolerablePaceError = 15e-6;
/// How far an anchor's pace may be off when it is carried to another place.
constexpr double anchorPaceError = 100e-6;

/// Chance passes the first significance once in 10¹¹ tries, and an anchor makes about 10⁵. A lower
/// one will do beside other evidence: a very sharp peak, or envelopes that agree in many sounds.
bool isSharedSound(const Anchor& anchor, bool envelopesAgree) {
    struct Rule {
        double significance;
        double sharpness;
    };
    constexpr Rule alone{6.7, 4.5};
    constexpr Rule whenSharp{5.7, 8};
    constexpr Rule withEnvelopes{5.2, 4};
    const auto meets = [&](Rule rule) {
        return anchor.significance >= rule.significance && anchor.sharpness >= rule.sharpness;
    };
    return meets(alone) || meets(whenSharp) || (envelopesAgree && meets(withEnvelopes));
}

/// Faint sound needs longer windows, and a short overlap needs enough of them.
double windowSecondsFor(const Anchor& anchor, double overlap) {
    constexpr double clearSignificance = 14;
    constexpr double fairSignificance = 10;
    constexpr double fewestWindows = 16;
    const double wanted = anchor.significance >= clearSignificance  ? 0.5
                          : anchor.significance >= fairSignificance ? 1
                                                                    : 2;
    return std::clamp(overlap / fewestWindows, 0.25, wanted);
}

/// Tiles of a recording: both ends first, since any overlap holds one, then ever finer between.
std::vector<Range> probeTiles(double duration) {
    const auto count = static_cast<std::size_t>(std::ceil(duration / probeSeconds));
    std::vector<Range> tiles;
    std::vector<bool> taken(count);
    const auto take = [&](std::size_t index) {
        if (!taken[index]) {
            taken[index] = true;
            const double to = std::min(duration, static_cast<double>(index + 1) * probeSeconds);
            tiles.push_back({std::max(0.0, to - probeSeconds), to});
        }
    };
    for (std::size_t parts = 1; tiles.size() < count; parts *= 2) {
        for (std::size_t part = 0; part <= parts; ++part) {
            take(part * (count - 1) / parts);
        }
    }
    return tiles;
}

class TrackSearch {
public:
    TrackSearch(const Recording& a, const Recording& b, const Progress& progress)
        : a_(a), b_(b), progress_(progress) {}

    std::vector<DelayTrack> run() {
        tryLags(waveformLags(a_, b_), {0, a_.duration()});
        const EnvelopeSearch search(b_);
        std::size_t fruitless = 0;
        for (const Range tile : probeTiles(a_.duration())) {
            progress_.check();
            // Until something is found the whole tile is tried, and rivals are tried with it.
            const Range stretch = probed_ ? unexplainedPartOf(tile) : tile;
            if (probed_ && stretch.length() < shortestProbeSeconds) {
                continue;
            }
            std::vector<RoughLag> lags = search.find(a_, stretch);
            if (lags.empty()) {
                continue;
            }
            if (probed_ || fruitless >= thoroughProbes) {
                std::erase_if(lags, [](RoughLag lag) { return lag.prominence < clearProminence; });
            }
            const std::size_t known = tracks_.size();
            tryLags(lags, stretch);
            probed_ = !tracks_.empty();
            fruitless = tracks_.size() > known ? 0 : fruitless + 1;
            if (fruitless == mostFruitlessProbes || tracks_.size() >= mostTracks) {
                break;
            }
        }
        return std::move(tracks_);
    }

private:
    [[nodiscard]] bool isExplained(double time) const {
        return std::ranges::any_of(
            tracks_, [&](const DelayTrack& track) { return track.holdsInA(time, track.spacing); });
    }

    [[nodiscard]] Range unexplainedPartOf(Range tile) const {
        constexpr double step = 0.25;
        Range longest{0, 0};
        double from = tile.from;
        for (int i = 0; i <= static_cast<int>(tile.length() / step); ++i) {
            const double time = tile.from + (i * step);
            if (isExplained(time)) {
                from = time;
            } else if (time - from > longest.length()) {
                longest = {from, time};
            }
        }
        return longest;
    }

    /// Whether some track has already searched this lag at this time.
    [[nodiscard]] bool isFollowed(double time, double lag) const {
        return std::ranges::any_of(tracks_, [&](const DelayTrack& track) {
            const double away = time - middleOf(track.anchor.stretch);
            const double error = lag - track.anchor.lag - ((track.anchor.pace - 1) * away);
            const bool reached = std::abs(away) < probeSeconds || !isExplained(time) ||
                                 track.holdsInA(time, probeSeconds);
            return reached && std::abs(error) <
                                  (windowReach / 2) +
                                      std::min(windowReach / 4, anchorPaceError * std::abs(away));
        });
    }

    void tryLags(const std::vector<RoughLag>& lags, Range stretch) {
        std::vector<Anchor> anchors;
        for (const RoughLag& rough : lags) {
            progress_.check();
            const Range best = bestAgreement(a_, b_, stretch, rough.lag, anchorSeconds);
            if (isFollowed(middleOf(best), rough.lag)) {
                continue;
            }
            Anchor anchor = measureAnchor(a_, b_, best, rough.lag);
            if (isSharedSound(anchor, rough.prominence >= tellingProminence &&
                                          envelopeSignificance(a_, b_, best, rough.lag) >=
                                              tellingEnvelopeSignificance)) {
                anchors.push_back(std::move(anchor));
            }
        }
        std::ranges::stable_sort(anchors, std::greater{}, &Anchor::significance);
        for (const Anchor& anchor : anchors) {
            if (!isFollowed(middleOf(anchor.stretch), anchor.lag)) {
                tracks_.push_back(trackFrom(anchor));
            }
        }
    }

    [[nodiscard]] DelayTrack followed(const Anchor& anchor) const {
        const double overlap =
            intersection({0, a_.duration()}, {-anchor.lag, b_.duration() - anchor.lag}).length();
        const double window = windowSecondsFor(anchor, overlap);
        DelayTrack track{
            .anchor = anchor,
            .spacing = std::clamp(overlap / usualWindowCount, window, widestSpacingSeconds)};
        DelayMeter meter(a_, b_, anchor, window);
        meter.favourCoherentBands();
        track.points = meter.follow(
            track.spacing, [this](double time) { return isExplained(time); }, progress_);
        for (const DelayPoint& point : track.points) {
            track.meanCoherence += point.coherence * track.spacing / overlap;
        }
        return track;
    }

    [[nodiscard]] DelayTrack trackFrom(Anchor anchor) const {
        DelayTrack track = followed(anchor);
        const SteppedLine line = fitSteppedLine(track.points);
        const double paceError = std::abs(1 + line.slope - anchor.pace);
        if (!line.steady || paceError < std::max(tolerablePaceError, 3 * line.slopeSigma)) {
            return track;
        }
        anchor.pace = 1 + line.slope;
        return followed(anchor);
    }

    const Recording& a_;
    const Recording& b_;
    const Progress& progress_;
    std::vector<DelayTrack> tracks_;
    bool probed_ = false;  ///< an envelope probe has run since the first track was found
};

}  // namespace

bool DelayTrack::holdsInA(double time, double within) const {
    const auto next = std::ranges::lower_bound(points, time - within, {}, &DelayPoint::time);
    return next != points.end() && next->time <= time + within;
}

bool DelayTrack::holdsInB(double time, double within) const {
    const auto timeInB = [](const DelayPoint& point) { return point.time + point.lag; };
    const auto next = std::ranges::lower_bound(points, time - within, {}, timeInB);
    return next != points.end() && timeInB(*next) <= time + within;
}

std::vector<DelayTrack> findDelayTracks(const Recording& a, const Recording& b,
                                        const Progress& progress) {
    return TrackSearch(a, b, progress).run();
}

}  // namespace tactus::sound
