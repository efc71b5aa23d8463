#include "analysis/sound/waveform/link.h"

#include <algorithm>
#include <cmath>

#include "analysis/sound/waveform/tracks.h"

namespace tactus::sound {
namespace {

constexpr double listedRivalStrength = 0.5;
/// With fewer points than this a track is judged by its anchor alone.
constexpr std::size_t fewestPointsToCompare = 8;
/// A step shows only with this many points on each side.
constexpr std::size_t pointsToSeeStep = 4;

/// How well `track` matches, as a share of how well `best` does.
double strengthAgainst(const DelayTrack& track, const DelayTrack& best) {
    return std::min(track.points.size(), best.points.size()) >= fewestPointsToCompare
               ? track.meanCoherence / best.meanCoherence
               : std::min(track.anchor.significance / best.anchor.significance,
                          track.anchor.coherence / best.anchor.coherence);
}

/// Tracks that hold throughout come first and, among equals, the longest.
void rankTracks(std::vector<DelayTrack>& tracks) {
    std::ranges::stable_sort(tracks, std::greater{}, [](const DelayTrack& track) {
        constexpr double lengthExponent = 0.1;
        const double seconds = static_cast<double>(track.points.size()) * track.spacing;
        return std::pair(track.points.size() >= fewestPointsToCompare
                             ? track.meanCoherence * std::pow(seconds, lengthExponent)
                             : 0,
                         track.anchor.significance);
    });
}

/// A stretch of either recording can match only one stretch of the other.
bool isClaimed(const DelayPoint& point, const std::vector<const DelayTrack*>& accepted) {
    return std::ranges::any_of(accepted, [&](const DelayTrack* track) {
        return track->holdsInA(point.time, track->spacing / 2) ||
               track->holdsInB(point.time + point.lag, track->spacing / 2);
    });
}

/// Gives the link the points of each track that explains a stretch of its own, and lists as
/// rivals those that explain the same sound again.
void mergeTracks(const std::vector<DelayTrack>& tracks, Link& link) {
    const DelayTrack& best = tracks.front();
    std::vector<const DelayTrack*> accepted;
    for (const DelayTrack& track : tracks) {
        std::vector<DelayPoint> own = track.points;
        std::erase_if(own, [&](const DelayPoint& point) { return isClaimed(point, accepted); });
        if (&track == &best || 2 * own.size() > track.points.size()) {
            accepted.push_back(&track);
            link.points.insert(link.points.end(), own.begin(), own.end());
            link.sharedSeconds += static_cast<double>(own.size()) * track.spacing;
            continue;
        }
        const double away = middleOf(track.anchor.stretch) - middleOf(best.anchor.stretch);
        const Rival rival{track.anchor.lag - best.anchor.lag - ((best.anchor.pace - 1) * away),
                          strengthAgainst(track, best)};
        constexpr double sameLagSeconds = 0.1;
        if (rival.strength >= listedRivalStrength && std::abs(rival.shift) > sameLagSeconds) {
            link.rivals.push_back(rival);
        }
    }
    if (link.isAmbiguous()) {
        link.points = best.points;
    }
    std::ranges::sort(link.points, {}, &DelayPoint::time);
}

/// Whether b holds the pieces in the order of a. If not, no list of cuts describes it.
bool keepsOrder(const SteppedLine& line) {
    return std::ranges::adjacent_find(line.pieces, [](const auto& early, const auto& late) {
               return late.points[1].time + late.points[1].lag <
                      early.points.back().time + early.points.back().lag - largestShiftOfPlace;
           }) == line.pieces.end();
}

Range checkedStretchOf(const SteppedLine& line) {
    const auto& first = line.pieces.front().points;
    const auto& last = line.pieces.back().points;
    return {first[std::min(pointsToSeeStep, first.size()) - 1].time,
            last[last.size() - std::min(pointsToSeeStep, last.size())].time};
}

}  // namespace

bool Link::isAmbiguous() const {
    return std::ranges::any_of(
        rivals, [](const Rival& rival) { return rival.strength >= ambiguousRivalStrength; });
}

Range Link::checkedIn(std::size_t recording) const {
    if (recording == tie.a) {
        return checked;
    }
    return {checked.from + line.lagAt(line.pieces.front(), checked.from),
            checked.to + line.lagAt(line.pieces.back(), checked.to)};
}

std::optional<Link> linkRecordings(const Recordings& recordings, std::size_t first,
                                   std::size_t second, const Progress& progress) {
    if (recordings[second].duration() < recordings[first].duration()) {
        std::swap(first, second);
    }
    const Recording& a = recordings[first];
    const Recording& b = recordings[second];
    std::vector<DelayTrack> tracks = findDelayTracks(a, b, progress);
    if (tracks.empty()) {
        return std::nullopt;
    }
    rankTracks(tracks);
    const Anchor& anchor = tracks.front().anchor;
    const double time = middleOf(anchor.stretch);
    Link link{.tie = {first, second, time, time + anchor.lag, anchor.lagSigma},
              .clearest = anchor.stretch,
              .coherence = anchor.coherence,
              .polarity = anchor.polarity};
    mergeTracks(tracks, link);
    link.evidence =
        anchor.significance * std::sqrt(std::max(1.0, link.sharedSeconds / anchorSeconds));
    link.line = fitSteppedLine(link.points);
    link.line.steady = link.line.steady && keepsOrder(link.line);
    Range lags{anchor.lag, anchor.lag};
    if (link.line.steady) {
        link.tie = tieAlong(link.line, first, second);
        link.tie.sigma = std::hypot(link.tie.sigma, anchor.echoSigma);
        link.checked = checkedStretchOf(link.line);
        lags = {link.line.pieces.front().points.front().lag,
                link.line.pieces.back().points.back().lag};
        if (!link.isAmbiguous()) {
            link.steps = locateSteps(a, b, link.line, anchor.polarity, progress);
        }
    }
    link.overlap = intersection({0, a.duration()}, {-lags.from, b.duration() - lags.to});
    return link;
}

}  // namespace tactus::sound
