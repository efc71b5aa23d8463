#include "analysis/sound/rhythm/match.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/sound/clock.h"
#include "analysis/sound/rhythm/rises.h"
#include "analysis/sound/spread.h"

namespace tactus::sound {
namespace {

constexpr std::size_t probesAtOnce = 4;
/// The search ends after this many probes in a row have found nothing.
constexpr std::size_t mostFruitlessProbes = 100;
/// A few sounds give an offset from the first correlation on if they are all that happens, as a
/// faint shot is. Among other sounds they need the second, since unrelated speech reaches 0.45.
constexpr Range leastCorrelation{0.25, 0.5};
/// A sound of this salience has a tenth of the energy of the recording's usual ones.
constexpr float clearSalience = 0.7F;
/// A clear sound stands this far above the background.
constexpr double clearDb = 10;
/// Covers 44.1 kHz taken for 48, and film at the rate of PAL.
constexpr double largestPaceChange = 0.1;
/// Half of this smears the ends of a probe by a frame and a half.
constexpr double paceStep = 0.005;

double correlationAlong(const Course& course, const Recording& a, const Recording& b,
                        const Progress& progress) {
    Eigen::Array3d sums = Eigen::Array3d::Zero();
    for (std::size_t window = 0; window < a.salience.size(); ++window) {
        progress.check();
        const double time = middleOfWindow(window);
        const BandFrames inA = risesOfWindow(a, time);
        const BandFrames inB = risesOfWindow(b, time + course.lagAt(time), course.pace);
        sums += Eigen::Array3d((inA * inB).sum(), inA.square().sum(), inB.square().sum());
    }
    // A lag that leaves b's other sounds out of the overlap has not explained them.
    const double energyOfB = std::max(sums[2], b.meanRiseEnergy * static_cast<double>(a.frames()));
    return sums[0] / std::sqrt((sums[1] * energyOfB) + 1e-9);
}

/// Whether either recording has clear sounds of its own, before the matched ones or after their
/// echoes, or neither has any clear sound. Any of them might have met a sound of the other by
/// chance.
bool hasUnmatchedSounds(const Course& course, const Recording& a, const Recording& b) {
    const auto hasOwnSounds = [&](const Recording& recording, double lag) {
        const Range heard{course.span().from + lag - (windowSeconds / 2),
                          course.span().to + lag + (3 * windowSeconds)};
        int count = 0;
        for (std::size_t window = 0; window < recording.salience.size(); ++window) {
            const double time = middleOfWindow(window);
            if (heard.contains(time) || std::abs(time - middleOf(heard)) > a.duration() ||
                2 * recording.salience[window] < clearSalience) {
                continue;
            }
            const BandFrames heights =
                heightsOf(recording, static_cast<double>(window) * windowFrames, windowFrames);
            count +=
                10 * heights.colwise().mean().maxCoeff() > clearDb * std::numbers::ln10 ? 1 : 0;
        }
        return count > 1;
    };
    return (a.snrDb < 1.5 * clearDb && b.snrDb < 1.5 * clearDb) || hasOwnSounds(a, 0) ||
           hasOwnSounds(b, course.lagAt(course.span().from));
}

/// The least-squares pace within the runs, or 1 where a source that moves would give the same.
double fittedPace(const Course& course) {
    double squares = 0;
    double products = 0;
    for (const Run& run : course.runs) {
        double mean = 0;
        for (const MatchedWindow& window : run.windows) {
            mean += window.time / static_cast<double>(run.windows.size());
        }
        for (const MatchedWindow& window : run.windows) {
            squares += (window.time - mean) * (window.time - mean);
            products += (window.time - mean) * window.lag;
        }
    }
    const double drift = squares > 0 ? products / squares : 0;
    const double change =
        std::abs(drift) *
        (course.pace == 1 ? course.strongestRun().span() : course.span()).length();
    return change > (std::abs(drift) < largestClockError / 2 ? shiftIndoors / 2 : 2 * shiftIndoors)
               ? 1 + drift
               : 1;
}

/// The stretches of a between matched windows that hold a sound, none longer than a probe.
std::vector<Range> unexplainedStretches(const Recording& a, const Course& course) {
    std::vector<MatchedWindow> windows = course.windows();
    windows.push_back({a.duration() + (windowSeconds / 2)});
    std::vector<Range> stretches;
    double from = 0;
    for (const MatchedWindow& window : windows) {
        const double length = window.time - (windowSeconds / 2) - from;
        const double count = std::ceil(length / probeSeconds);
        for (int i = 0; i < count && (course.runs.empty() || length >= 4 * windowSeconds); ++i) {
            const Range stretch{from + (length * i / count), from + (length * (i + 1) / count)};
            if (stretch.length() * frameRate >= 1 &&
                (stretch.length() >= a.duration() || a.soundsIn(stretch) > clearSalience)) {
                stretches.push_back(stretch);
            }
        }
        from = window.time + (windowSeconds / 2);
    }
    return stretches;
}

bool repeats(const Matches& found) {
    return std::ranges::any_of(found.sharp, [&](const Match& match) {
        return match.correlation > ambiguousRivalStrength * found.sharp[0].correlation &&
               std::abs(match.lag - found.sharp[0].lag) > usualShiftOfPlace;
    });
}

/// Probes what the best course so far leaves unexplained, until nothing is left to try.
class CourseSearch {
public:
    CourseSearch(const Recording& a, const Recording& b, double pace, const Progress& progress)
        : a_(a), b_(b), pace_(pace), progress_(progress), trellis_(a, b, pace) {
        for (std::size_t fruitless = 0; fruitless < mostFruitlessProbes;) {
            const std::vector<Probe> probes = nextProbes();
            if (probes.empty()) {
                break;
            }
            const double known = course_.evidence;
            tryProbes(probes);
            fruitless = course_.evidence > known + searchCost(b) ? 0 : fruitless + probes.size();
        }
    }

