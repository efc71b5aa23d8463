#include "analysis/contacts/signals.h"

#include <algorithm>
#include <numbers>

#include "analysis/core/statistics.h"

namespace tactus::contacts {
namespace {

/// s. A marker that is hidden for less than this is taken to have moved straight on.
constexpr double longestBridgedGap = 0.1;
/// s. The narrowest keeps a heel strike sharp; wider than the widest would blur a step.
constexpr Range smoothingWidths{0.010, 0.040};
/// m/s. Well below the speed of the slowest step.
constexpr double tolerableSpeedNoise = 0.02;

std::vector<double> withGapsBridged(const Series& t, const Series& values) {
    std::vector<double> bridged(values.begin(), values.end());
    const auto isUnseen = [&](std::size_t row) { return std::isnan(values[row]); };
    for (const Rows& gap : runsWhere({0, t.size()}, isUnseen)) {
        if (gap.begin == 0 || gap.end == t.size()) {
            continue;
        }
        const Range time{t[gap.begin - 1], t[gap.end]};
        for (std::size_t row = gap.begin; row < gap.end && time.length() <= longestBridgedGap;
             ++row) {
            bridged[row] = std::lerp(values[gap.begin - 1], values[gap.end],
                                     (t[row] - time.from) / time.length());
        }
    }
    return bridged;
}

/// Half of a Gaussian. The slope of white noise smoothed over s samples has a variance of
/// 1 / (4 √π s³) of the noise's own.
std::vector<double> halfKernelFor(double noise, double step) {
    const double ratio = noise / (tolerableSpeedNoise * step);
    const double needed = std::cbrt(ratio * ratio * std::numbers::inv_sqrtpi / 4);
    const double width = std::clamp(needed, smoothingWidths.from / step, smoothingWidths.to / step);
    constexpr double longestHalf = 200;  // samples: bounds the work on an absurdly fast clock
    std::vector<double> weights(static_cast<std::size_t>(std::min(3 * width, longestHalf)) + 1);
    for (std::size_t offset = 0; offset < weights.size(); ++offset) {
        weights[offset] = std::exp(-0.5 * std::pow(static_cast<double>(offset) / width, 2));
    }
    return weights;
}

/// The kernel shrinks on both sides near an end, so that a steady motion keeps its speed.
void smoothRun(const std::vector<double>& values, Rows run, const std::vector<double>& weights,
               std::vector<double>& smooth) {
    for (std::size_t row = run.begin; row < run.end; ++row) {
        const std::size_t reach = std::min({weights.size() - 1, row - run.begin, run.last() - row});
        double sum = values[row];
        double total = 1;
        for (std::size_t offset = 1; offset <= reach; ++offset) {
            sum += weights[offset] * (values[row - offset] + values[row + offset]);
            total += 2 * weights[offset];
        }
        smooth[row] = sum / total;
    }
}

/// The first row whose time is not `isEarlier`. Clocks are nearly even, so the search starts from
/// where an even one would have `time`: bisecting an hour's clock misses the cache at each step.
template <class IsEarlier>
std::size_t firstRowNear(const Series& t, double time, const IsEarlier& isEarlier) {
    if (t.empty()) {
        return 0;
    }
    const double share = std::fmin(std::fmax((time - t.front()) / (t.back() - t.front()), 0), 1);
    auto low = static_cast<std::size_t>(share * static_cast<double>(t.size() - 1));
    std::size_t high = low;
    for (std::size_t reach = 1; low > 0 && !isEarlier(t[low]); reach *= 2) {
        low -= std::min(low, reach);
    }
    for (std::size_t reach = 1; high < t.size() && isEarlier(t[high]); reach *= 2) {
        high = std::min(high + reach, t.size());
    }
    return std::partition_point(t.begin() + low, t.begin() + high, isEarlier) - t.begin();
}

}  // namespace

Rows rowsWithin(const Series& t, Range range) {
    constexpr double slack = 1e-5;  // s
    return {firstRowNear(t, range.from, [&](double time) { return time < range.from - slack; }),
            firstRowNear(t, range.to, [&](double time) { return time <= range.to + slack; })};
}

std::vector<Rows> withGapsClosed(const std::vector<Rows>& runs, const Series& t, double seconds) {
    std::vector<Rows> joined;
    for (const Rows& run : runs) {
        if (!joined.empty() && t[run.begin] - t[joined.back().last()] < seconds) {
            joined.back().end = run.end;
        } else {
            joined.push_back(run);
        }
    }
    return joined;
}

std::size_t surveyStride(std::size_t count) {
    constexpr std::size_t surveySize = 50'000;
    return count / surveySize + 1;
}

double noiseOf(const Series& values) {
    std::vector<double> differences;
    for (std::size_t row = 4; row < values.size(); row += surveyStride(values.size())) {
        differences.push_back(std::abs(values[row] - 4 * values[row - 1] + 6 * values[row - 2] -
                                       4 * values[row - 3] + values[row - 4]));
    }
    constexpr double squaredGain = 70;  // 1 + 16 + 36 + 16 + 1
    const double noise = madToSigma * median(std::move(differences)) / std::sqrt(squaredGain);
    return std::isfinite(noise) ? noise : 0;
}

Motion motionOf(const Track& track, double step, const Progress& progress) {
    const Series& t = track.t;
    const auto weights = halfKernelFor(noiseOf(track.axes[1]), step);
    Motion motion{.velocity = {t.size(), Eigen::Vector3f::Constant(missing)}};
    for (Eigen::Index axis = 0; axis < 3; ++axis) {
        const std::vector<double> values = withGapsBridged(t, track.axes[axis]);
        std::vector<double> smooth(t.size(), missing);
        const auto isSeen = [&](std::size_t row) { return !std::isnan(values[row]); };
        for (const Rows& run : runsWhere({0, t.size()}, isSeen)) {
            smoothRun(values, run, weights, smooth);
            for (std::size_t row = run.begin; row < run.end; ++row) {
                const std::size_t before = std::max(row, run.begin + 1) - 1;
                const std::size_t after = std::min(row + 1, run.last());
                motion.velocity[row][axis] =
                    static_cast<float>((smooth[after] - smooth[before]) / (t[after] - t[before]));
            }
        }
        if (axis == 1) {
            motion.height.assign(smooth.begin(), smooth.end());
        }
        progress.check();
    }
    return motion;
}

}  // namespace tactus::contacts
