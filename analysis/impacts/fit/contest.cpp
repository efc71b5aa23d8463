#include "analysis/impacts/fit/contest.h"

#include <algorithm>
#include <array>
#include <vector>

#include "analysis/impacts/fit/junction.h"

namespace tactus::impacts::fit {
namespace {

// A kink is sought this many samples to each side of where it was proposed.
constexpr std::size_t searchReach = 3;

// A penalty is −2 ln of a prior probability, so it adds to a deviance. These count for each axis.
constexpr double bouncePenalty = -1;
constexpr double strikePenalty = 1;
constexpr double bendPenalty = 4;
constexpr double stepPenalty = 6;
// Across a gap a step imitates any kink, so it pays this for each factor of e in the gap's length.
constexpr double stepInGapPenalty = 4;
// An impact changes the velocity by a good share of the speed, which errors of tracking do not,
constexpr double usualJumpShare = 0.3;
constexpr double faintPenalty = 17;
// and by more than the forces beside it do in this many steps.
constexpr double impulsiveSteps = 3.2;
constexpr double gradualPenalty = 10.5;

constexpr SmoothModel parabola;

/// Every roughness that samples can tell apart, from next to none to a path that is all corners.
const std::vector<SmoothModel>& roughModels() {
    static const std::vector<SmoothModel> models = [] {
        constexpr double ratio = 20;
        constexpr double roughest = 1e5;
        std::vector<SmoothModel> all;
        for (SmoothModel model{.jerk = 1e-6}; model.jerk < roughest; model.jerk *= ratio) {
            all.push_back(model);
        }
        for (SmoothModel model{.buffet = 5e-3}; model.buffet < roughest; model.buffet *= ratio) {
            all.push_back(model);
        }
        // A shuttlecock loses up to a quarter of its speed in a frame.
        for (const double drag : {0.1, 0.25}) {
            all.push_back({.drag = drag});
            all.push_back({.jerk = 0.01, .drag = drag});
        }
        return all;
    }();
    return models;
}

struct Account {
    double cost = HUGE_VAL;  ///< the deviance and the penalties
    const SmoothModel* model = &parabola;
    std::size_t split = 0;
    double s = 0;
    double jump = 0;
    bool isClean = false;
};

template <int axes>
class Contest {
public:
    explicit Contest(const Window<axes>& window) : window_(window) { kink_.split = window.middle; }

    Verdict decide() {
        // Other models can only add rivals to a kink that parabolas hardly need.
        constexpr double leastMisfit = 8;
        const std::size_t reach = window_.contact > 0 ? 0 : searchReach;
        const Rows splits{
            std::max(window_.middle, fewestOnASide + reach) - reach,
            std::min(window_.middle + reach, window_.points.size() - fewestOnASide) + 1};
        tryModel(parabola, splits);
        const double misfit = std::max(0.0, unbroken_ - std::min(kink_.cost, rival_.cost));
        if (misfit > leastMisfit) {
            tryRoughModels(splits);
        }
        return {.logOdds = rival_.cost - kink_.cost,
                .t = window_.t + (kink_.s * window_.step),
                .jump = kink_.jump * window_.sigma / window_.step,
                .isBallistic = kink_.model == &parabola,
                .misfit = misfit};
    }

private:
    /// Each is tried where the parabolas put the kink, and only the best ones at other samples too.
    void tryRoughModels(Rows splits) {
        // Going back through a gap, drag magnifies the acceleration without bound.
        constexpr double mostDragInGap = 4;
        const double gap = window_.longestGap();
        const Rows likeliest{kink_.split, kink_.split + 1};
        // Between clean parabolas, a large jump has rivals only in a roughness near its own size.
        constexpr double largeJump = 30;
        constexpr double weakestRival = 1e-3;
        const double square = kink_.jump * kink_.jump;
        const Range rivals = kink_.isClean && kink_.jump > largeJump && gap < 2
                                 ? Range{weakestRival * square, square}
                                 : Range();
        for (const SmoothModel& model : roughModels()) {
            if (model.drag * gap < mostDragInGap && rivals.contains(model.buffet + model.jerk)) {
                tryModel(model, likeliest);
            }
        }
        const SmoothModel* withKink = kink_.model;
        const SmoothModel* without = rival_.model;
        if (splits.size() > 1 && withKink != &parabola) {
            tryModel(*withKink, splits);
        }
        if (splits.size() > 1 && without != &parabola && without != withKink) {
            tryModel(*without, splits);
        }
    }

