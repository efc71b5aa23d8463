#include "analysis/impacts/fit/breaks.h"

#include <algorithm>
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

enum class Shape { Ramp, Curve };

Vector3 rampFrom(double s) {
    return {-s, 1, 0};
}
Vector3 curveFrom(double s) {
    return {s * s, -2 * s, 1};
}

/// aᵀ M b, written out because the search for a time spends most of its effort here.
inline double product(const Vector3& a, const Eigen::Matrix3d& m, const Vector3& b) {
    const auto row = [&](int i) { return (m(i, 0) * b[0]) + (m(i, 1) * b[1]) + (m(i, 2) * b[2]); };
    return (a[0] * row(0)) + (a[1] * row(1)) + (a[2] * row(2));
}

/// Calls `use` with each shape of a break at `s`, orthogonal to the one before it, and with the
/// inverse of its squared length.
template <class Use>
inline void forEachShape(const Onsets& onsets, BreakModel model, double s, const Use& use) {
    const auto inverseSquare = [&](const Vector3& shape) {
        const double square = product(shape, onsets.gram, shape);
        return square > 0 ? 1 / square : 0;
    };
    Vector3 ramp = rampFrom(s);
    if (model.accelerationJumps) {
        const Vector3 curve = curveFrom(s);
        const double inverse = inverseSquare(curve);
        use(Shape::Curve, curve, inverse);
        ramp -= inverse * product(curve, onsets.gram, ramp) * curve;
    }
    if (model.velocityJumps) {
        use(Shape::Ramp, ramp, inverseSquare(ramp));
    }
}

double bestTime(const Onsets& onsets, BreakModel model, const Eigen::Matrix3d& metric,
                Range range) {
    const Eigen::Matrix3d explained = onsets.cross * metric * onsets.cross.transpose();
    const auto loss = [&](double s) {
        double fall = 0;
        forEachShape(onsets, model, s, [&](Shape, const Vector3& shape, double inverseSquare) {
            fall += product(shape, explained, shape) * inverseSquare;
        });
        return -fall;
    };
    return argumentOfLeast(loss, range, model.velocityJumps ? kinkRefinements : rivalRefinements);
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
    forEachShape(onsets, model, s, [&](Shape kind, const Vector3& shape, double inverseSquare) {
        const Vector3 part = onsets.cross.transpose() * shape;
        const Vector3 size = inverseSquare * part;
        fit.scatter.noalias() -= size * part.transpose();
        if (kind == Shape::Ramp) {
            fit.velocityJump = size;
        } else {
            fit.accelerationJump = 2 * size;
        }
    });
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