    [[nodiscard]] std::optional<Rhythm> result() const {
        Rhythm rhythm{.course = course_, .isRich = course_.evidence > searchCost(b_)};
        if (!rhythm.isRich) {
            rhythm.correlation =
                course_.runs.empty() ? 0 : correlationAlong(course_, a_, b_, progress_);
            if (loudest_.standsOut()) {
                const Course straight = trellis_.straightCourse(loudest_);
                const double correlation = correlationAlong(straight, a_, b_, progress_);
                // A course that bends gains a little by chance.
                if (correlation > std::sqrt(ambiguousRivalStrength) * rhythm.correlation) {
                    rhythm = {straight, correlation};
                }
            }
            if (rhythm.correlation < leastCorrelation.from ||
                (rhythm.correlation < leastCorrelation.to &&
                 hasUnmatchedSounds(rhythm.course, a_, b_))) {
                return std::nullopt;
            }
        }
        undoJumpsAmongRepeats(rhythm.course, a_, b_);
        rhythm.rivals = rivalsOf(rhythm.course);
        if (rhythm.isAmbiguous()) {
            // Among repeats, a jump to another of them is no edit.
            rhythm.course.runs = {rhythm.course.strongestRun()};
        }
        return rhythm;
    }

private:
    std::vector<Probe> nextProbes() {
        std::vector<Probe> probes;
        for (const Range stretch : unexplainedStretches(a_, course_)) {
            if (std::ranges::none_of(probed_, [&](Range known) {
                    return hullOf(known, stretch).length() -
                               intersection(known, stretch).length() <=
                           2 * windowSeconds;
                })) {
                probes.push_back({stretch, pace_});
            }
        }
        // Any overlap holds one end of a. Each batch is as large as all before it.
        probes = spreadAmong(probes, std::clamp(probed_.size(), probesAtOnce, 8 * probesAtOnce));
        std::ranges::transform(probes, std::back_inserter(probed_), &Probe::stretch);
        return probes;
    }

    void tryProbes(const std::vector<Probe>& probes) {
        const std::vector<Matches> found = search(a_, b_, probes, progress_);
        for (const Matches& one : found) {
            loudest_ = one.sharp[0].loudness > loudest_.loudness ? one.sharp[0] : loudest_;
        }
        bool grew = false;
        for (const Matches& one : found) {
            const Match& best = one.sharp[0];
            // A looped hiss matches perfectly, and must not outlast the one clear sound.
            if (best.correlation <= 0 ||
                (repeats(one) && loudest_.standsOut() && 10 * best.loudness < loudest_.loudness)) {
                continue;
            }
            for (const Match& match : one.sharp) {
                if (&match == &best ||
                    ((match.standsOut() || matches_.size() < probesAtOnce) &&
                     match.correlation > ambiguousRivalStrength * best.correlation)) {
                    grew = trellis_.follow(match, progress_) || grew;
                }
            }
            grew = trellis_.follow(one.loose, progress_) || grew;
            matches_.push_back(one);
        }
        if (grew) {
            strays_.clear();
            course_ = trellis_.bestCourse(strays_, progress_);
        }
    }

