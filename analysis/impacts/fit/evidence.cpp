#include "analysis/impacts/fit/evidence.h"

#include <Eigen/LU>
#include <algorithm>
#include <cmath>

#include "analysis/impacts/fit/breaks.h"
#include "analysis/impacts/fit/persistence.h"

namespace tactus::impacts::fit {
namespace {

constexpr std::size_t fewestInWindow = 7;

// The measured noise counts as this many residuals beside the window's own.
constexpr double priorResiduals = 12;
// Residuals that exceed the noise by more than this many standard deviations of χ² are systematic.
constexpr double systematicSigmas = 2;
// However many samples share a systematic misfit, it counts as only this many residuals.
constexpr double misfitResiduals = 2.5;

// Prices are in units of χ². Each term of a model costs this much on each axis.
constexpr double termPrice = 4;
// A quartic or a bend imitates most of any kink, so a small lead over it means more, and it is
// itself a rare way to move.
constexpr double imitatorGain = 3;
constexpr double imitatorPrice = 10;
// The more samples a kink could have been found among, the likelier that it is noise.
constexpr double pricePerLogRoom = 12;
constexpr double freeRoom = 40;  // samples
// A jump that the change of acceleration makes within this many steps is a bend, timed badly.
constexpr double shiftedBendSteps = 0.25;
// Across a gap, a step in position imitates any kink.
constexpr double stepPricePerLogGap = 4;
// The metric forgives a kink its own residuals, even a whole step. So a step that leaves only this
// share of them wins outright, unless it lies in a gap.
constexpr double outrightShare = 0.5;
constexpr double shortestGap = 1.6;  // steps
// Most impacts change the velocity by a good share of the speed; errors of tracking do not.
constexpr double pricePerLogFaintness = 12;
constexpr double usualJumpShare = 0.3;
constexpr std::size_t speedSamples = 5;

/// A bounce leaves the forces as they were. A strike also changes them, as drag or a string does.
constexpr BreakModel bounce{.degree = 2, .velocityJumps = true, .accelerationJumps = false};
constexpr BreakModel strike{.degree = 3, .velocityJumps = true, .accelerationJumps = true};

/// A sudden change of force with no jump in velocity, as when a skid turns into rolling.
constexpr BreakModel cubicBend{.degree = 3, .velocityJumps = false, .accelerationJumps = true};
constexpr BreakModel quarticBend{.degree = 4, .velocityJumps = false, .accelerationJumps = true};

/// What is known of a place before any kink is fitted there.
struct Surroundings {
    double speed;
    double step;
    double roomPrice;
};

Surroundings surroundingsOf(const Samples& samples, std::size_t split, Rows room) {
    const std::size_t first = split - std::min(speedSamples, split - room.first);
    const std::size_t last = std::min(split + speedSamples, room.end) - 1;
    const Vector3 before = samples.velocity(first, split - 1);
    const Vector3 after = samples.velocity(split, last);
    return {(before.norm() + after.norm()) / 2, samples.stepNear(split),
            pricePerLogRoom * std::log(std::max(1.0, room.size() / freeRoom))};
}

/// One kink model in one window, against the models that have no kink.
class Contest {
public:
    Contest(const Window& window, BreakModel model, const Surroundings& around)
        : window_(window),
          model_(model),
          around_(around),
          kink_(fitBreak(window, model, Eigen::Matrix3d::Identity())),
          dimensions_(window.frame().samples.dimensions()) {
        const double freedom = window.rows().size() - model.terms() - 0.5;  // half for the time
        const Eigen::Matrix3d covariance =
            (kink_.scatter + priorResiduals * Eigen::Matrix3d::Identity()) /
            (freedom + priorResiduals);
        metric_ = covariance.inverse();

        const double expected = freedom * dimensions_;
        const double excess = std::max(
            0.0, kink_.scatter.trace() - expected - (systematicSigmas * std::sqrt(2 * expected)));
        widening_ = 1 + (excess / (expected + excess) * freedom / misfitResiduals);

        const double faintness =
            std::pow(usualJumpShare * around.speed / kink_.velocityJump.norm(), 2);
        after_ = window.frame().samples.firstAfter(
            t(), {window.rows().first + 1, window.rows().end - 1});
        kinkCost_ = cost(kink_.scatter, model.terms()) + around.roomPrice +
                    (pricePerLogFaintness * std::log1p(faintness));
    }

    [[nodiscard]] double t() const { return window_.frame().t + kink_.elapsed; }
    [[nodiscard]] std::size_t split() const { return after_; }
    [[nodiscard]] const Vector3& velocityJump() const { return kink_.velocityJump; }

