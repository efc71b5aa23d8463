#pragma once

#include <Eigen/Core>
#include <cstddef>

#include "analysis/impacts/fit/moments.h"

// Least-squares fits of a polynomial that breaks once within a window of samples.
namespace tactus::impacts::fit {

/// A kink needs this many samples on each side.
inline constexpr std::size_t fewestOnASide = 2;

/// The samples around a split, as far as a reach that can grow.
class Window {
public:
    /// `split` is the first sample after the time of the frame.
    Window(LocalFrame frame, std::size_t split)
        : frame_(std::move(frame)), split_(split), rows_{split, split} {}

    /// Takes in up to `reach` samples of `room` on each side. Returns whether any was new.
    bool growTo(std::size_t reach, Rows room);

    [[nodiscard]] const LocalFrame& frame() const { return frame_; }
    [[nodiscard]] std::size_t split() const { return split_; }
    [[nodiscard]] Rows rows() const { return rows_; }
    /// The fits that have no break.
    [[nodiscard]] const Polynomials& smooth() const { return smooth_; }
    /// The squared residuals about a cubic.
    [[nodiscard]] double cubicMisfit() const;
    /// Their root mean square, in standard deviations of the noise.
    [[nodiscard]] double roughness() const;
    /// The sums over the samples from this one to the end.
    [[nodiscard]] Moments from(std::size_t index) const;

private:
    LocalFrame frame_;
    std::size_t split_;
    Rows rows_;
    Moments before_;
    Moments after_;
    Polynomials smooth_;
};

/// A polynomial whose velocity or acceleration, or both, jump at one time.
struct BreakModel {
    int degree;
    bool velocityJumps;
    bool accelerationJumps;

    [[nodiscard]] int terms() const {
        return degree + 1 + (velocityJumps ? 1 : 0) + (accelerationJumps ? 1 : 0);
    }
};

struct BreakFit {
    double elapsed;  ///< the time of the break, in the window's frame
    Vector3 velocityJump;
    Vector3 accelerationJump;  ///< as fitted before the velocity is let jump
    Eigen::Matrix3d scatter;   ///< of the residuals
};

/// Finds the time near the split at which a break leaves the least residuals under `metric`.
BreakFit fitBreak(const Window& window, BreakModel model, const Eigen::Matrix3d& metric);

/// The scatter of the residuals when the position itself jumps, just before this sample.
Eigen::Matrix3d scatterAboutStep(const Window& window, int degree, std::size_t index);

/// The squared residuals that a unit jump in velocity at the split leaves about a cubic.
double misfitOfUnitKink(const Window& window);

}  // namespace tactus::impacts::fit
