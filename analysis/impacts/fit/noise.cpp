#include "analysis/impacts/fit/noise.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "analysis/core/statistics.h"
#include "analysis/impacts/jitter.h"

namespace tactus::impacts::fit {
namespace {

constexpr std::size_t stencil = 4;  // samples in a third difference
// Long enough that a run of small bounces, which spoils every difference, is a small part of it.
constexpr std::size_t stretchSamples = 512;
// Real trackers have long tails, so only differences this many times the variance are left out.
constexpr double trimRatio = 20;
// Noise counts as growing with speed when the faster half has this many times the variance.
constexpr double jitterRatio = 1.6;
constexpr std::size_t fewestForJitter = 40;
// Simulated data has no noise. No tracker is better than this share of the step between samples.
constexpr double finestShareOfStep = 2e-4;
constexpr int mostDecimals = 9;

/// What one third difference says.
struct Difference {
    double variance;  ///< of a coordinate
    double speedSquared;
};

struct NoiseLaw {
    double atRest = missing;
    double perSpeedSquared = 0;
};

/// The third divided difference, scaled so that white noise keeps its variance.
template <int axes>
Difference differenceFrom(const Samples& samples, std::size_t first) {
    using Position = Eigen::Matrix<double, axes, 1>;
    std::array<double, stencil> t{};
    for (std::size_t i = 0; i < stencil; ++i) {
        t[i] = samples.time(first + i);
    }
    const double t01 = t[1] - t[0];
    const double t02 = t[2] - t[0];
    const double t03 = t[3] - t[0];
    const double t12 = t[2] - t[1];
    const double t13 = t[3] - t[1];
    const double t23 = t[3] - t[2];
    const std::array factors{-t12 * t13 * t23, t02 * t03 * t23, -t01 * t03 * t13, t01 * t02 * t12};
    const Position origin = samples.position<axes>(first);
    Position difference = Position::Zero();
    double norm = factors[0] * factors[0];
    for (std::size_t i = 1; i < stencil; ++i) {
        difference += factors[i] * (samples.position<axes>(first + i) - origin);
        norm += factors[i] * factors[i];
    }
    const Position chord = samples.position<axes>(first + stencil - 1) - origin;
    return {difference.squaredNorm() / (norm * axes), chord.squaredNorm() / (t03 * t03)};
}

/// The mean variance of the differences that no kink or glitch has spoilt.
double quietVariance(std::span<Difference> values) {
    std::vector<double> variances(values.size());
    std::ranges::transform(values, variances.begin(), &Difference::variance);
    return quietMean(variances, trimRatio);
}

double squaredMeanSpeed(std::span<const Difference> values) {
    double sum = 0;
    for (const Difference& value : values) {
        sum += std::sqrt(value.speedSquared);
    }
    return std::pow(sum / values.size(), 2);
}

/// The line through the variances of the slower and the faster half.
NoiseLaw noiseLawOf(std::span<Difference> values) {
    if (values.size() < fewestForJitter) {
        return {quietVariance(values)};
    }
    const std::size_t half = values.size() / 2;
    std::ranges::nth_element(values, values.begin() + half, {}, &Difference::speedSquared);
    const double slow = quietVariance(values.first(half));
    const double fast = quietVariance(values.subspan(half));
    const double slowSquared = squaredMeanSpeed(values.first(half));
    const double fastSquared = squaredMeanSpeed(values.subspan(half));
    if (fast <= jitterRatio * slow || fastSquared <= slowSquared) {
        // A slow half that is the rougher one is full of small bounces.
        return {slow > jitterRatio * fast ? fast : (slow + fast) / 2};
    }
    const double slope = std::min((fast - slow) / (fastSquared - slowSquared), fast / fastSquared);
    return {std::max(slow - (slope * slowSquared), slow / 2), slope};
}

/// The variance of rounding, where every coordinate has only a few decimals.
double roundingVariance(const Samples& samples, Rows stretch) {
    double grid = 1;
    int decimals = 0;
    for (std::size_t index = stretch.first; index < stretch.end; ++index) {
        const auto isOnGrid = [&] {
            const Eigen::Array3d cells = samples.position(index).array() / grid;
            return ((cells - cells.rint()).abs() < 1e-4).all();
        };
        while (!isOnGrid()) {
            grid /= 10;
            if (++decimals > mostDecimals) {
                return 0;
            }
        }
    }
    return grid * grid / 12;
}

/// A glitch must not excuse itself by its own speed, so no speed counts as far above those nearby.
double withoutLeaps(const std::vector<double>& speedsSquared, std::size_t i) {
    constexpr double fastestRatio = 3;
    constexpr std::size_t apart = stencil + 2;
    const double nearby = std::max(speedsSquared[i - std::min(i, apart)],
                                   speedsSquared[std::min(i + apart, speedsSquared.size() - 1)]);
    return std::min(speedsSquared[i], fastestRatio * fastestRatio * nearby);
}

/// Sets the variances of one stretch and returns its typical variance, or `missing` if it is still.
double measureStretch(Samples& samples, Rows stretch) {
    std::vector<double> speedsSquared;
    std::vector<Difference> moving;
    speedsSquared.reserve(stretch.size());
    moving.reserve(stretch.size());
    for (std::size_t index = stretch.first; index < stretch.end; ++index) {
        const std::size_t first =
            std::min(std::max(index, stencil / 2) - (stencil / 2), samples.size() - stencil);
        const Difference difference = samples.dimensions() == 2 ? differenceFrom<2>(samples, first)
                                                                : differenceFrom<3>(samples, first);
        speedsSquared.push_back(difference.speedSquared);
        // A tracker that repeats one position says nothing about its noise.
        if (difference.speedSquared > 0 || difference.variance > 0) {
            moving.push_back(difference);
        }
    }
    if (moving.empty()) {
        return missing;
    }
    const double step = samples.stepNear((stretch.first + stretch.end) / 2);
    const double typicalSpeedSquared = squaredMeanSpeed(moving);
    NoiseLaw law = noiseLawOf(moving);
    // A fit to many filtered samples is as uncertain as one to the noise before the filter.
    const auto [correlated, filtered] = samples.history().smoothing;
    law.atRest =
        std::max({law.atRest, correlated * filtered * filtered, roundingVariance(samples, stretch),
                  std::pow(finestShareOfStep * step, 2) * typicalSpeedSquared});
    for (std::size_t index = stretch.first; index < stretch.end; ++index) {
        const double jitter =
            law.perSpeedSquared * withoutLeaps(speedsSquared, index - stretch.first);
        samples.setVariance(index, law.atRest + jitter);
    }
    return law.atRest + (law.perSpeedSquared * typicalSpeedSquared);
}

}  // namespace

double measureNoise(Samples& samples, const Progress& progress) {
    if (samples.size() < stencil) {
        return missing;
    }
    const std::size_t count = std::max<std::size_t>(1, samples.size() / stretchSamples);
    const auto stretch = [&](std::size_t number) {
        return Rows{number * samples.size() / count, (number + 1) * samples.size() / count};
    };
    std::vector<double> variances(count);
    parallelFor(count, progress, [&](std::size_t number) {
        variances[number] = measureStretch(samples, stretch(number));
    });
    const double typical = median(variances);
    for (std::size_t number = 0; number < count; ++number) {
        if (std::isnan(variances[number])) {
            for (std::size_t index = stretch(number).first; index < stretch(number).end; ++index) {
                samples.setVariance(index, typical);
            }
        }
    }
    return std::sqrt(typical);
}

}  // namespace tactus::impacts::fit
