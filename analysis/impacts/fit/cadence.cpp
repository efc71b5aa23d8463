#include "analysis/impacts/fit/cadence.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "analysis/core/statistics.h"
#include "analysis/core/vector.h"

namespace tactus::impacts::fit {
namespace {

// Conversions among 24, 25, 30, 50 and 60 frames a second repeat within this many frames.
constexpr std::size_t longestPeriod = 6;
constexpr std::size_t probedRows = 4096;
// The phase drifts, as between 25 and 29.97 Hz, so a step is compared with those near it only.
constexpr std::size_t periodsCompared = 24;
// The motion counts as steady while its velocity changes by less than this share in a period.
constexpr double steadyShare = 0.7;
// A repeated frame gives -1 and a dropped one +1. Anything far beyond is a glitch.
constexpr double largestExcess = 1.5;
// A cadence must predict this share of the unevenness, beyond chance, and be worth correcting.
constexpr double leastExplained = 0.15;
constexpr double leastChiSquared = 12;
constexpr double leastUnevenness = 0.2;  // of a step
constexpr double repeatedBelow = 0.35;   // of a step
constexpr std::size_t rowsBetweenChecks = 65536;

/// How much longer than usual the step from one row to the next seems to be, as a share.
struct Stretch {
    float excess = 0;
    float weight = 0;
};

std::vector<Stretch> stretchesOf(const Track& track, std::size_t rows, std::size_t period,
                                 const Progress& progress) {
    const auto velocity = [&](std::size_t from, std::size_t to) -> Vector3 {
        return (positionAt(track, to) - positionAt(track, from)) / (track.t[to] - track.t[from]);
    };
    const std::size_t half = period / 2;
    std::vector<Stretch> stretches(rows);
    std::vector<double> speedsSquared(rows, missing);
    for (std::size_t row = half; row + half + 1 < rows; ++row) {
        if (row % rowsBetweenChecks == 0) {
            progress.check();
        }
        // The mean over a whole period is free of the cadence.
        const std::size_t first = row - half;
        const std::size_t last = row + half + 1;
        const Vector3 mean = (velocity(first, first + period) + velocity(last - period, last)) / 2;
        const Vector3 change = velocity(row, last) - velocity(first, row + 1);
        const double excess = (velocity(row, row + 1).dot(mean) / mean.squaredNorm()) - 1;
        if (change.norm() < steadyShare * mean.norm() && std::abs(excess) < largestExcess) {
            stretches[row].excess = static_cast<float>(excess);
            speedsSquared[row] = mean.squaredNorm();
        }
    }
    // Slow steps are mostly noise.
    const double typical = median(speedsSquared);
    for (std::size_t row = 0; row < rows; ++row) {
        if (!std::isnan(speedsSquared[row])) {
            stretches[row].weight = static_cast<float>(1 / (1 + (typical / speedsSquared[row])));
        }
    }
    return stretches;
}

/// The excess of a step, as the steps a whole number of periods away predict it.
double predictedExcess(const std::vector<Stretch>& stretches, std::size_t row, std::size_t period) {
    const std::size_t reach = periodsCompared * period;
    double sum = 0;
    double weight = 0.5;  // of the belief that there is none
    for (std::size_t other = row >= reach ? row - reach : row % period;
         other <= row + reach && other < stretches.size(); other += period) {
        if (other != row) {
            sum += stretches[other].weight * stretches[other].excess;
            weight += stretches[other].weight;
        }
    }
    return sum / weight;
}

/// The part of each predicted excess that repeats. What a whole period shares is not cadence.
std::vector<double> cadenceOf(const std::vector<Stretch>& stretches, std::size_t period,
                              const Progress& progress) {
    std::vector<double> excesses(stretches.size());
    for (std::size_t row = 0; row < excesses.size(); ++row) {
        if (row % rowsBetweenChecks == 0) {
            progress.check();
        }
        excesses[row] = predictedExcess(stretches, row, period);
    }
    for (std::size_t first = 0; first + period <= excesses.size(); first += period) {
        Eigen::Map<Eigen::ArrayXd> onePeriod(&excesses[first], static_cast<Eigen::Index>(period));
        onePeriod -= onePeriod.mean();
    }
    return excesses;
}

/// The share of the unevenness that this period predicts; 0 unless it is convincing.
double shareExplained(const std::vector<Stretch>& stretches, const std::vector<double>& cadence) {
    double total = 0;
    double left = 0;
    double weights = 0;
    double count = 0;
    for (std::size_t row = 0; row < stretches.size(); ++row) {
        if (const auto [excess, weight] = stretches[row]; weight > 0) {
            total += weight * excess * excess;
            left += weight * std::pow(excess - cadence[row], 2);
            weights += weight;
            ++count;
        }
    }
    const double share = 1 - (left / total);
    const bool convincing = share > leastExplained && share * count > leastChiSquared &&
                            total - left > leastUnevenness * leastUnevenness * weights;
    return convincing ? share : 0;
}

Track retimed(const Track& track, std::size_t period, const Progress& progress) {
    const std::vector<double> excesses =
        cadenceOf(stretchesOf(track, track.size(), period, progress), period, progress);
    const double step = typicalStep(track.t);
    std::vector<double> t(track.t.begin(), track.t.end());
    std::vector<std::size_t> repeated;
    for (std::size_t row = 0; row < t.size(); ++row) {
        // The running sum of the excesses, less its mean over a period.
        const std::size_t phase = row < period ? row + period : row;
        for (std::size_t back = 0; back < period; ++back) {
            t[row] += step * excesses[phase - 1 - back] * ((period - 1) / 2.0 - back) / period;
        }
        if (row > 0 && t[row] - t[row - 1] < repeatedBelow * step) {
            t[row] = std::max(t[row], std::nextafter(t[row - 1], HUGE_VAL));
            if (track.isSeen(row - 1)) {
                repeated.push_back(row);
            }
        }
    }
    Track result{track.name, std::move(t)};
    for (const Series& axis : track.axes) {
        std::vector<double> values(axis.begin(), axis.end());
        for (const std::size_t row : repeated) {
            values[row] = missing;
        }
        result.axes.emplace_back(std::move(values));
    }
    return result;
}

}  // namespace

Track withoutCadence(const Track& track, const Progress& progress) {
    const std::size_t rows = std::min(track.size(), probedRows);
    std::size_t best = 0;
    double most = 0;
    for (std::size_t period = 2; period <= longestPeriod && 2 * period <= rows; ++period) {
        const std::vector<Stretch> stretches = stretchesOf(track, rows, period, progress);
        const double share = shareExplained(stretches, cadenceOf(stretches, period, progress));
        if (share > most) {
            most = share;
            best = period;
        }
    }
    return best > 0 ? retimed(track, best, progress) : track;
}

}  // namespace tactus::impacts::fit
