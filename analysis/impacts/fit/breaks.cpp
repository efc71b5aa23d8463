#include "analysis/impacts/fit/breaks.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/impacts/fit/minimise.h"

namespace tactus::impacts::fit {
namespace {

// The time of a break is sought within this share of the window on each side of the split, and
// then again from there, a few times over.
constexpr std::size_t searchesPerWindow = 12;
constexpr int mostSearches = 3;
// A rival must be fitted to the last digit, or exact data would favour the kink for that alone.
constexpr int kinkRefinements = 4;
constexpr int rivalRefinements = 8;

/// The shapes 1, s and s² that start at a split, less what a polynomial can imitate of them.
/// Every break at that split is a combination of the three.
struct Onsets {
    Eigen::Matrix3d gram;   ///< their products with each other
    Eigen::Matrix3d cross;  ///< a row for each: its product with the positions

    Onsets(const Window& window, int degree, std::size_t split) {
        const Moments after = window.from(split);
        const Polynomials& smooth = window.smooth();
        cross = after.cross.topRows<3>();
        for (int power = 0; power < 3; ++power) {
            gram.col(power) = after.powers.segment<3>(power);
        }
        for (int k = 0; k <= degree; ++k) {
            Vector3 overlap = Vector3::Zero();
            for (int power = 0; power <= k; ++power) {
                overlap += smooth.basis()(k, power) * after.powers.segment<3>(power);
            }
            for (int column = 0; column < 3; ++column) {
                gram.col(column) -= overlap[column] * overlap;
                cross.col(column) -= smooth.parts()(k, column) * overlap;
            }
        }
    }
};

/// The products under a symmetric matrix of the shapes that start at s, as polynomials in s.
class ShapeProducts {
public:
    explicit ShapeProducts(const Eigen::Matrix3d& m)
        : ramps_{m(1, 1), -2 * m(0, 1), m(0, 0)},
          mixed_{m(1, 2), -m(0, 2) - (2 * m(1, 1)), 3 * m(0, 1), -m(0, 0)},
          curves_{m(2, 2), -4 * m(1, 2), (2 * m(0, 2)) + (4 * m(1, 1)), -4 * m(0, 1), m(0, 0)} {}

    [[nodiscard]] double ramps(double s) const {
        return ramps_[0] + (s * (ramps_[1] + (s * ramps_[2])));
    }
    [[nodiscard]] double mixed(double s) const {
        return mixed_[0] + (s * mixed_[1]) + (s * s * (mixed_[2] + (s * mixed_[3])));
    }
    [[nodiscard]] double curves(double s) const {
        return curves_[0] + (s * curves_[1]) +
               (s * s * (curves_[2] + (s * (curves_[3] + (s * curves_[4])))));
    }

private:
    std::array<double, 3> ramps_;
    std::array<double, 4> mixed_;
    std::array<double, 5> curves_;
};

/// Where the shapes of a break explain the most: tr(G⁻¹ E) for their Gram matrix G.
double bestTime(const Onsets& onsets, BreakModel model, const Eigen::Matrix3d& metric,
                Range range) {
    const ShapeProducts g(onsets.gram);
    const ShapeProducts e(onsets.cross * metric * onsets.cross.transpose());
    const auto lossOf = [](double explained, double square) {
        return square > 0 ? -explained / square : 0;
    };
    if (!model.velocityJumps) {
        return argumentOfLeast([&](double s) { return lossOf(e.curves(s), g.curves(s)); }, range,
                               rivalRefinements);
    }
    if (!model.accelerationJumps) {
        return argumentOfLeast([&](double s) { return lossOf(e.ramps(s), g.ramps(s)); }, range,
                               kinkRefinements);
    }
    const auto lossOfBoth = [&](double s) {
        const double ramps = g.ramps(s);
        const double mixed = g.mixed(s);
        const double curves = g.curves(s);
        return lossOf((e.curves(s) * ramps) - (2 * e.mixed(s) * mixed) + (e.ramps(s) * curves),
                      (ramps * curves) - (mixed * mixed));
    };
    return argumentOfLeast(lossOfBoth, range, kinkRefinements);
}

}  // namespace

bool Window::growTo(std::size_t reach, Rows room) {
    const Rows wider{split_ - std::min(reach, split_ - room.first),
                     std::min(split_ + reach, room.end)};
    if (wider.size() == rows_.size()) {
        return false;
    }
    before_ += frame_.sum({wider.first, rows_.first});
    after_ += frame_.sum({rows_.end, wider.end});
    rows_ = wider;
    smooth_ = Polynomials(before_ + after_);
    return true;
}

double Window::cubicMisfit() const {
    return std::max(0.0, smooth_.residualScatter(3).trace());
}

double Window::roughness() const {
    return std::sqrt(cubicMisfit() / (rows_.size() * frame_.samples.dimensions()));
}

Moments Window::from(std::size_t index) const {
    if (index == split_) {
        return after_;
    }
    return index < split_ ? after_ + frame_.sum({index, split_})
                          : after_ - frame_.sum({split_, index});
}

BreakFit fitBreak(const Window& window, BreakModel model, const Eigen::Matrix3d& metric) {
    const LocalFrame& frame = window.frame();
    const std::size_t stride = 1 + (window.rows().size() / searchesPerWindow);
    const Rows splits{window.rows().first + fewestOnASide, window.rows().end - fewestOnASide};
    std::size_t split = window.split();
    Onsets onsets(window, model.degree, split);
    double s = 0;
    for (int search = 0; search < mostSearches; ++search) {
        s = bestTime(onsets, model, metric,
                     {frame.elapsed(std::max(split, splits.first + stride) - stride - 1),
                      frame.elapsed(std::min(split + stride, splits.end))});
        const std::size_t next = frame.samples.firstAfter(frame.t + s, splits);
        if (next == split) {
            break;
        }
        split = next;
        onsets = Onsets(window, model.degree, split);
    }
    BreakFit fit{s, Vector3::Zero(), Vector3::Zero(),
                 window.smooth().residualScatter(model.degree)};
    const auto inverseSquare = [&](const Vector3& shape) {
        const double square = shape.dot(onsets.gram * shape);
        return square > 0 ? 1 / square : 0;
    };
    const auto takeOut = [&](const Vector3& shape, double inverse) -> Vector3 {
        const Vector3 part = onsets.cross.transpose() * shape;
        fit.scatter.noalias() -= (inverse * part) * part.transpose();
        return inverse * part;
    };
    Vector3 ramp(-s, 1, 0);
    if (model.accelerationJumps) {
        const Vector3 curve(s * s, -2 * s, 1);
        const double inverse = inverseSquare(curve);
        fit.accelerationJump = 2 * takeOut(curve, inverse);
        ramp -= inverse * curve.dot(onsets.gram * ramp) * curve;
    }
    if (model.velocityJumps) {
        fit.velocityJump = takeOut(ramp, inverseSquare(ramp));
    }
    return fit;
}

Eigen::Matrix3d scatterAboutStep(const Window& window, int degree, std::size_t index) {
    const Onsets onsets(window, degree, index);
    Eigen::Matrix3d scatter = window.smooth().residualScatter(degree);
    if (onsets.gram(0, 0) > 0) {
        const Vector3 part = onsets.cross.row(0);
        scatter.noalias() -= part / onsets.gram(0, 0) * part.transpose();
    }
    return scatter;
}

double misfitOfUnitKink(const Window& window) {
    return Onsets(window, 3, window.split()).gram(1, 1);
}

}  // namespace tactus::impacts::fit
