#include "analysis/impacts/fit/partition.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <optional>

namespace tactus::impacts::fit {
namespace {

// Penalties, in units of χ². Noise alone pays for a parabola or a glitch about once in 1,000
// samples. That is cheap for a parabola, but a boundary is only a proposal.
constexpr double parabolaPenaltyBase = 7;
constexpr double parabolaPenaltyPerAxis = 6;
constexpr double glitchPenaltyBase = 12;
constexpr double glitchPenaltyPerAxis = 2;
constexpr int slots = 4;  // for open parabolas
// Blocks are partitioned independently. They overlap, so that their edges leave no trace.
constexpr std::size_t blockSamples = 16384;
constexpr std::size_t blockOverlap = 256;
constexpr std::size_t seedSamples = 3;
// Keeps rounding from deciding between equal costs.
constexpr double tieMargin = 1e-6;

using Mask = std::bitset<slots>;

struct Penalties {
    double parabola;
    double glitch;
};

/// A few parabolas that grow side by side, by recursive least squares. Each passes over the
/// samples that are far from it. An array holds one quantity for all slots, so they share SIMD
/// lanes.
template <int axes>
class OpenParabolas {
public:
    using Position = Eigen::Matrix<double, axes, 1>;
    using Lanes = Eigen::Array<double, slots, 1>;

    explicit OpenParabolas(const Samples& samples) : samples_(samples) {
        terms_.fill({Lanes::Zero(), Lanes::Zero(), Lanes::Zero()});
        covariance_.fill(Lanes::Zero());
    }

    [[nodiscard]] double cost(int slot) const { return costs_[slot]; }
    [[nodiscard]] std::size_t first(int slot) const { return firsts_[slot]; }
    /// Any three samples lie on a parabola, so it takes a fourth to confirm one.
    [[nodiscard]] bool isConfirmed(int slot) const { return confirmed_[slot]; }

    /// Each parabola pays for a sample with the rise in its squared residuals, or else leaves it
    /// out at the penalty of a glitch. Returns the slots that took it.
    Mask offer(std::size_t index, double glitchPenalty) {
        auto& [p00, p01, p02, p11, p12, p22] = covariance_;
        const Lanes s = samples_.time(index) - starts_;
        const Lanes g0 = p00 + s * (p01 + s * p02);
        const Lanes g1 = p01 + s * (p11 + s * p12);
        const Lanes g2 = p02 + s * (p12 + s * p22);
        Lanes precision = (samples_.variance(index) + g0 + s * (g1 + s * g2)).inverse();
        const Position position = samples_.position<axes>(index);
        std::array<Lanes, axes> surprises;
        Lanes rise = Lanes::Zero();
        for (int axis = 0; axis < axes; ++axis) {
            const auto& [c0, c1, c2] = terms_[axis];
            surprises[axis] = position[axis] - (c0 + s * (c1 + s * c2));
            rise += surprises[axis].square() * precision;
        }
        costs_ += rise.min(glitchPenalty);
        Mask taken;
        for (int slot = 0; slot < slots; ++slot) {
            taken |= Mask(rise[slot] < glitchPenalty ? 1U << slot : 0);
        }
        precision *= weightsOf(taken);
        const Lanes k0 = g0 * precision;
        const Lanes k1 = g1 * precision;
        const Lanes k2 = g2 * precision;
        for (int axis = 0; axis < axes; ++axis) {
            terms_[axis][0] += k0 * surprises[axis];
            terms_[axis][1] += k1 * surprises[axis];
            terms_[axis][2] += k2 * surprises[axis];
        }
        p00 -= k0 * g0;
        p01 -= k0 * g1;
        p02 -= k0 * g2;
        p11 -= k1 * g1;
        p12 -= k1 * g2;
        p22 -= k2 * g2;
        confirmed_ |= taken;
        return taken;
    }

