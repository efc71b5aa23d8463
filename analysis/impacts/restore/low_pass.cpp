#include "analysis/impacts/restore/low_pass.h"

#include <algorithm>
#include <cmath>

#include "analysis/impacts/jitter.h"
#include "analysis/impacts/shapes.h"

namespace tactus::impacts {
namespace {

constexpr std::size_t lagProbes = 1024;
constexpr std::size_t widestLag = 16;
// Ratios of variances: over that at a lag of one, and from one lag to twice that.
constexpr double filteredRatio = 6;
constexpr double levelRatio = 2.5;
// An oscillation or a run of hops levels off too, but at its own size.
constexpr double largestNoiseShare = 0.005;

/// The variance of a coordinate by the third differences at this lag, as in Hadamard's variance.
double varianceAtLag(const Track& track, std::size_t lag) {
    constexpr std::size_t fewestDifferences = 32;
    constexpr double whiteGain = 20;  // 1 + 9 + 9 + 1
    if (track.size() <= 3 * lag) {
        return missing;
    }
    std::vector<double> variances;
    for (const std::size_t row : spreadRows(track, {.end = track.size() - (3 * lag)}, lagProbes)) {
        const auto at = [&](std::size_t lags) { return positionAt(track, row + (lags * lag)); };
        if (const double square = (at(3) - 3 * at(2) + 3 * at(1) - at(0)).squaredNorm();
            square > 0) {
            variances.push_back(square / (whiteGain * track.dimensions()));
        }
    }
    constexpr double trimRatio = 5;  // a filter spreads each kink over many samples
    return variances.size() < fewestDifferences ? missing : quietMean(variances, trimRatio);
}

double sizeOf(const Track& track) {
    return cloudOf(pointsOf(track, spreadRows(track, {.end = track.size()}, lagProbes))).size();
}

}  // namespace

Smoothing smoothingOf(const Track& track) {
    const double finest = varianceAtLag(track, 1);
    double variance = varianceAtLag(track, 2);
    const double firstRise = variance / finest;
    double rise = firstRise;
    for (std::size_t lag = 2; lag <= widestLag; lag *= 2) {
        const double next = varianceAtLag(track, 2 * lag);
        // Kinks and curves can take over before the rise has ended.
        const bool hasSlowed = levelRatio * rise < firstRise && !(next < rise * variance);
        if (next < levelRatio * variance || hasSlowed) {
            const bool isFiltered = variance > filteredRatio * finest &&
                                    std::sqrt(variance) < largestNoiseShare * sizeOf(track);
            return isFiltered ? Smoothing{lag, std::sqrt(variance)} : Smoothing();
        }
        rise = next / variance;
        variance = next;
    }
    return {};
}

}  // namespace tactus::impacts
