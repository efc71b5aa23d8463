#include "analysis/sensors/search.h"

#include <algorithm>
#include <cmath>

#include "analysis/sensors/activity.h"
#include "analysis/sensors/substrate.h"

namespace tactus::sensors {
namespace {

/// A pulse that rings for longer than this many values on each side is cut there.
constexpr double longestHalfLength = 64;
/// How far the running mean can throw a shadow of a pulse, in values.
constexpr double fringeValues = 48;
/// Whether a drive repeats is judged on this many values at most.
constexpr double periodicValues = 1 << 15;
/// A period of more values than this, some forty pulse widths, is a row of separate pulses.
constexpr double sparsePeriod = 80;
/// Two pulses share the energy between their lines. Above this, one line explains most of it.
constexpr double dominantCoherence = 0.6;
/// The first pulse of a passage must look this much alike on the sensors; a later one, which may
/// be the ragged tail of the first, more so.
constexpr double firstLikeness = 0.4;
constexpr double laterLikeness = 0.8;
/// A signal that fills the recording stands out from nothing, but counts if it is this coherent.
constexpr double fillingCoherence = 0.9;

/// The moveouts whose misfit is hardly worse than the best one's; empty if there is just one.
std::vector<double> rivalsAmong(const std::vector<Peak>& peaks, double leeway) {
    std::vector<double> rivals;
    const double best = peaks.front().height;
    for (const Peak& peak : peaks) {
        if (best - peak.height < std::min(1 - best, 0.1 * best) + leeway) {
            rivals.push_back(peak.position);
        }
    }
    std::ranges::stable_sort(rivals, {}, [](double moveout) { return std::abs(moveout); });
    return rivals.size() > 1 ? rivals : std::vector<double>();
}

/// A much weaker pulse that travels with a strong one is its tail or its forerunner.
std::vector<Crossing> withoutFringes(std::vector<Crossing> crossings) {
    const auto isFringeOf = [](const Crossing& weak, const Crossing& strong) {
        const double apart = std::abs(weak.span().from - strong.span().from);
        return weak.height < 0.6 * strong.height &&
               apart < (2 * std::max(weak.halfLength, strong.halfLength)) + fringeValues &&
               std::abs(weak.moveout - strong.moveout) <
                   swingValues + (std::abs(strong.moveout) / 10);
    };
    std::vector<Crossing> kept;
    for (Crossing& crossing : crossings) {
        while (!kept.empty() && isFringeOf(kept.back(), crossing)) {
            kept.pop_back();
        }
        if (kept.empty() || !isFringeOf(crossing, kept.back())) {
            kept.push_back(std::move(crossing));
        }
    }
    return kept;
}

class CrossingFinder {
public:
    CrossingFinder(Search& search, const std::vector<Sensor>& sensors,
                   const SearchSettings& settings, const Progress& progress)
        : search_(search),
          traces_(search.traces),
          settings_(settings),
          progress_(progress),
          activity_(traces_, settings.leastHeight),
          places_(positionsOf(sensors)),
          last_(static_cast<double>(traces_.size() - 1)) {
        const double start = std::ranges::min(places_);
        const double length = lengthOf(places_);
        std::ranges::for_each(places_, [&](double& place) { place = (place - start) / length; });
        const auto stride = static_cast<double>(traces_.stride);
        allowed_ = {settings.crossingSamples.from / stride, settings.crossingSamples.to / stride};
    }

    void run() {
        if (const Range active = activity_.span(); active.length() >= 0) {
            search_.active = active;
        }
        if (!searchRepeating()) {
            const std::vector<Range> passages = activity_.passages();
            for (const Range& range : passages) {
                progress_.report(range.from / last_);
                if (!settings_.plainPulsesOnly ||
                    activity_.sensorsActive(range) >= sensorsNeeded(places_.size())) {
                    searchPassage(range);
                }
            }
        }
        std::ranges::sort(search_.crossings, {},
                          [](const Crossing& crossing) { return crossing.span().from; });
        search_.crossings = withoutFringes(std::move(search_.crossings));
    }

private:
    /// Deals with a drive that repeats throughout, unless its pulses are far apart.
    bool searchRepeating() {
        const Range range{0, std::min(last_, periodicValues)};
        const Range active = activity_.span(range);
        if (active.length() >= 0 && active.length() < range.length() / 4) {
            return false;
        }
        const Passage start(traces_, places_, range);
        const std::optional<double> period = periodOf(start.gather());
        if (!period) {
            return false;
        }
        // Far enough for a whole period more, and less, from each sensor to the next.
        const double aliasStep = *period * static_cast<double>(places_.size() - 1);
        const double reach =
            std::min(allowed_.to, std::min(allowed_.from, last_) + (1.6 * aliasStep));
        SlantStack stack = slantStack(start.gather(), places_, reach, period, progress_);
        const std::vector<Peak> peaks = stack.peaks(allowed_);
        if (peaks.empty() || peaks.front().height < dominantCoherence / 2) {
            return false;
        }
        search_.period = period;
        // Interpolation between values makes exact aliases differ by a few hundredths.
        std::vector<double> rivals = rivalsAmong(peaks, 0.05);
        const double moveout = rivals.empty() ? peaks.front().position : rivals.front();
        if (*period > sparsePeriod && std::abs(moveout) < *period / 2) {
            return false;
        }
        if (rivals.empty()) {
            takeRepeats(moveout, *period, stack);
        } else {
            Crossing crossing = start.strongestAlong(moveout, *period / 2);
            crossing.rivals = std::move(rivals);
            keep(std::move(crossing), stack);
        }
        return true;
    }

