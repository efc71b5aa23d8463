#include "analysis/retarget/sweep.h"

#include <algorithm>

#include "analysis/retarget/interval.h"

namespace tactus::retarget {
namespace {

using Index = std::ptrdiff_t;

/// An interval ends at the first change of contact after the shorter of these.
constexpr Range intervalS{.from = 2, .to = 3.5};
/// In easing times: a correction is forgotten over about five.
constexpr double marginEasings = 5;

class Sweeper {
public:
    Sweeper(const Problem& problem, const Sweep& sweep, std::vector<Correction>& corrections)
        : problem_(problem),
          sweep_(sweep),
          corrections_(corrections),
          lastRow_(std::ssize(corrections) - 1),
          count_(1 + (lastRow_ + stride() - 1) / stride()),
          stepS_(typicalStep(problem.copied().t) * sweep.stride),
          margin_(2 + static_cast<Index>(std::ceil(marginEasings * sweep.easingS / stepS_))),
          loops_(problem.script().loops) {}

    void run(const Progress& progress) {
        const std::vector<Index> cuts = findCuts();
        const std::vector<Correction> start = corrections_;
        parallelFor(cuts.size() - 1, progress.part(0, 0.8), [&](std::size_t interval) {
            solve(cuts[interval], cuts[interval + 1], start, progress);
        });
        const std::size_t first = loops_ ? 0 : 1;
        parallelFor(cuts.size() - 1 - first, progress.part(0.8, 1),
                    [&](std::size_t cut) { mend(cuts[first + cut], progress); });
        interpolate();
    }

private:
    [[nodiscard]] Index stride() const { return static_cast<Index>(sweep_.stride); }

    /// Samples outside the take are those of its next or last time round.
    [[nodiscard]] std::size_t rowOf(Index sample) const {
        return std::min((sample % count_ + count_) % count_ * stride(), lastRow_);
    }

    /// From 0 to the number of samples, and far enough apart to be mended side by side.
    [[nodiscard]] std::vector<Index> findCuts() const {
        std::vector<Index> changes;
        for (const Hold& hold : problem_.holds()) {
            changes.push_back(static_cast<Index>(hold.frames.front().row) / stride());
            changes.push_back(static_cast<Index>(hold.frames.back().row) / stride());
        }
        std::ranges::sort(changes);
        const Index shortest = std::max<Index>(intervalS.from / stepS_, 2 * margin_);
        const Index longest = std::max<Index>(intervalS.to / stepS_, shortest);
        std::vector<Index> cuts{0};
        while (cuts.back() + longest + shortest <= count_) {
            const auto change = std::ranges::lower_bound(changes, cuts.back() + shortest);
            cuts.push_back(
                std::min(change == changes.end() ? count_ : *change, cuts.back() + longest));
        }
        cuts.push_back(count_);
        return cuts;
    }

    [[nodiscard]] std::vector<Correction> solved(Index from, Index to,
                                                 const std::vector<Correction>& start,
                                                 std::span<const double> stiffnesses, bool endsHeld,
                                                 const Progress& progress) const {
        std::vector<FrameDemands> frames;
        std::vector<Correction> corrections;
        for (Index sample = from; sample < to; ++sample) {
            frames.push_back(problem_.demandsAt(rowOf(sample)));
            corrections.push_back(start[rowOf(sample)]);
        }
        solveInterval(frames, {stepS_, sweep_.easingS, stiffnesses}, endsHeld, corrections,
                      progress);
        return corrections;
    }

    void solve(Index begin, Index end, const std::vector<Correction>& start,
               const Progress& progress) {
        const Index from = loops_ ? begin - margin_ : std::max<Index>(0, begin - margin_);
        const Index to = loops_ ? end + margin_ : std::min(count_, end + margin_);
        const auto result = solved(from, to, start, sweep_.stiffnesses, false, progress);
        for (Index sample = begin; sample < end; ++sample) {
            corrections_[rowOf(sample)] = result[sample - from];
        }
    }

    void mend(Index cut, const Progress& progress) {
        const Index reach = std::min(margin_, count_ / 2);
        const auto result = solved(cut - reach, cut + reach, corrections_,
                                   sweep_.stiffnesses.last(1), true, progress);
        for (Index sample = 0; sample < 2 * reach; ++sample) {
            corrections_[rowOf(cut - reach + sample)] = result[sample];
        }
    }

    void interpolate() {
        for (Index sample = 0; sample + 1 < count_; ++sample) {
            const std::size_t from = rowOf(sample);
            const std::size_t to = rowOf(sample + 1);
            for (std::size_t row = from + 1; row < to; ++row) {
                const double share = static_cast<double>(row - from) / (to - from);
                corrections_[row] = (1 - share) * corrections_[from] + share * corrections_[to];
            }
        }
    }

    const Problem& problem_;
    const Sweep& sweep_;
    std::vector<Correction>& corrections_;
    Index lastRow_;
    Index count_;
    double stepS_;
    Index margin_;
    bool loops_;
};

}  // namespace

void sweepTake(const Problem& problem, const Sweep& sweep, std::vector<Correction>& corrections,
               const Progress& progress) {
    Sweeper(problem, sweep, corrections).run(progress);
}

}  // namespace tactus::retarget
