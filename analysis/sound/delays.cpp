#include "analysis/sound/delays.h"

#include <algorithm>

#include "analysis/core/statistics.h"

namespace tactus::sound {
namespace {

constexpr int medianSweeps = 3;
constexpr int meanSweeps = 50;
/// A pair is rejected beyond this many standard deviations, its own or those of all pairs.
constexpr double rejectionSigmas = 5;
/// Noiseless sound would otherwise get infinite weight.
constexpr double leastPairSigma = 20e-9;

}  // namespace

Delays::Delays(std::vector<double> roughArrivals)
    : arrivals_(std::move(roughArrivals)), sigmas_(size(), missing), pairs_(size() * size()) {
    for (const std::size_t i : members()) {
        pairs_[(i * size()) + i] = {.dt = 0, .sigma = 0, .coherence = 1};
    }
}

void Delays::setPair(std::size_t i, std::size_t j, PairDelay delay) {
    delay.sigma = std::max(delay.sigma, leastPairSigma);
    pairs_[(i * size()) + j] = delay;
    delay.dt = -delay.dt;
    pairs_[(j * size()) + i] = delay;
}

std::vector<std::size_t> Delays::members() const {
    std::vector<std::size_t> result;
    for (std::size_t i = 0; i < size(); ++i) {
        if (has(i)) {
            result.push_back(i);
        }
    }
    return result;
}

double Delays::residual(std::size_t i, std::size_t j) const {
    return i == j ? missing : pair(i, j).dt - (arrivals_[j] - arrivals_[i]);
}

void Delays::settleByMedians() {
    for (int sweep = 0; sweep < medianSweeps; ++sweep) {
        for (const std::size_t j : members()) {
            std::vector<double> residuals(size());
            for (std::size_t i = 0; i < size(); ++i) {
                residuals[i] = residual(i, j);
            }
            const double shift = median(residuals);
            arrivals_[j] += std::isnan(shift) ? 0 : shift;
        }
    }
}

void Delays::rejectOutliers() {
    // A single triangle cannot tell which of its sides is wrong.
    if (members().size() <= 3) {
        return;
    }
    std::vector<double> residuals(pairs_.size());
    for (std::size_t cell = 0; cell < pairs_.size(); ++cell) {
        residuals[cell] = std::abs(residual(cell / size(), cell % size()));
    }
    const double spread = madToSigma * median(residuals);
    for (std::size_t cell = 0; cell < pairs_.size(); ++cell) {
        pairs_[cell].rejected =
            residuals[cell] > rejectionSigmas * std::max(spread, pairs_[cell].sigma);
    }
}

// Gauss-Seidel sweeps solve the normal equations quickly, because every recording meets every
// other.
void Delays::settleByMeans() {
    for (int sweep = 0; sweep < meanSweeps; ++sweep) {
        for (std::size_t j = 0; j < size(); ++j) {
            double sum = 0;
            double total = 0;
            double count = 0;
            for (std::size_t i = 0; i < size(); ++i) {
                if (!std::isnan(residual(i, j)) && !pair(i, j).rejected) {
                    const double weight = 1 / (pair(i, j).sigma * pair(i, j).sigma);
                    sum += weight * residual(i, j);
                    total += weight;
                    ++count;
                }
            }
            if (total > 0) {
                arrivals_[j] += sum / total;
                // A recording's own noise is in all of its pairs, so it does not average out.
                sigmas_[j] = std::sqrt(count / total);
            }
        }
    }
}

void Delays::fitArrivals(std::size_t fixed) {
    const double kept = arrivals_[fixed];
    settleByMedians();
    rejectOutliers();
    settleByMeans();
    const double shift = kept - arrivals_[fixed];
    for (double& arrival : arrivals_) {
        arrival += shift;
    }
}

double Delays::rmsResidual() const {
    double squares = 0;
    double count = 0;
    for (std::size_t cell = 0; cell < pairs_.size(); ++cell) {
        const double value = residual(cell / size(), cell % size());
        if (!std::isnan(value) && !pairs_[cell].rejected) {
            squares += value * value;
            ++count;
        }
    }
    return members().size() > 2 ? std::sqrt(squares / count) : missing;
}

std::vector<Triangle> trianglesOf(const Delays& delays) {
    std::vector<Triangle> triangles;
    for (std::size_t a = 0; a < delays.size(); ++a) {
        for (std::size_t b = a + 1; b < delays.size(); ++b) {
            for (std::size_t c = b + 1; c < delays.size(); ++c) {
                const double residual =
                    delays.pair(a, b).dt + delays.pair(b, c).dt - delays.pair(a, c).dt;
                if (!std::isnan(residual)) {
                    triangles.push_back({{a, b, c}, residual});
                }
            }
        }
    }
    return triangles;
}

double phaseDegrees(double seconds, double hertz) {
    const double cycles = seconds * hertz;
    return std::fmod(360 * (cycles - std::floor(cycles)), 360);
}

}  // namespace tactus::sound
