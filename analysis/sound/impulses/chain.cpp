#include "analysis/sound/impulses/chain.h"

#include <algorithm>
#include <cmath>

namespace tactus::sound {
namespace {

/// Onsets are picked to within this many seconds.
constexpr double onsetErrorSeconds = 0.0015;
constexpr double largestClockDrift = 200e-6;
/// How many impulses that only one recording holds may lie between two matches.
constexpr std::size_t longestSkip = 8;
/// Unrelated impulses exceed a likeness r with a chance that falls as (1 − r²) to a power. That
/// grows by one for each so many hertz of clear sound, up to a limit.
constexpr double hertzPerExponent = 1000;
constexpr double largestExponent = 3;
/// The odds are even at the first likeness. None counts for more than the second, since one
/// source may make the same sound twice.
constexpr double evenLikeness = 0.7;
constexpr double tellingLikeness = 0.985;
constexpr double largestTimingLogOdds = 3;
constexpr double convincingLogOdds = 3;
constexpr double convincingMatchLogOdds = 2.5;
/// So many matches convince by their rhythm, as in a room whose echoes spoil every waveform.
constexpr std::size_t convincingRhythm = 8;
constexpr double convincingRhythmShare = 0.7;

constexpr std::size_t noMatch = std::numeric_limits<std::size_t>::max();

double likenessLogOdds(const Likeness& likeness) {
    const double capped = std::min(likeness.value, tellingLikeness);
    return std::min(largestExponent, likeness.breadth / hertzPerExponent) *
           std::log((1 - (evenLikeness * evenLikeness)) / (1 - (capped * capped)));
}

class ChainSearch {
public:
    ChainSearch(const std::vector<Snippet>& a, const std::vector<Snippet>& b,
                const KnownAlignment& known)
        : a_(a),
          b_(b),
          known_(known),
          freshStart_(-std::log(static_cast<double>(a.size() * b.size()))),
          cells_(a.size() * b.size()) {
        const double meanGap = (b.back().time - b.front().time) /
                               static_cast<double>(std::max<std::size_t>(1, b.size() - 1));
        timingLogOdds_ =
            std::min(largestTimingLogOdds, std::log(meanGap / (2 * usualShiftOfPlace)));
    }

    Chain run(const Progress& progress) {
        for (std::size_t i = 0; i < a_.size(); ++i) {
            progress.check();
            for (std::size_t j = 0; j < b_.size(); ++j) {
                fill(i, j);
            }
        }
        Chain chain;
        std::size_t index = cells_.back().bestSoFar;
        chain.logOdds = logOddsAt(index);
        for (; index != noMatch; index = cells_[index].previous) {
            chain.matches.emplace_back(index / b_.size(), index % b_.size());
            chain.bestMatchLogOdds = std::max(chain.bestMatchLogOdds, cells_[index].ownLogOdds);
        }
        std::ranges::reverse(chain.matches);
        chain.matchedShare = static_cast<double>(chain.matches.size()) /
                             static_cast<double>(std::min(a_.size(), b_.size()));
        return chain;
    }

private:
    struct Cell {
        double logOdds =
            -std::numeric_limits<double>::infinity();  ///< of the best chain that ends here
        double ownLogOdds = 0;
        std::size_t previous = noMatch;
        std::size_t bestSoFar =
            noMatch;  ///< the best end at or before this cell in both recordings
    };

    [[nodiscard]] double logOddsAt(std::size_t index) const {
        return index == noMatch ? Cell{}.logOdds : cells_[index].logOdds;
    }

    [[nodiscard]] std::size_t bestUpTo(std::size_t countInA, std::size_t countInB) const {
        return countInA == 0 || countInB == 0
                   ? noMatch
                   : cells_[((countInA - 1) * b_.size()) + countInB - 1].bestSoFar;
    }

    void fill(std::size_t i, std::size_t j) {
        const std::size_t index = (i * b_.size()) + j;
        Cell& cell = cells_[index];
        const bool expected =
            known_.timeInB && std::abs(b_[j].time - known_.timeInB(a_[i].time)) < usualShiftOfPlace;
        if (expected || !known_.holdsThroughout) {
            chooseBefore(i, j, expected, cell);
            cell.ownLogOdds = likenessLogOdds(likenessOf(a_[i], b_[j], onsetErrorSeconds));
            cell.logOdds += cell.ownLogOdds;
        }
        for (const std::size_t other : {bestUpTo(i, j + 1), bestUpTo(i + 1, j), index}) {
            if (logOddsAt(other) > logOddsAt(cell.bestSoFar)) {
                cell.bestSoFar = other;
            }
        }
    }

    void chooseBefore(std::size_t i, std::size_t j, bool expected, Cell& cell) const {
        const auto consider = [&](std::size_t previous, double logOdds) {
            if (logOdds > cell.logOdds) {
                cell.logOdds = logOdds;
                cell.previous = previous;
            }
        };
        const double entry = expected ? 0 : freshStart_;
        if (expected || !known_.timeInB) {
            consider(noMatch, entry);
        }
        consider(bestUpTo(i, j), logOddsAt(bestUpTo(i, j)) + entry);
        for (std::size_t skip = 1; skip <= std::min(i, longestSkip); ++skip) {
            const double elapsed = a_[i].time - a_[i - skip].time;
            const double slack = usualShiftOfPlace + (largestClockDrift * elapsed);
            const double due = b_[j].time - elapsed;
            for (std::size_t k =
                     std::ranges::lower_bound(b_, due - slack, {}, &Snippet::time) - b_.begin();
                 k < j && b_[k].time <= due + slack; ++k) {
                const std::size_t previous = ((i - skip) * b_.size()) + k;
                consider(previous, logOddsAt(previous) + timingLogOdds_ -
                                       std::log(static_cast<double>(skip)));
            }
        }
    }

    const std::vector<Snippet>& a_;
    const std::vector<Snippet>& b_;
    const KnownAlignment& known_;
    double freshStart_;
    double timingLogOdds_;
    std::vector<Cell> cells_;
};

}  // namespace

bool Chain::isConvincing() const {
    return logOdds >= convincingLogOdds &&
           (bestMatchLogOdds >= convincingMatchLogOdds ||
            (matches.size() >= convincingRhythm && matchedShare >= convincingRhythmShare));
}

Chain matchImpulses(const std::vector<Snippet>& a, const std::vector<Snippet>& b,
                    const KnownAlignment& known, const Progress& progress) {
    return a.empty() || b.empty() ? Chain{} : ChainSearch(a, b, known).run(progress);
}

}  // namespace tactus::sound
