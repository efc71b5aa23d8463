#include "analysis/sound/waveform/steps.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/statistics.h"

namespace tactus::sound {
namespace {

/// A longer gap between two pieces is not searched for the step.
constexpr double longestStepSearchSeconds = 30;
/// Places whose log-likelihood is within this of the best are possible.
constexpr double plausibleLogLikelihood = 4;
/// Whatever the room, the microphones' own responses shape this many seconds around the direct
/// peak.
constexpr double directSeconds = 0.003;

/// The delay on one side of a step. Only nearby points count, since the delay may wander.
struct Side {
    Side(std::span<const DelayPoint> nearby, double slope) : points(nearby.begin(), nearby.end()) {
        std::vector<double> levels;
        levels.reserve(points.size());
        for (const DelayPoint& point : points) {
            levels.push_back(point.lag - (slope * point.time));
        }
        const RobustSpread spread = robustSpread(levels);
        level = spread.median;
        // The median of normal errors has π / 2 times the variance of their mean.
        sigma = spread.sigma * std::sqrt(std::numbers::pi / 2 / static_cast<double>(levels.size()));
    }

    std::vector<DelayPoint> points;
    double level;  ///< the lag at time 0
    double sigma;
};

/// Where in a the delay stops being `before`.
Range switchPlace(const Pairing& pair, int polarity, double before, double after, Range gap,
                  const Progress& progress) {
    // What b lacks lies in a between the last instant of the old delay and the first of the new.
    const double skipped = std::max(0.0, before - after) / pair.pace;
    gap = {gap.from, std::max(gap.from, gap.to - skipped)};
    if (gap.length() > longestStepSearchSeconds) {
        return gap;
    }
    const double margin = 4 * windowSeconds;
    const auto agreementFrom = [&](double time, double level) {
        return agreementByFrame(pair, {time, level + ((pair.pace - 1) * time)},
                                gap.length() + (2 * margin), progress);
    };
    const std::vector<double> early = agreementFrom(gap.from - margin, before);
    const std::vector<double> late = agreementFrom(gap.from - margin + skipped, after);

    // The sum rises while the old delay holds and falls once the new one does.
    std::vector<double> sums{0};
    double squares = 0;
    for (std::size_t i = 0; i < early.size(); ++i) {
        sums.push_back(sums.back() + (polarity * (early[i] - late[i])));
        squares += std::pow(early[i] - late[i], 2);
    }
    const double top = std::ranges::max(sums);
    const double rise = (2 * top) - sums.back();
    if (rise <= leastSharpness * std::sqrt(squares)) {
        return gap;
    }
    // For a mean m and a variance v in each frame, the log-likelihood is 2 m / v times the sum.
    const double least = top - (plausibleLogLikelihood * squares / (2 * rise));
    const auto plausible = [&](double sum) { return sum >= least; };
    const auto timeOf = [&](auto place) {
        return gap.from - margin + (2 * static_cast<double>(place - sums.begin()) / frameRate);
    };
    const Range place =
        intersection({timeOf(std::ranges::find_if(sums, plausible)),
                      timeOf(std::find_if(sums.rbegin(), sums.rend(), plausible).base() - 1)},
                     {gap.from - windowSeconds, gap.to + windowSeconds});
    return place.length() >= 0 ? place : gap;
}

Step::Room compareRooms(const Pairing& pair, const Side& before, const Side& after,
                        const Progress& progress) {
    const Echoes early = echoesAt(pair, before.points, directSeconds, progress);
    const Echoes late = echoesAt(pair, after.points, directSeconds, progress);
    const double across = (early.even.normalized() + early.odd.normalized())
                              .dot(late.even.normalized() + late.odd.normalized()) /
                          4;
    if (!early.areThere() || !late.areThere()) {
        return Step::Room::Unknown;
    }
    return 2 * across > std::sqrt(early.clarity() * late.clarity()) ? Step::Room::Same
                                                                    : Step::Room::Different;
}

}  // namespace

std::vector<Step> locateSteps(const Recording& a, const Recording& b, const WaveformTrack& track,
                              const Progress& progress) {
    const SteppedLine& line = track.line;
    const Pairing pair{a, b, 1 + line.slope, track.isHigh};
    std::vector<Step> steps;
    for (std::size_t i = 1; i < line.pieces.size(); ++i) {
        const std::span<const DelayPoint> early = line.pieces[i - 1].points;
        const std::span<const DelayPoint> late = line.pieces[i].points;
        const Side before(early.last(std::min(early.size(), stackedWindows)), line.slope);
        const Side after(late.first(std::min(late.size(), stackedWindows)), line.slope);
        if (std::abs(after.level - before.level) < line.smallestStep) {
            continue;
        }
        const Range place = switchPlace(pair, track.peak.polarity, before.level, after.level,
                                        {early.back().time, late.front().time}, progress);
        steps.push_back({.timeInA = middleOf(place),
                         .timeInB = before.level + (pair.pace * middleOf(place)),
                         .size = after.level - before.level,
                         .timeSigma = std::hypot(1.0 / frameRate, place.length() / std::sqrt(12)),
                         .sizeSigma = std::hypot(before.sigma, after.sigma),
                         .room = compareRooms(pair, before, after, progress)});
    }
    return steps;
}

}  // namespace tactus::sound
