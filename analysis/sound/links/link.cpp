#include "analysis/sound/links/link.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/statistics.h"
#include "analysis/sound/spread.h"

namespace tactus::sound {
namespace {

/// A window has 4.5 at most. Where they average less than this, reverberation blurs the onsets so
/// much that the course wanders by itself.
constexpr double sharpEvidence = 3.8;

/// The smallest jump of a course that is no such wandering, and no move indoors.
double resolutionOf(const Course& course) {
    const Run& run = course.strongestRun();
    return run.evidence() < sharpEvidence * static_cast<double>(run.windows.size())
               ? usualShiftOfPlace
               : shiftIndoors;
}

/// How far the delay moves from one matched window to the next when nothing is cut, in seconds.
double scatterOf(const Course& course) {
    const std::vector<MatchedWindow> windows = course.windows();
    std::vector<double> moves;
    for (std::size_t i = 1; i < windows.size(); ++i) {
        moves.push_back(std::abs(windows[i].lag - course.carried(windows[i - 1], windows[i].time)));
    }
    return moves.empty() ? 0 : madToSigma * median(moves);
}

/// One window at either end may have met another sound by chance, unless the delay jumps elsewhere.
void dropLoneEnds(Course& course) {
    std::vector<Run> kept = course.runs;
    if (kept.size() > 1 && kept.back().windows.size() == 1) {
        kept.pop_back();
    }
    if (kept.size() > 1 && kept.front().windows.size() == 1) {
        kept.erase(kept.begin());
    }
    if (kept.size() == 1 && kept.front().windows.size() >= fewestPointsInPiece) {
        course.runs = kept;
    }
}

std::vector<Step> stepsOf(const Course& course, double smallest, double scatter) {
    std::vector<Step> steps;
    for (std::size_t i = 1; i < course.runs.size(); ++i) {
        const MatchedWindow& last = course.runs[i - 1].windows.back();
        const double size = course.jumpBefore(i);
        const double gap = course.runs[i].windows.front().time - last.time - std::max(0.0, -size);
        const double time = last.time + (gap / 2);
        if (std::abs(size) > smallest) {
            steps.push_back({time, time + course.carried(last, time), size,
                             (std::abs(gap) + windowSeconds) / std::sqrt(12),
                             std::hypot(1.0 / frameRate, scatter)});
        }
    }
    return steps;
}

template <class Point>
Range checkedStretchOf(const std::vector<Point>& first, const std::vector<Point>& last) {
    return {first[std::min(fewestPointsInPiece, first.size()) - 1].time,
            last[last.size() - std::min(fewestPointsInPiece, last.size())].time};
}

/// Where the waveform is steady its steps replace those of the rhythm, which only help to place
/// them. It ignores sounds from other places, and measures to microseconds.
void refineSteps(Link& link, std::vector<Step> fine) {
    const SteppedLine& line = link.waveform.line;
    const auto isSame = [](const Step& coarse, const Step& step) {
        return std::abs(coarse.size - step.size) < shiftIndoors &&
               std::abs(coarse.timeInA - step.timeInA) <
                   3 * (coarse.timeSigma + step.timeSigma) + windowSeconds;
    };
    for (Step& step : fine) {
        const auto coarse =
            std::ranges::find_if(link.steps, [&](const Step& one) { return isSame(one, step); });
        if (coarse != link.steps.end() && coarse->timeSigma < step.timeSigma) {
            step.timeInB += coarse->timeInA - step.timeInA;
            step.timeInA = coarse->timeInA;
            step.timeSigma = coarse->timeSigma;
        }
    }
    const Range span = hullOf(line.pieces.front().span(), line.pieces.back().span());
    std::erase_if(link.steps, [&](const Step& coarse) {
        if (std::ranges::any_of(fine, [&](const Step& step) { return isSame(coarse, step); })) {
            return true;
        }
        // The waveform does not confirm it, so it is another source, and a cut as long could hide.
        const bool isMove =
            span.contains(coarse.timeInA) || std::abs(coarse.size) < usualShiftOfPlace;
        link.smallestCut = std::max(link.smallestCut, isMove ? std::abs(coarse.size) : 0);
        return isMove || !link.checked.contains(coarse.timeInA);
    });
    const std::size_t moved = std::erase_if(fine, [&](const Step& step) {
        return std::abs(step.size) < shiftIndoors && step.room != Step::Room::Same &&
               (line.severalSources || step.room == Step::Room::Different);
    });
    link.steps.insert(link.steps.end(), fine.begin(), fine.end());
    std::ranges::sort(link.steps, {}, &Step::timeInA);
    const Range checked = checkedStretchOf(line.pieces.front().points, line.pieces.back().points);
    if (moved == 0 && !line.severalSources && link.smallestCut <= usualShiftOfPlace &&
        4 * checked.length() > 3 * link.checked.length()) {
        link.checked = checked;
        link.smallestCut = line.smallestStep;
    }
}

/// How far from the tie the other sounds of its run lie: those from other places.
double spreadOfPlaces(const Link& link) {
    const Course& course = link.rhythm.course;
    const Run& run = link.isProven() ? course.runs.front() : course.strongestRun();
    double squares = 0;
    for (const MatchedWindow& window : run.windows) {
        const double away =
            course.carried(window, link.tie.timeInA) - (link.tie.timeInB - link.tie.timeInA);
        squares += std::pow(std::max(0.0, std::abs(away) - (1.0 / frameRate)), 2);
    }
    return std::sqrt(squares / static_cast<double>(run.windows.size()));
}

/// Sets the tie, and the arrivals around it.
void tieUp(Link& link, const Recordings& recordings, const Progress& progress) {
    const auto [a, b] = std::pair(link.tie.a, link.tie.b);
    const Course& course = link.rhythm.course;
    const WaveformTrack& track = link.waveform;
    link.arrivals = track.arrivals;
    const double end = link.steps.empty() ? link.overlap.to : link.steps.front().timeInA;
    if (track.line.steady && track.line.pieces.front().span().from < end) {
        link.tie = tieAlong(track.line, a, b);
        link.tie.sigma = std::hypot(link.tie.sigma, track.peak.sigma());
        return;
    }
    DelayPoint anchor = track.anchor;
    if (link.isProven() && &course.runs.front() != &course.strongestRun()) {
        const Course first{course.pace, {course.runs.front()}};
        const WaveformTrack early =
            followWaveform(recordings[a], recordings[b], first, first.runs[0], progress);
        anchor = early.anchor;
        link.arrivals = early.arrivals;
    }
    Tie& tie = link.tie = {a, b, anchor.time, anchor.time + anchor.lag};
    tie.sigma =
        std::hypot(std::max(anchor.sigma,
                            track.isShared || track.peak.coherence > dryCoherence ? 0 : onsetSigma),
                   spreadOfPlaces(link), link.unseenDropouts());
    for (const Rival& echo : link.rhythm.rivals) {
        if (std::abs(echo.shift) <= usualShiftOfPlace) {
            tie.sigma = std::max(tie.sigma, std::abs(echo.shift) * echo.strength / 2);
        }
    }
    if (link.rhythm.isRich && course.pace != 1) {
        tie.pace = track.line.steady ? 1 + track.line.slope : course.pace;
        tie.paceSigma = onsetReach / course.strongestRun().span().length();
    }
}

/// Whether the delay soon moves on, as it would at a wrong pace.
bool isBrokenUp(const Course& course) {
    const Run& run = course.strongestRun();
    const double creep =
        run.windows.back().lag - course.carried(run.windows.front(), run.windows.back().time);
    return run.span().length() < 2 * probeSeconds &&
           (course.runs.size() > 1 || std::abs(creep) > shiftIndoors);
}

/// Nothing unless it has plainly more evidence than is `known` at the usual pace.
std::optional<Rhythm> rhythmAtOtherPace(const Recording& a, const Recording& b, double known,
                                        const Progress& progress) {
    const double pace = likeliestPace(a, b, progress);
    std::optional<Rhythm> rhythm = pace == 1 ? std::nullopt : matchRhythm(a, b, pace, progress);
    // The search among paces must be paid for too.
    return rhythm && rhythm->course.evidence > std::max(searchCost(b), known) + (searchCost(b) / 2)
               ? rhythm
               : std::nullopt;
}

RecordingPair shorterFirst(const Recordings& recordings, RecordingPair pair) {
    return recordings[pair.second].duration() < recordings[pair.first].duration()
               ? RecordingPair{pair.second, pair.first}
               : pair;
}

}  // namespace

Range Link::onClockOf(std::size_t recording, Range stretch) const {
    const Course& course = rhythm.course;
    return recording == tie.a ? stretch
                              : Range{stretch.from + course.lagAt(stretch.from),
                                      stretch.to + course.lagAt(stretch.to)};
}

Range Link::onClockOfA(std::size_t recording, Range stretch) const {
    const Course& course = rhythm.course;
    const double lag =
        recording == tie.a ? 0 : course.lagAt(middleOf(stretch) - course.lagAt(middleOf(stretch)));
    return {stretch.from - lag, stretch.to - lag};
}

std::vector<DelayPoint> Link::points() const {
    if (waveform.line.steady) {
        return waveform.points;
    }
    std::vector<DelayPoint> coarse;
    for (const MatchedWindow& window : spreadAmong(rhythm.course.windows(), 1000)) {
        coarse.push_back({window.time, window.lag, 1.0 / frameRate});
    }
    return coarse;
}

double Link::sharedSeconds() const {
    return windowSeconds * static_cast<double>(rhythm.course.windows().size());
}

double Link::unseenDropouts() const {
    if (steps.size() < 2 || waveform.line.steady) {
        return 0;
    }
    double squares = 0;
    for (const Step& step : steps) {
        squares += std::abs(step.size) < usualShiftOfPlace ? step.size * step.size : 0;
    }
    const Range span = rhythm.course.span();
    return std::sqrt(squares * std::max(0.0, span.from - overlap.from) / span.length());
}

Link linkAlong(const Recordings& recordings, std::size_t a, std::size_t b, Rhythm rhythm,
               const Progress& progress) {
    dropLoneEnds(rhythm.course);
    const double resolution = resolutionOf(rhythm.course);
    rhythm.course.joinRuns(resolution);
    Link link{.tie = {a, b}, .rhythm = std::move(rhythm)};
    const Course& course = link.rhythm.course;
    const double end = recordings[a].duration();
    link.overlap = intersection(
        {0, end}, {-course.lagAt(0) / course.pace,
                   end + ((recordings[b].duration() - end - course.lagAt(end)) / course.pace)});
    link.waveform =
        followWaveform(recordings[a], recordings[b], course, course.strongestRun(), progress);
    if (link.isFirm()) {
        const std::vector<MatchedWindow> windows = course.windows();
        link.checked = checkedStretchOf(windows, windows);
        const double scatter = scatterOf(course);
        link.smallestCut = std::max(resolution, 5 * scatter);
        link.steps = stepsOf(course, link.smallestCut, scatter);
        if (link.waveform.line.steady) {
            refineSteps(link, locateSteps(recordings[a], recordings[b], link.waveform, progress));
        }
    }
    tieUp(link, recordings, progress);
    return link;
}

std::optional<Link> linkAtOtherSpeed(const Recordings& recordings, RecordingPair pair,
                                     const Progress& progress) {
    const auto [a, b] = shorterFirst(recordings, pair);
    const std::optional<Rhythm> rhythm =
        rhythmAtOtherPace(recordings[a], recordings[b], 0, progress);
    return rhythm ? std::optional(linkAlong(recordings, a, b, *rhythm, progress)) : std::nullopt;
}

std::optional<Link> linkRecordings(const Recordings& recordings, RecordingPair pair,
                                   const Progress& progress) {
    const auto [first, second] = shorterFirst(recordings, pair);
    const Recording& a = recordings[first];
    const Recording& b = recordings[second];
    std::optional<Rhythm> rhythm = matchRhythm(a, b, 1, progress);
    if (rhythm && rhythm->course.evidence > 0 && isBrokenUp(rhythm->course)) {
        rhythm = rhythmAtOtherPace(a, b, rhythm->course.evidence, progress).value_or(*rhythm);
    }
    std::optional<Link> link;
    if (rhythm) {
        link = linkAlong(recordings, first, second, *rhythm, progress);
    }
    const std::optional<Course> faint =
        link && link->isProven() ? std::nullopt : courseByWaveform(a, b);
    if (faint && (!link || std::abs(faint->lagAt(0) - link->waveform.anchor.lag) > onsetReach)) {
        Link other = linkAlong(recordings, first, second, {*faint}, progress);
        link = other.isProven() ? std::optional(std::move(other)) : link;
    }
    return link;
}

}  // namespace tactus::sound