    [[nodiscard]] std::vector<Rival> rivalsOf(const Course& course) const {
        std::vector<Rival> rivals;
        std::vector<double> tried{0};
        for (const Matches& found : spreadAmong(matches_, probesAtOnce)) {
            for (const Match& match : found.sharp) {
                const double shift = match.lag - course.lagAt(match.time);
                if (match.correlation > listedRivalStrength * found.sharp[0].correlation &&
                    std::ranges::none_of(tried, [&](double known) {
                        return std::abs(known - shift) < 2 * onsetReach;
                    })) {
                    progress_.check();
                    tried.push_back(shift);
                    rivals.push_back({shift, strengthOfShift(shift, course, a_, b_)});
                }
            }
        }
        // Scenes that b holds in another order, and only there, would give another offset.
        const Range inB{course.span().from + course.lagAt(course.span().from),
                        course.span().to + course.lagAt(course.span().to)};
        for (const Run& stray : strays_) {
            const MatchedWindow& middle = stray.windows[stray.windows.size() / 2];
            if (!inB.contains(middle.time + middle.lag)) {
                rivals.push_back({middle.lag - course.lagAt(middle.time),
                                  std::min(1.0, stray.span().length() / course.span().length())});
            }
        }
        std::erase_if(rivals, [](Rival rival) { return rival.strength < listedRivalStrength; });
        return rivals;
    }

    const Recording& a_;
    const Recording& b_;
    double pace_;
    const Progress& progress_;
    Trellis trellis_;
    Course course_;
    std::vector<Run> strays_;
    std::vector<Range> probed_;
    std::vector<Matches> matches_;
    Match loudest_;
};

}  // namespace

bool Rhythm::isAmbiguous() const {
    return std::ranges::any_of(rivals, [](const Rival& rival) {
        return rival.strength >= ambiguousRivalStrength &&
               std::abs(rival.shift) > usualShiftOfPlace;
    });
}

std::optional<Rhythm> matchRhythm(const Recording& a, const Recording& b, double pace,
                                  const Progress& progress) {
    std::optional<Rhythm> rhythm = CourseSearch(a, b, pace, progress).result();
    if (rhythm && !rhythm->isRich) {
        return pace == 1 ? rhythm : std::nullopt;
    }
    if (rhythm && std::abs(fittedPace(rhythm->course) - pace) > paceStep / 2) {
        rhythm = CourseSearch(a, b, fittedPace(rhythm->course), progress).result();
    }
    if (rhythm) {
        rhythm->course.pace = fittedPace(rhythm->course);
    }
    return rhythm;
}

double likeliestPace(const Recording& a, const Recording& b, const Progress& progress) {
    std::vector<Probe> probes;
    const auto steps = static_cast<int>(std::lround(largestPaceChange / paceStep));
    for (const Range stretch : spreadAmong(unexplainedStretches(a, {}), 3)) {
        for (int step = -steps; step <= steps; ++step) {
            probes.push_back({stretch, 1 + (step * paceStep)});
        }
    }
    Eigen::ArrayXd fits = Eigen::ArrayXd::Zero((2 * steps) + 1);
    Eigen::Index index = 0;
    bool standsOut = false;
    for (const Matches& found : search(a, b, probes, progress)) {
        fits[index++ % fits.size()] += std::pow(found.sharp[0].correlation, 2);
        standsOut = standsOut || found.sharp[0].standsOut();
    }
    fits.maxCoeff(&index);
    return standsOut ? probes[index].pace : 1;
}

Rhythm movedToRival(Rhythm rhythm, const Rival& rival) {
    for (Run& run : rhythm.course.runs) {
        run.shift(rival.shift);
    }
    rhythm.rivals.push_back({0, 1});
    std::erase_if(rhythm.rivals, [&](const Rival& other) { return other.shift == rival.shift; });
    for (Rival& other : rhythm.rivals) {
        other = {other.shift - rival.shift, other.strength / rival.strength};
    }
    return rhythm;
}

}  // namespace tactus::sound
