#include "analysis/impacts/fit/partition.h"

#include <algorithm>
#include <array>
#include <limits>

namespace tactus::impacts::fit {
namespace {

// Prices, in units of the noise variance. Noise alone pays neither more than once in 1,000 samples.
constexpr double parabolaPriceBase = 12;
constexpr double parabolaPricePerAxis = 6;
constexpr double glitchPriceBase = 12;
constexpr double glitchPricePerAxis = 2;
constexpr std::size_t openParabolas = 6;
// Blocks are partitioned independently. They overlap, so that their edges leave no trace.
constexpr std::size_t blockSamples = 16384;
constexpr std::size_t blockOverlap = 256;
constexpr std::size_t seedSamples = 3;

/// A parabola fitted by recursive least squares, which passes over the samples far from it.
class GrowingParabola {
public:
    GrowingParabola() = default;

    /// The parabola through three samples.
    GrowingParabola(const Samples& samples, std::size_t first)
        : first_(first), start_(samples.time(first)) {
        const double a = samples.time(first + 1) - start_;
        const double b = samples.time(first + 2) - start_;
        const double scale = 1 / (a * b * (b - a));
        const std::array<Vector3, seedSamples> lagrange{
            Vector3(1, (a + b) * (a - b) * scale, (b - a) * scale),
            Vector3(0, b * b * scale, -b * scale), Vector3(0, -a * a * scale, a * scale)};
        for (std::size_t i = 0; i < seedSamples; ++i) {
            terms_ += samples.position(first + i) * lagrange[i].transpose();
            covariance_ += lagrange[i] / samples.weight(first + i) * lagrange[i].transpose();
        }
    }

    [[nodiscard]] std::size_t first() const { return first_; }

    /// Takes a sample in and returns the rise in the squared residuals, unless that reaches the
    /// price of a glitch: then the price is paid and the sample is left out.
    double take(double t, const Vector3& position, double variance, double glitchPrice) {
        const double s = t - start_;
        const Vector3 gain = covariance_.col(0) + s * (covariance_.col(1) + s * covariance_.col(2));
        const Vector3 surprise =
            position - (terms_.col(0) + s * (terms_.col(1) + s * terms_.col(2)));
        const double precision = 1 / (variance + gain[0] + (s * (gain[1] + (s * gain[2]))));
        const double cost = surprise.squaredNorm() * precision;
        if (cost >= glitchPrice) {
            return glitchPrice;
        }
        for (int term = 0; term < 3; ++term) {
            terms_.col(term) += gain[term] * precision * surprise;
            covariance_.col(term) -= gain[term] * precision * gain;
        }
        return cost;
    }

private:
    std::size_t first_ = 0;
    double start_ = 0;
    Eigen::Matrix3d terms_ = Eigen::Matrix3d::Zero();  ///< a column for each power of time
    Eigen::Matrix3d covariance_ = Eigen::Matrix3d::Zero();
};

struct Prices {
    double parabola;
    double glitch;
};

/// For each sample of the block, where the last piece starts in the cheapest account of the samples
/// up to it. A glitch between parabolas is a piece of its own.
std::vector<std::size_t> cheapestStarts(const Samples& samples, Rows block, Prices prices) {
    std::vector<std::size_t> starts(block.size());
    std::vector<double> cheapest(block.size() + 1, 0);  // by the number of samples explained
    std::array<GrowingParabola, openParabolas> open;
    std::array<double, openParabolas> costs{};
    std::size_t openCount = 0;
    for (std::size_t i = 0; i < block.size(); ++i) {
        const std::size_t index = block.first + i;
        const double t = samples.time(index);
        const Vector3 position = samples.position(index);
        const double variance = 1 / samples.weight(index);
        for (std::size_t slot = 0; slot < openCount; ++slot) {
            costs[slot] += open[slot].take(t, position, variance, prices.glitch);
        }
        if (i + 1 >= seedSamples) {
            const std::size_t slot = openCount < openParabolas
                                         ? openCount++
                                         : std::ranges::max_element(costs) - costs.begin();
            open[slot] = GrowingParabola(samples, index + 1 - seedSamples);
            costs[slot] = cheapest[i + 1 - seedSamples] + prices.parabola;
        }
        double least = cheapest[i] + prices.glitch;
        std::size_t start = index;
        for (std::size_t slot = 0; slot < openCount; ++slot) {
            // The margin keeps rounding from deciding between equal costs.
            if (costs[slot] < least - 1e-6) {
                least = costs[slot];
                start = open[slot].first();
            }
        }
        cheapest[i + 1] = least;
        starts[i] = start;
    }
    return starts;
}

std::vector<Rows> cheapestPieces(const Samples& samples, Rows block, Prices prices) {
    const std::vector<std::size_t> starts = cheapestStarts(samples, block, prices);
    std::vector<Rows> pieces;
    for (std::size_t end = block.end; end > block.first; end = pieces.back().first) {
        pieces.push_back({starts[end - 1 - block.first], end});
    }
    std::ranges::reverse(pieces);
    return pieces;
}

void addGlitchesOf(const Samples& samples, Rows piece, double price,
                   std::vector<std::size_t>& glitches) {
    if (piece.size() == 1) {
        glitches.push_back(piece.first);
        return;
    }
    GrowingParabola parabola(samples, piece.first);
    for (std::size_t index = piece.first + seedSamples; index < piece.end; ++index) {
        if (parabola.take(samples.time(index), samples.position(index), 1 / samples.weight(index),
                          price) >= price) {
            glitches.push_back(index);
        }
    }
}

Partition partitionBlock(const Samples& samples, Rows core) {
    const Prices prices{parabolaPriceBase + (parabolaPricePerAxis * samples.dimensions()),
                        glitchPriceBase + (glitchPricePerAxis * samples.dimensions())};
    const Rows block{core.first - std::min(core.first, blockOverlap),
                     std::min(core.end + blockOverlap, samples.size())};
    Partition result;
    std::size_t previousEnd = 0;
    for (const Rows piece : cheapestPieces(samples, block, prices)) {
        addGlitchesOf(samples, piece, prices.glitch, result.glitches);
        if (piece.size() == 1) {
            continue;
        }
        // Two blocks may place one boundary a little differently: better twice than never.
        if (previousEnd > 0 && piece.first + seedSamples >= core.first &&
            piece.first < core.end + seedSamples) {
            result.boundaries.push_back(
                (samples.time(previousEnd - 1) + samples.time(piece.first)) / 2);
        }
        previousEnd = piece.end;
    }
    std::erase_if(result.glitches,
                  [&](std::size_t index) { return index < core.first || index >= core.end; });
    return result;
}

}  // namespace

Partition partitionIntoParabolas(const Samples& samples, const Progress& progress) {
    std::vector<Partition> blocks((samples.size() + blockSamples - 1) / blockSamples);
    parallelFor(blocks.size(), progress, [&](std::size_t number) {
        const std::size_t first = number * blockSamples;
        blocks[number] =
            partitionBlock(samples, {first, std::min(first + blockSamples, samples.size())});
    });
    Partition all;
    for (const Partition& block : blocks) {
        all.boundaries.insert(all.boundaries.end(), block.boundaries.begin(),
                              block.boundaries.end());
        all.glitches.insert(all.glitches.end(), block.glitches.begin(), block.glitches.end());
    }
    std::ranges::sort(all.boundaries);
    return all;
}

}  // namespace tactus::impacts::fit
