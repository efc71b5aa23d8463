#include "analysis/impacts/fit/evidence.h"

#include <Eigen/LU>
#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/impacts/fit/minimise.h"
#include "analysis/impacts/fit/moments.h"

namespace tactus::impacts::fit {
namespace {

constexpr std::array<std::size_t, 9> reaches{4, 6, 9, 14, 21, 32, 64, 128, 256};
// The measured noise counts as this many residuals beside the window's own.
constexpr double priorResiduals = 6;
// Misfit beyond the noise is systematic: however many samples share it, it counts as this many.
constexpr double misfitResiduals = 10;
constexpr double termPrice = 2;
constexpr double fewestInWindow = 7;

/// A polynomial whose motion changes abruptly at one time.
struct BreakModel {
    int degree;
    bool velocityJumps;
    bool accelerationJumps;

    [[nodiscard]] int terms() const {
        return degree + 1 + (velocityJumps ? 1 : 0) + (accelerationJumps ? 1 : 0);
    }
};

constexpr BreakModel bounce{2, true, false};
constexpr BreakModel strike{3, true, true};
constexpr BreakModel bend{3, false, true};

/// What the samples after a split add to a polynomial through the whole window.
class Break {
public:
    Break(const Polynomials& whole, const Moments& after, BreakModel model) : model_(model) {
        Eigen::Matrix<double, termCount, 3> overlaps;
        for (int power = 0; power < 3; ++power) {
            overlaps.col(power) = whole.basis() * after.powers.segment<termCount>(power);
            gram_.col(power) = after.powers.segment<3>(power);
        }
        cross_ = after.cross.topRows<3>();
        for (int k = 0; k <= model.degree; ++k) {
            gram_ -= overlaps.row(k).transpose() * overlaps.row(k);
            cross_ -= overlaps.row(k).transpose() * whole.parts().row(k);
        }
    }

    /// The fall in the residual scatter from a break at this time is `part * partᵀ`.
    [[nodiscard]] Eigen::Matrix<double, 3, 2> part(double s) const {
        const Vector3 ramp(-s, 1, 0);
        const Vector3 curve(s * s, -2 * s, 1);
        Eigen::Matrix<double, 3, 2> result = Eigen::Matrix<double, 3, 2>::Zero();
        Vector3 first = model_.velocityJumps ? ramp : curve;
        first *= inverseLength(first);
        result.col(0) = cross_.transpose() * first;
        if (model_.velocityJumps && model_.accelerationJumps) {
            const Vector3 second = curve - first * first.dot(gram_ * curve);
            result.col(1) = cross_.transpose() * second * inverseLength(second);
        }
        return result;
    }

private:
    [[nodiscard]] double inverseLength(const Vector3& shape) const {
        const double squared = shape.dot(gram_ * shape);
        return squared > 0 ? 1 / std::sqrt(squared) : 0;
    }