    /// Filters inwards from both ends, and joins the two before each of these points.
    void tryModel(const SmoothModel& motion, Rows splits) {
        SmoothModel model = motion;
        model.wander = window_.wander;
        const auto& points = window_.points;
        Information<axes> side;
        const auto takeIn = [&](std::size_t from, std::size_t i) {
            side.predict(points[i].s - points[from].s, model);
            side.observe(points[i].position, points[i].weight);
        };
        for (std::size_t i = 0; i + 1 < splits.end; ++i) {
            takeIn(i - (i > 0 ? 1 : 0), i);
            if (i + 1 >= splits.first) {
                befores_[i + 1 - splits.first] = side;
            }
        }
        side = {};
        for (std::size_t i = points.size() - 1; i >= splits.first; --i) {
            takeIn(std::min(i + 1, points.size() - 1), i);
            if (i < splits.end) {
                const double half = (points[i].s - points[i - 1].s) / 2;
                Information<axes>& before = befores_[i - splits.first];
                Information<axes> after = side;
                before.predict(half, model);
                after.predict(-half, model);
                tryShocks({before, after, points.size(), half},
                          {.model = &motion, .split = i, .s = points[i].s - half});
            }
        }
    }

    void tryShocks(const Junction<axes>& junction, const Account& base) {
        if (!std::isfinite(junction.unbroken())) {
            return;
        }
        if (base.model == &parabola) {
            unbroken_ = junction.unbroken();
        }
        const auto offerRival = [&](double cost) {
            if (cost < rival_.cost) {
                rival_ = {cost, base.model};
            }
        };
        const auto offerKink = [&](const KinkFit& fit, double penalty) {
            if (const double cost = costOf(fit) + (axes * penalty); cost < kink_.cost) {
                kink_ = {cost, base.model, base.split, base.s + fit.elapsed, fit.jump, fit.isClean};
            }
        };
        offerRival(junction.unbroken());
        const double least = junction.freest();
        if (least + (axes * bendPenalty) < rival_.cost) {
            const double gap = std::max(1.0, 2 * (window_.points[base.split].s - base.s));
            offerRival(junction.step() + (axes * stepPenalty) + (stepInGapPenalty * std::log(gap)));
            offerRival(junction.bend() + (axes * bendPenalty));
        }
        if (least + (axes * bouncePenalty) < kink_.cost) {
            offerKink(junction.bounce(), bouncePenalty);
        }
        if (least + (axes * strikePenalty) < kink_.cost) {
            offerKink(junction.strike(), strikePenalty);
        }
    }

    [[nodiscard]] double costOf(const KinkFit& kink) const {
        const double faint = usualJumpShare * window_.speed / kink.jump;
        const double gradual = (impulsiveSteps + window_.contact) * kink.force / kink.jump;
        return kink.deviance + (faintPenalty * std::log1p(faint * faint)) +
               (gradualPenalty * std::log1p(gradual * gradual * gradual * gradual));
    }

    const Window<axes>& window_;
    std::array<Information<axes>, (2 * searchReach) + 1> befores_;
    Account kink_;
    Account rival_;
    double unbroken_ = 0;  ///< the deviance of a single parabola
};

}  // namespace

template <int axes>
Verdict contestKink(const Window<axes>& window) {
    return Contest<axes>(window).decide();
}

template Verdict contestKink(const Window<2>&);
template Verdict contestKink(const Window<3>&);

}  // namespace tactus::impacts::fit