    /// The root of the kink's lead over its best rival; 0 as soon as that cannot exceed `toBeat`.
    [[nodiscard]] double statistic(double toBeat) const {
        const double needed = toBeat * toBeat * widening_;
        double lead = HUGE_VAL;
        for (const auto rivals :
             {&Contest::leadOverPolynomials, &Contest::leadOverBends, &Contest::leadOverSteps}) {
            const double next = (this->*rivals)();
            if (!(next > needed)) {
                return 0;
            }
            lead = std::min(lead, next);
        }
        return std::sqrt(lead / widening_);
    }

private:
    [[nodiscard]] double cost(const Eigen::Matrix3d& scatter, int terms) const {
        return metric_.cwiseProduct(scatter).sum() + (termPrice * dimensions_ * terms);
    }

    [[nodiscard]] double stepsBefore(std::size_t index) const {
        const Samples& samples = window_.frame().samples;
        return std::max(1.0, (samples.time(index) - samples.time(index - 1)) / around_.step);
    }

    [[nodiscard]] double leadOverImitator(const Eigen::Matrix3d& scatter, int terms) const {
        return imitatorGain * (cost(scatter, terms) + imitatorPrice - kinkCost_);
    }

    [[nodiscard]] double leadOverPolynomials() const {
        const Polynomials& smooth = window_.smooth();
        return std::min({cost(smooth.residualScatter(2), 3) - kinkCost_,
                         cost(smooth.residualScatter(3), 4) - kinkCost_,
                         leadOverImitator(smooth.residualScatter(4), 5)});
    }

    /// A rival needs as many terms as the kink has, or a tight curve would favour the kink.
    [[nodiscard]] double leadOverBends() const {
        if (kink_.velocityJump.norm() <
            shiftedBendSteps * around_.step * kink_.accelerationJump.norm()) {
            return 0;
        }
        const auto leadOver = [&](BreakModel bend) {
            return leadOverImitator(fitBreak(window_, bend, metric_).scatter, bend.terms());
        };
        const double lead = leadOver(cubicBend);
        const bool needsQuartic =
            model_.terms() > cubicBend.terms() && window_.rows().size() > fewestInWindow + 1;
        return needsQuartic ? std::min(lead, leadOver(quarticBend)) : lead;
    }

    /// A dropped frame, or a tracker that slips, moves the position and leaves the velocity.
    [[nodiscard]] double leadOverSteps() const {
        const Rows rows = window_.rows();
        // In a wide window, the kink that best imitates a step lies well to one side of it.
        const std::size_t reach = 2 + (rows.size() / 8);
        double lead = HUGE_VAL;
        for (std::size_t index = std::max(after_, rows.first + 1 + reach) - reach;
             index <= after_ + reach && index < rows.end; ++index) {
            const Eigen::Matrix3d scatter = scatterAboutStep(window_, model_.degree, index);
            if (scatter.trace() < outrightShare * kink_.scatter.trace() &&
                stepsBefore(index) < shortestGap) {
                return 0;
            }
            const double stepCost = cost(scatter, model_.degree + 2);
            lead = std::min(
                lead, stepCost + (stepPricePerLogGap * std::log(stepsBefore(index))) - kinkCost_);
        }
        return lead;
    }

    const Window& window_;
    BreakModel model_;
    const Surroundings& around_;
    BreakFit kink_;
    int dimensions_;
    std::size_t after_;       ///< the first sample after the kink
    Eigen::Matrix3d metric_;  ///< the inverse covariance of the residuals
    double widening_;         ///< of that variance, for the part of it that is systematic
    double kinkCost_;
};

}  // namespace

Evidence weighKink(const Samples& samples, double t, Rows room, std::size_t narrowest) {
    Evidence best{t, samples.firstAfter(t, room)};
    room = samples.inReach(t, room);
    if (room.size() < fewestInWindow) {
        return best;
    }
    const std::size_t split =
        samples.firstAfter(t, {room.first + fewestOnASide, room.end - fewestOnASide});
    const Surroundings around = surroundingsOf(samples, split, room);
    Window window({samples, t, samples.position(split)}, split);
    for (const std::size_t reach : reaches) {
        if (best.statistic >= beyondDoubt || !window.growTo(reach, room)) {
            break;
        }
        const Rows rows = window.rows();
        if (rows.size() < fewestInWindow ||
            std::min(split - rows.first, rows.end - split) < narrowest) {
            continue;
        }
        for (const BreakModel model : {bounce, strike}) {
            const Contest contest(window, model, around);
            if (const double statistic = contest.statistic(best.statistic); statistic > 0) {
                best = {contest.t(), contest.split(), statistic, reach, contest.velocityJump()};
            }
        }
    }
    best.roughness = window.roughness();
    return best.statistic > 0 ? checkedAcrossScales(samples, best) : best;
}

}  // namespace tactus::impacts::fit
