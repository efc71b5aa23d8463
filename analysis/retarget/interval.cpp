#include "analysis/retarget/interval.h"

#include <algorithm>

#include "analysis/retarget/banded.h"
#include "analysis/retarget/frame_cost.h"

namespace tactus::retarget {
namespace {

using Corrections = std::vector<Correction>;

/// The cost of an interval at one set of corrections, with its Gauss-Newton model.
class IntervalCost {
public:
    IntervalCost(const std::vector<FrameDemands>& frames, const Effort& effort,
                 const Corrections& corrections, double stiffness)
        : matrix_(freedoms * std::ssize(frames), 2 * freedoms),
          gradient_(freedoms * std::ssize(frames)) {
        for (Eigen::Index frame = 0; frame < std::ssize(frames); ++frame) {
            addFrame(frame, costOf(frames[frame], corrections[frame], stiffness));
        }
        const Correction levers = smoothnessLevers(frames.front().size).cwiseAbs2();
        const double frameCount = std::pow(effort.easingS / effort.stepS, 2);
        penalise(std::array{-1.0, 1.0}, frameCount * levers, corrections);
        penalise(std::array{1.0, -2.0, 1.0}, frameCount * frameCount * levers, corrections);
    }

    [[nodiscard]] double value() const { return value_; }

    /// `damping` is in the unit of the cost, for each squared metre or radian of the step.
    Eigen::VectorXd step(double damping, bool endsHeld) && {
        constexpr double immovable = 1e20;
        constexpr Eigen::Index held = 2 * freedoms;
        for (Eigen::Index index = 0; index < gradient_.size(); ++index) {
            const bool atEnd = index < held || index >= gradient_.size() - held;
            matrix_(index, index) += endsHeld && atEnd ? immovable : damping;
        }
        return std::move(matrix_).solve(-gradient_);
    }

private:
    void addFrame(Eigen::Index frame, const FrameCost& cost) {
        const Eigen::Index first = freedoms * frame;
        value_ += cost.value;
        gradient_.segment<freedoms>(first) = cost.gradient;
        for (int row = 0; row < freedoms; ++row) {
            for (int column = 0; column <= row; ++column) {
                matrix_(first + row, first + column) = cost.curvature(row, column);
            }
        }
    }

    /// A finite difference of each freedom over time.
    template <std::size_t Size>
    void penalise(const std::array<double, Size>& stencil, const Correction& weights,
                  const Corrections& corrections) {
        for (std::size_t start = 0; start + Size <= corrections.size(); ++start) {
            Correction difference = Correction::Zero();
            for (std::size_t i = 0; i < Size; ++i) {
                difference += stencil[i] * corrections[start + i];
            }
            value_ += difference.cwiseAbs2().dot(weights);
            for (std::size_t i = 0; i < Size; ++i) {
                const Eigen::Index row = freedoms * (start + i);
                gradient_.segment<freedoms>(row) += stencil[i] * weights.cwiseProduct(difference);
                for (std::size_t j = 0; j <= i; ++j) {
                    for (int freedom = 0; freedom < freedoms; ++freedom) {
                        matrix_(row + freedom, freedoms * (start + j) + freedom) +=
                            stencil[i] * stencil[j] * weights[freedom];
                    }
                }
            }
        }
    }

    double value_ = 0;
    BandedMatrix matrix_;
    Eigen::VectorXd gradient_;
};

Corrections stepped(Corrections corrections, const Eigen::VectorXd& step, double share) {
    for (std::size_t frame = 0; frame < corrections.size(); ++frame) {
        corrections[frame] += share * step.segment<freedoms>(freedoms * frame);
    }
    return corrections;
}

void minimise(const std::vector<FrameDemands>& frames, const Effort& effort, double stiffness,
              bool endsHeld, Corrections& corrections, const Progress& progress) {
    constexpr int mostSteps = 25;
    constexpr int mostCuts = 6;
    constexpr double cut = 0.35;
    constexpr double longestStep = 0.5;    // radians, within which a turn is nearly linear
    constexpr double settledStep = 2e-3;   // radians: under a millimetre at a hand
    constexpr double settledGain = 0.003;  // of the cost
    double damping = 0;
    IntervalCost cost(frames, effort, corrections, stiffness);
    for (int iteration = 0; iteration < mostSteps; ++iteration) {
        const double before = cost.value();
        const Eigen::VectorXd step = std::move(cost).step(damping, endsHeld);
        const double length = step.lpNorm<Eigen::Infinity>();
        double share = std::min(1.0, longestStep / length);
        int cuts = 0;
        for (;; ++cuts, share *= cut) {
            progress.check();
            if (cuts == mostCuts) {
                return;
            }
            Corrections trial = stepped(corrections, step, share);
            cost = IntervalCost(frames, effort, trial, stiffness);
            if (cost.value() <= before) {
                corrections = std::move(trial);
                break;
            }
        }
        if (length < settledStep || (cuts == 0 && before - cost.value() < settledGain * before)) {
            return;
        }
        constexpr double leastDamping = 0.02;
        damping = cuts > 0 ? std::max(leastDamping, damping * (1 + 2 * cuts)) : damping / 3;
    }
}

}  // namespace

void solveInterval(const std::vector<FrameDemands>& frames, const Effort& effort, bool endsHeld,
                   std::vector<Correction>& corrections, const Progress& progress) {
    for (const double stiffness : effort.stiffnesses) {
        minimise(frames, effort, stiffness, endsHeld, corrections, progress);
    }
}

}  // namespace tactus::retarget
