#include "analysis/sensors/pulse_shape.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "analysis/core/correlation.h"

namespace tactus::sensors {
namespace {

/// Enough for a pulse of six cycles.
constexpr Eigen::Index mostFunctions = 24;

/// In widths, past which all of the first `count` functions have died away.
double reachOf(Eigen::Index count) {
    constexpr double fading = 5;
    return std::sqrt(static_cast<double>((2 * count) - 1)) + fading;
}

}  // namespace

Eigen::RowVectorXd PulseShape::sampled(double centre, Eigen::Index length) const {
    return coefficients.transpose() * hermiteFunctions(coefficients.size(), width, centre, length);
}

double PulseShape::peakOffset() const {
    constexpr double samplesPerWidth = 16;
    const double centre = std::round(samplesPerWidth * reachOf(coefficients.size()));
    const Eigen::RowVectorXd fine = PulseShape{samplesPerWidth, coefficients}
                                        .sampled(centre, (2 * std::lround(centre)) + 1)
                                        .cwiseAbs();
    Eigen::Index top = 0;
    fine.maxCoeff(&top);
    const Peak peak = parabolicPeak(std::vector<double>(fine.begin(), fine.end()), top);
    return (peak.position - centre) * width / samplesPerWidth;
}

Eigen::MatrixXd hermiteFunctions(Eigen::Index count, double width, double centre,
                                 Eigen::Index length) {
    const Eigen::ArrayXd order = Eigen::ArrayXd::LinSpaced(count, 1, static_cast<double>(count));
    const Eigen::ArrayXd rise = (2 / order).sqrt();
    const Eigen::ArrayXd fall = ((order - 1) / order).sqrt();
    const double reach = width * reachOf(count);
    Eigen::MatrixXd functions = Eigen::MatrixXd::Zero(count, length);
    for (Eigen::Index i = std::max(0L, std::lround(centre - reach));
         i < std::min(length, std::lround(centre + reach) + 1); ++i) {
        const double x = (static_cast<double>(i) - centre) / width;
        double below = 0;
        double value = std::exp(-x * x / 2);
        for (Eigen::Index k = 0; k < count; ++k) {
            functions(k, i) = value;
            below = std::exchange(value, (rise[k] * x * value) - (fall[k] * below));
        }
    }
    return functions;
}

Eigen::Index usableFunctions(double width, double reach) {
    // Function k swings within √(2k + 1) widths of its centre, at up to √(2k + 1) radians a width.
    const double root = std::min((std::numbers::pi * width) - 1, (reach / width) - 2);
    const double count = root > 1 ? ((root * root) + 1) / 2 : 1;
    return std::min(static_cast<Eigen::Index>(count), mostFunctions);
}

}  // namespace tactus::sensors
