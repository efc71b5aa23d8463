#include "analysis/sound/waveform/steps.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "analysis/core/statistics.h"
#include "analysis/sound/clock.h"
#include "analysis/sound/waveform/levelling.h"

namespace tactus::sound {
namespace {

/// The level beside a step comes from this many points, so that a wandering delay does not bias it.
constexpr std::size_t pointsBesideStep = 30;
/// The search takes in this much of each piece, since its last window may straddle the step.
constexpr double stepMarginSeconds = 2;
constexpr double longestStepSearchSeconds = 30;
constexpr double stepBlockSeconds = 0.005;
/// Places whose log-likelihood is within this of the best are possible.
constexpr double plausibleLogLikelihood = 4;

struct Level {
    double value;  ///< the lag at time 0
    double sigma;
};

Level levelOf(std::span<const DelayPoint> points, double slope) {
    std::vector<double> levels;
    levels.reserve(points.size());
    for (const DelayPoint& point : points) {
        levels.push_back(point.lag - (slope * point.time));
    }
    const RobustSpread spread = robustSpread(levels);
    constexpr double medianEfficiency = 0.64;
    return {spread.median,
            spread.sigma / std::sqrt(medianEfficiency * static_cast<double>(levels.size()))};
}

/// Time in another recording: level + pace t.
struct TimeLine {
    double level;
    double pace;

    [[nodiscard]] double at(double time) const { return level + (pace * time); }
    [[nodiscard]] TimeLine inverse() const { return {-level / pace, 1 / pace}; }
};

/// Where `lacking` stops following `whole` by `before` and follows it by `after` instead.
Range switchPlace(const Recording& lacking, const Recording& whole, TimeLine before, TimeLine after,
                  Range gap, int polarity) {
    if (gap.length() > longestStepSearchSeconds) {
        return gap;
    }
    const double rate = lacking.coarse.rate();
    const std::int64_t first = std::llround((gap.from - stepMarginSeconds) * rate);
    const double start = static_cast<double>(first) / rate;
    const auto own = levelledExcerpt(
        lacking, first,
        lacking.coarse.samplesIn(std::max(0.0, gap.length()) + (2 * stepMarginSeconds)));
    const auto productsBy = [&](TimeLine line) {
        const double position = line.at(start) * rate;
        const auto from = static_cast<std::int64_t>(std::floor(position));
        return alignedProducts(own, levelledExcerpt(whole, from, own.size()),
                               position - static_cast<double>(from), line.pace);
    };
    std::vector<float> lead = productsBy(before);
    std::ranges::transform(lead, productsBy(after), lead.begin(), std::minus{});

    // The sum rises while the old delay holds and falls once the new one does.
    const std::size_t block = lacking.coarse.samplesIn(stepBlockSeconds);
    std::vector<double> sums{0};
    double squares = 0;
    for (std::size_t i = 0; i + block <= lead.size(); i += block) {
        const double part = polarity * std::reduce(lead.data() + i, lead.data() + i + block, 0.0);
        sums.push_back(sums.back() + part);
        squares += part * part;
    }
    const double top = std::ranges::max(sums);
    const double rise = (2 * top) - sums.back();
    if (rise <= 0) {
        return gap;
    }
    // For a mean m and a variance v in each block, the log-likelihood is 2 m / v times the sum.
    const double least = top - (plausibleLogLikelihood * squares / (2 * rise));
    const auto plausible = [&](double sum) { return sum >= least; };
    const auto timeOf = [&](auto place) {
        return start +
               (static_cast<double>(place - sums.begin()) * static_cast<double>(block) / rate);
    };
    return {timeOf(std::ranges::find_if(sums, plausible)),
            timeOf(std::find_if(sums.rbegin(), sums.rend(), plausible).base() - 1)};
}

}  // namespace

std::vector<Step> locateSteps(const Recording& a, const Recording& b, const SteppedLine& line,
                              int polarity, const Progress& progress) {
    std::vector<Step> steps;
    for (std::size_t i = 1; i < line.pieces.size(); ++i) {
        progress.check();
        const std::span<const DelayPoint> early = line.pieces[i - 1].points;
        const std::span<const DelayPoint> late = line.pieces[i].points;
        const Level from =
            levelOf(early.last(std::min(early.size(), pointsBesideStep)), line.slope);
        const Level to = levelOf(late.first(std::min(late.size(), pointsBesideStep)), line.slope);
        Step step{.size = to.value - from.value, .sizeSigma = std::hypot(from.sigma, to.sigma)};
        if (std::abs(step.size) < line.smallestStep) {
            continue;
        }
        const TimeLine before{from.value, 1 + line.slope};
        const TimeLine after{to.value, 1 + line.slope};
        const Range gap{early.back().time, late.front().time};
        // The switch is instant only in the recording that lacks the stretch.
        const Range place = step.size > 0
                                ? switchPlace(a, b, before, after, gap, polarity)
                                : switchPlace(b, a, before.inverse(), after.inverse(),
                                              {before.at(gap.from), after.at(gap.to)}, polarity);
        step.timeInA = step.size > 0 ? middleOf(place) : before.inverse().at(middleOf(place));
        step.timeInB = before.at(step.timeInA);
        step.timeSigma = std::max(stepBlockSeconds, place.length() / std::sqrt(12));
        steps.push_back(step);
    }
    return steps;
}

}  // namespace tactus::sound
