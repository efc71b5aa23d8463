#include "analysis/impacts/fit/wander.h"

#include <Eigen/LU>
#include <algorithm>
#include <array>

#include "analysis/impacts/fit/information.h"

namespace tactus::impacts::fit {
namespace {

constexpr std::array wanders{0.01, 0.04, 0.15, 0.6, 2.5, 10.0};
constexpr std::array forceChanges{0.0, 1e-7, 1e-5, 1e-3, 0.1};
// The pieces that are judged, in samples.
constexpr std::size_t shortestPiece = 7;
constexpr std::size_t longestPiece = 64;
constexpr std::size_t mostPieces = 24;
// In units of deviance. A piece may hold small hops, so no single one can decide.
constexpr double mostFromOnePiece = 8;
constexpr double convincingDeviance = 4;
// A changing force is chosen anew for each piece, and pays for that.
constexpr double forceChangePenalty = 6;

/// −2 ln of the likelihood of a parabola under this model, with the scale of the noise free.
double devianceOf(const Samples& samples, Rows piece, const SmoothModel& model) {
    const double step = samples.stepNear(piece.first);
    const double variance = samples.variance(piece.first);
    Information<3> information;
    for (std::size_t index = piece.first; index < piece.end; ++index) {
        if (index > piece.first) {
            information.predict((samples.time(index) - samples.time(index - 1)) / step, model);
        }
        information.observe(
            (samples.position(index) - samples.position(piece.first)) / std::sqrt(variance),
            variance / samples.variance(index));
    }
    const auto& [precision, scores, scatter, volume] = information;
    const double squares = (scatter - scores * precision.inverse() * scores.transpose()).trace();
    return samples.dimensions() * (std::log(volume * precision.determinant()) +
                                   ((piece.size() - 3) * std::log1p(std::max(squares, 0.0))));
}

std::vector<Rows> piecesOf(const std::vector<Rows>& stretches) {
    std::vector<Rows> pieces;
    for (const Rows stretch : stretches) {
        const std::size_t count = (stretch.size() + longestPiece - 1) / longestPiece;
        for (std::size_t i = 0; i < count && stretch.size() >= shortestPiece; ++i) {
            pieces.push_back({stretch.first + (i * stretch.size() / count),
                              stretch.first + ((i + 1) * stretch.size() / count)});
        }
    }
    return pieces;
}

}  // namespace

double measureWander(const Samples& samples, const std::vector<Rows>& stretches) {
    const std::vector<Rows> pieces = piecesOf(stretches);
    const std::size_t count = std::min(pieces.size(), mostPieces);
    std::array<double, wanders.size()> gains{};
    for (std::size_t i = 0; i < count; ++i) {
        const Rows piece = pieces[i * pieces.size() / count];
        double without = HUGE_VAL;
        for (const double change : forceChanges) {
            without = std::min(without, devianceOf(samples, piece, {.jerk = change}) +
                                            (change > 0 ? forceChangePenalty : 0));
        }
        for (std::size_t k = 0; k < wanders.size(); ++k) {
            const double gain = without - devianceOf(samples, piece, {.wander = wanders[k]});
            gains[k] += std::clamp(gain, -mostFromOnePiece, mostFromOnePiece);
        }
    }
    const auto best = std::ranges::max_element(gains);
    return *best > convincingDeviance ? wanders[best - gains.begin()] : 0;
}

}  // namespace tactus::impacts::fit