    void takeRepeats(double moveout, double period, const SlantStack& stack) {
        const double length = std::abs(moveout) + (mostOverlappingPulses * period);
        search_.stoppedEarly = length < last_;
        Passage passage(traces_, places_, {0, std::min(last_, std::round(length))});
        for (std::size_t count = 0; count < mostOverlappingPulses; ++count) {
            progress_.check();
            Crossing crossing = passage.strongestAlong(moveout, (period - swingValues) / 2);
            if (crossing.height < 0.5 || crossing.likeness() < laterLikeness) {
                return;
            }
            passage.remove(crossing);
            keep(std::move(crossing), stack);
        }
    }

    void searchPassage(Range range) {
        Passage passage(traces_, places_, range);
        for (std::size_t count = 0; count == 0 || holdsAnotherPulse(passage); ++count) {
            if (count == mostOverlappingPulses) {
                search_.stoppedEarly = true;
                return;
            }
            const SlantStack stack =
                slantStack(passage.quietened(), places_, std::min(allowed_.to, range.length()) + 1,
                           std::nullopt, progress_);
            const std::vector<Peak> peaks = stack.peaks(allowed_);
            if (peaks.empty()) {
                return;
            }
            const auto [moveout, coherence] = peaks.front();
            Crossing crossing = strongestIn(passage, moveout, stack.bestOfAnySign);
            const bool fills = count == 0 && coherence > fillingCoherence && places_.size() > 2;
            if ((crossing.surplus <= 0 && !fills) ||
                crossing.likeness() < (count == 0 ? firstLikeness : laterLikeness)) {
                return;
            }
            if (coherence > dominantCoherence) {
                crossing.rivals = rivalsAmong(peaks, 0.01);
            }
            const bool isAmbiguous = !crossing.rivals.empty();
            passage.remove(crossing);
            keep(std::move(crossing), stack);
            if (isAmbiguous) {
                return;
            }
        }
    }

    /// A reversed sensor can pull the stack of a swinging pulse a whole cycle off. The line that
    /// ignores signs is taken when it clearly explains more.
    [[nodiscard]] Crossing strongestIn(const Passage& passage, double moveout,
                                       double ofAnySign) const {
        constexpr double clearlyMore = 1.02;
        Crossing crossing = passage.strongestAlong(moveout, longestHalfLength);
        if (std::abs(ofAnySign - moveout) > 1 && allowed_.contains(std::abs(ofAnySign))) {
            Crossing other = passage.strongestAlong(ofAnySign, longestHalfLength);
            if (other.energy > clearlyMore * crossing.energy &&
                other.likeness() > crossing.likeness()) {
                return other;
            }
        }
        return crossing;
    }

    [[nodiscard]] bool holdsAnotherPulse(const Passage& passage) const {
        std::size_t active = 0;
        for (std::size_t i = 0; i < places_.size(); ++i) {
            const auto [lowest, highest] = std::ranges::minmax(passage.gather()[i]);
            active += std::max(highest, -lowest) > activity_.threshold(i) ? 1 : 0;
        }
        return active >= sensorsNeeded(places_.size());
    }

    void keep(Crossing crossing, const SlantStack& stack) {
        for (std::size_t i = 0; i < crossing.picks.size(); ++i) {
            Pick& pick = crossing.picks[i];
            const Range pulse{pick.centre - crossing.halfLength, pick.centre + crossing.halfLength};
            pick.clear = activity_.clearAround(i, pulse);
            pick.isActive = activity_.isActive(i, pulse);
        }
        crossing.stack = stack;
        search_.crossings.push_back(std::move(crossing));
    }

    Search& search_;
    const Traces& traces_;
    const SearchSettings& settings_;
    const Progress& progress_;
    Activity activity_;
    std::vector<double> places_;
    double last_;
    Range allowed_;
};

}  // namespace

Search findCrossings(const std::vector<Sensor>& sensors, const SearchSettings& settings,
                     const Progress& progress) {
    std::optional<Search> first;
    for (Traces& traces : tracesToSearch(sensors, progress)) {
        Search search{.traces = std::move(traces)};
        levelTraces(search.traces, progress);
        CrossingFinder(search, sensors, settings, progress).run();
        if (!search.crossings.empty() || settings.plainPulsesOnly) {
            return search;
        }
        if (!first) {
            first = std::move(search);
        }
    }
    return std::move(*first);
}

}  // namespace tactus::sensors