    /// Replaces the costliest parabola by the one through three samples, in Lagrange's form.
    void open(std::size_t first, double cost) {
        int slot = 0;
        double highest = costs_[0];
        for (int other = 1; other < slots; ++other) {  // Without a branch, which would be a guess.
            slot += static_cast<int>(costs_[other] > highest) * (other - slot);
            highest = std::max(highest, costs_[other]);
        }
        const double start = samples_.time(first);
        const double a = samples_.time(first + 1) - start;
        const double b = samples_.time(first + 2) - start;
        const double scale = 1 / (a * b * (b - a));
        const Vector3 linear = scale * Vector3((a * a) - (b * b), b * b, -a * a);
        const Vector3 square = scale * Vector3(b - a, -b, a);
        const Vector3 variances(samples_.variance(first), samples_.variance(first + 1),
                                samples_.variance(first + 2));
        const Position origin = samples_.position<axes>(first);
        const Position second = samples_.position<axes>(first + 1) - origin;
        const Position third = samples_.position<axes>(first + 2) - origin;
        for (int axis = 0; axis < axes; ++axis) {
            terms_[axis][0][slot] = origin[axis];
            terms_[axis][1][slot] = (linear[1] * second[axis]) + (linear[2] * third[axis]);
            terms_[axis][2][slot] = (square[1] * second[axis]) + (square[2] * third[axis]);
        }
        auto& [p00, p01, p02, p11, p12, p22] = covariance_;
        p00[slot] = variances[0];
        p01[slot] = variances[0] * linear[0];
        p02[slot] = variances[0] * square[0];
        p11[slot] = variances.cwiseProduct(linear).dot(linear);
        p12[slot] = variances.cwiseProduct(linear).dot(square);
        p22[slot] = variances.cwiseProduct(square).dot(square);
        starts_[slot] = start;
        costs_[slot] = cost;
        firsts_[slot] = first;
        confirmed_.reset(slot);
    }

private:
    /// 1 in each slot of the mask. A table, since a value made lane by lane stalls the next load.
    static Eigen::Map<const Lanes> weightsOf(Mask mask) {
        static constexpr auto table = [] {
            std::array<std::array<double, slots>, 1U << slots> weights{};
            for (std::size_t bits = 0; bits < weights.size(); ++bits) {
                for (int slot = 0; slot < slots; ++slot) {
                    weights[bits][slot] = static_cast<double>((bits >> slot) & 1U);
                }
            }
            return weights;
        }();
        return Eigen::Map<const Lanes>(table[mask.to_ulong()].data());
    }

    const Samples& samples_;
    Lanes costs_ = Lanes::Constant(HUGE_VAL);  ///< of all samples so far, if this is the last piece
    Lanes starts_ = Lanes::Zero();
    std::array<std::array<Lanes, 3>, axes> terms_;  ///< by axis, then by power of time
    std::array<Lanes, 6> covariance_;               ///< of one axis's terms: the upper triangle
    std::array<std::size_t, slots> firsts_{};
    Mask confirmed_;
};

/// How the cheapest account of the samples up to one of them ends.
struct Ending {
    std::size_t first = 0;  ///< of the last piece
    int slot = -1;          ///< of that piece's parabola; -1 for a glitch between parabolas
    Mask taken;             ///< the slots that took this sample
};

template <int axes>
std::vector<Ending> cheapestEndings(const Samples& samples, Rows block, Penalties penalties) {
    std::vector<Ending> endings(block.size());
    std::vector<double> cheapest(block.size() + 1, 0);  // by the number of samples explained
    OpenParabolas<axes> parabolas(samples);
    for (std::size_t i = 0; i < block.size(); ++i) {
        const std::size_t index = block.first + i;
        Ending& ending = endings[i];
        ending.first = index;
        ending.taken = parabolas.offer(index, penalties.glitch);
        double least = cheapest[i] + penalties.glitch;
        for (int slot = 0; slot < slots; ++slot) {
            if (parabolas.isConfirmed(slot) && parabolas.cost(slot) < least - tieMargin) {
                least = parabolas.cost(slot);
                ending.first = parabolas.first(slot);
                ending.slot = slot;
            }
        }
        cheapest[i + 1] = least;
        if (i + 1 >= seedSamples) {
            parabolas.open(index + 1 - seedSamples,
                           cheapest[i + 1 - seedSamples] + penalties.parabola);
        }
    }
    return endings;
}

Partition partitionBlock(const Samples& samples, Rows core) {
    const Penalties penalties{parabolaPenaltyBase + (parabolaPenaltyPerAxis * samples.dimensions()),
                              glitchPenaltyBase + (glitchPenaltyPerAxis * samples.dimensions())};
    const Rows block{core.first - std::min(core.first, blockOverlap),
                     std::min(core.end + blockOverlap, samples.size())};
    const std::vector<Ending> endings = samples.dimensions() == 2
                                            ? cheapestEndings<2>(samples, block, penalties)
                                            : cheapestEndings<3>(samples, block, penalties);
    Partition result;
    std::optional<std::size_t> next;  // where the following parabola starts
    for (std::size_t end = block.end; end > block.first;) {
        const Ending& piece = endings[end - 1 - block.first];
        const bool isParabola = piece.slot >= 0;
        const std::size_t offered = piece.first + (isParabola ? seedSamples : 0);
        for (std::size_t index = std::max(offered, core.first); index < std::min(end, core.end);
             ++index) {
            if (!isParabola || !endings[index - block.first].taken[piece.slot]) {
                result.glitches.push_back(index);
            }
        }
        // Two blocks may place one boundary a little differently: better twice than never.
        if (isParabola && next && *next + seedSamples >= core.first &&
            *next < core.end + seedSamples) {
            result.boundaries.push_back((samples.time(end - 1) + samples.time(*next)) / 2);
        }
        next = isParabola ? piece.first : next;
        end = piece.first;
    }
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
    std::ranges::sort(all.glitches);
    return all;
}

}  // namespace tactus::impacts::fit