    BreakModel model_;
    Eigen::Matrix3d gram_;   ///< of 1, s and s² after the split, less what the polynomial explains
    Eigen::Matrix3d cross_;  ///< of the same three with the positions
};

struct Window {
    Rows rows;
    std::size_t split;  ///< the first sample after the break
    Moments before;
    Moments after;
};

struct BreakFit {
    double elapsed;
    Eigen::Matrix3d scatter;  ///< of the residuals
};

/// Finds the time of the break, moving samples from side to side as it goes.
BreakFit fitBreak(const LocalFrame& frame, const Window& window, const Polynomials& whole,
                  BreakModel model, const Eigen::Matrix3d& metric) {
    constexpr int mostMoves = 3;
    const std::size_t stride = 1 + (window.rows.size() / 12);
    const Rows splits{window.rows.first + fewestOnASide, window.rows.end - fewestOnASide};
    std::size_t split = window.split;
    Moments after = window.after;
    Break trial(whole, after, model);
    double s = 0;
    for (int move = 0; move < mostMoves; ++move) {
        const Range range{frame.elapsed(std::max(split, splits.first + stride) - stride - 1),
                          frame.elapsed(std::min(split + stride, splits.end))};
        const auto loss = [&](double time) {
            const auto part = trial.part(time);
            return -(metric * part).cwiseProduct(part).sum();
        };
        s = argumentOfLeast(loss, range, 3);
        const std::size_t next = frame.samples.firstAfter(frame.t + s, splits);
        if (next == split) {
            break;
        }
        frame.move(after, {split, window.rows.end}, {next, window.rows.end});
        split = next;
        trial = Break(whole, after, model);
    }
    const auto part = trial.part(s);
    return {s, whole.residualScatter(model.degree) - part * part.transpose()};
}

/// The inverse of the covariance that a kink is judged against: the measured noise, reshaped by
/// the residuals of the window, and widened where they are larger than noise.
Eigen::Matrix3d misfitMetric(const Eigen::Matrix3d& scatter, double freedom, int dimensions) {
    const Eigen::Matrix3d covariance =
        (scatter + priorResiduals * Eigen::Matrix3d::Identity()) / (freedom + priorResiduals);
    const double misfit = std::max(1.0, scatter.trace() / (freedom * dimensions));
    const double systematic = (1 - 1 / misfit) * freedom / misfitResiduals;
    return covariance.inverse() / (1 + systematic);
}

Evidence weighWindow(const LocalFrame& frame, const Window& window, double toBeat) {
    const Moments all = window.before + window.after;
    const Polynomials whole(all);
    const int dimensions = frame.samples.dimensions();
    Evidence best;
    for (const BreakModel model : {bounce, strike}) {
        const BreakFit kink = fitBreak(frame, window, whole, model, Eigen::Matrix3d::Identity());
        const Eigen::Matrix3d metric =
            misfitMetric(kink.scatter, all.count - model.terms() - 0.5, dimensions);
        const auto cost = [&](const Eigen::Matrix3d& scatter, int terms) {
            return metric.cwiseProduct(scatter).sum() + (termPrice * dimensions * terms);
        };
        const double kinked = cost(kink.scatter, model.terms());
        double smooth = cost(whole.residualScatter(2), 3);
        for (int degree = 3; degree <= highestDegree; ++degree) {
            smooth = std::min(smooth, cost(whole.residualScatter(degree), degree + 1));
        }
        if (smooth - kinked <= toBeat * toBeat) {
            continue;
        }
        smooth = std::min(smooth,
                          cost(fitBreak(frame, window, whole, bend, metric).scatter, bend.terms()));
        if (smooth - kinked > toBeat * toBeat) {
            toBeat = std::sqrt(smooth - kinked);
            best = {frame.t + kink.elapsed, toBeat};
        }
    }
    return best;
}

}  // namespace

Evidence weighKink(const Samples& samples, double t, Rows among) {
    Evidence best{t};
    if (among.size() < fewestInWindow) {
        return best;
    }
    const std::size_t split =
        samples.firstAfter(t, {among.first + fewestOnASide, among.end - fewestOnASide});
    const LocalFrame frame{samples, t, samples.position(split)};
    Window window{{split, split}, split};
    for (const std::size_t reach : reaches) {
        const Rows rows{split - std::min(reach, split - among.first),
                        std::min(split + reach, among.end)};
        if (rows.size() == window.rows.size()) {
            break;
        }
        window.before += frame.sum({rows.first, window.rows.first});
        window.after += frame.sum({window.rows.end, rows.end});
        window.rows = rows;
        if (rows.size() < fewestInWindow) {
            continue;
        }
        const Evidence evidence = weighWindow(frame, window, best.statistic);
        if (evidence.statistic > best.statistic) {
            best = {evidence.t, evidence.statistic, reach};
        }
    }
    return best;
}

}  // namespace tactus::impacts::fit
