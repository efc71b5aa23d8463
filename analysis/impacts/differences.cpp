#include "analysis/impacts/differences.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

#include "analysis/core/statistics.h"
#include "analysis/impacts/jitter.h"
#include "analysis/impacts/long_spread.h"
#include "analysis/impacts/rows.h"

namespace tactus::impacts {
namespace {

/// Gaps become straight lines, and gaps at the ends repeat the nearest position.
Series bridged(const Series& t, const Series& values) {
    const auto isSeen = [](double value) { return !std::isnan(value); };
    if (std::ranges::all_of(values, isSeen)) {
        return values;
    }
    std::vector<double> filled(values.begin(), values.end());
    auto last = static_cast<std::size_t>(std::ranges::find_if(values, isSeen) - values.begin());
    std::fill_n(filled.begin(), last, values[last]);
    for (std::size_t row = last + 1; row < values.size(); ++row) {
        if (!isSeen(values[row])) {
            filled[row] = values[last];
            continue;
        }
        for (std::size_t lost = last + 1; lost < row; ++lost) {
            filled[lost] =
                std::lerp(values[last], values[row], (t[lost] - t[last]) / (t[row] - t[last]));
        }
        last = row;
    }
    return filled;
}

/// The central difference of `valueAt`, one-sided at the ends.
template <class ValueAt>
Vector3 slopeAt(const Series& t, std::size_t row, const ValueAt& valueAt) {
    const std::size_t before = row - (row > 0 ? 1 : 0);
    const std::size_t after = row + (row + 1 < t.size() ? 1 : 0);
    return (valueAt(after) - valueAt(before)) * (1 / (t[after] - t[before]));
}

/// Where a rule takes its velocities: the mean of `count` rows that start `before` rows ahead of
/// the event, and of as many that start `after` rows behind it.
struct VelocityRows {
    std::size_t before;
    std::size_t after;
    std::size_t count;
};

class DifferenceScan : public TrackScan {
public:
    /// The signal is the velocity along `signalAxis` or, without one, the acceleration's norm.
    DifferenceScan(const Track& source, VelocityRows rows, std::optional<Eigen::Index> signalAxis)
        : rows_(rows), signalAxis_(signalAxis), whole_(source) {
        for (Series& axis : whole_.axes) {
            axis = bridged(source.t, axis);
        }
        steadyAcceleration_ = medianAcceleration();
    }

    [[nodiscard]] Series computeSignal(const Progress& progress) const {
        return valuesOfRows(whole_.size(), progress,
                            [&](std::size_t row) { return signalAt(row); });
    }

    /// Kept only once a plot asks for it, as it is as long as the track.
    [[nodiscard]] DetectorSignal signal() const override {
        std::call_once(signalKept_, [&] { signal_ = computeSignal(Progress()); });
        return {.t = whole_.t, .values = signal_};
    }

    [[nodiscard]] bool hasRoomAt(std::size_t row) const {
        return row >= rows_.before && row + rows_.after + rows_.count <= whole_.size();
    }

    [[nodiscard]] std::vector<Jump> jumps(double k, const Progress& progress) const override {
        std::vector<Jump> found;
        found.reserve(countAt(k));
        for (const KinkCandidate& candidate : candidates) {
            if (candidate.statistic >= k) {
                progress.check();
                found.push_back(jumpAt(nearestRow(whole_.t, candidate.t)));
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<std::optional<Jump>> jumpsAt(std::span<const KinkRequest> requests,
                                                           const Progress&) const override {
        std::vector<std::optional<Jump>> found;
        for (const KinkRequest& request : requests) {
            const std::size_t row = nearestRow(whole_.t, request.t);
            found.push_back(hasRoomAt(row) ? std::optional(jumpAt(row)) : std::nullopt);
        }
        return found;
    }

private:
    [[nodiscard]] Vector3 velocityAt(std::size_t row) const {
        return slopeAt(whole_.t, row, [&](std::size_t at) { return positionAt(whole_, at); });
    }

    [[nodiscard]] Vector3 accelerationAt(std::size_t row) const {
        return slopeAt(whole_.t, row, [&](std::size_t at) { return velocityAt(at); });
    }

    [[nodiscard]] double signalAt(std::size_t row) const {
        return signalAxis_ ? velocityAt(row)[*signalAxis_] : accelerationAt(row).norm();
    }

    [[nodiscard]] Vector3 medianAcceleration() const {
        constexpr std::size_t enoughRows = 4096;
        std::array<std::vector<double>, 3> parts;
        for (const std::size_t row : spreadRows(whole_, {.end = whole_.size()}, enoughRows)) {
            const Vector3 acceleration = accelerationAt(row);
            for (std::size_t axis = 0; axis < parts.size(); ++axis) {
                parts[axis].push_back(acceleration[static_cast<Eigen::Index>(axis)]);
            }
        }
        return {median(parts[0]), median(parts[1]), median(parts[2])};
    }

    /// The straight line with the mean velocity of the rows from `first`, about the time `t`.
    [[nodiscard]] Arc lineFrom(std::size_t first, double t) const {
        const auto count = static_cast<double>(rows_.count);
        Arc line{.rows = {.first = first - (first > 0 ? 1 : 0),
                          .end = std::min(first + rows_.count + 1, whole_.size())}};
        for (std::size_t row = first; row < first + rows_.count; ++row) {
            line.velocity += velocityAt(row) / count;
        }
        for (std::size_t row = first; row < first + rows_.count; ++row) {
            line.position +=
                (positionAt(whole_, row) + line.velocity * (t - whole_.t[row])) / count;
        }
        return line;
    }

    [[nodiscard]] Jump jumpAt(std::size_t row) const {
        const double t = whole_.t[row];
        const double apart = whole_.t[row + rows_.after] - whole_.t[row - rows_.before];
        Jump jump{.kink = {.t = t,
                           .tSigma = step / std::sqrt(12.0),
                           .position = positionAt(whole_, row),
                           .before = lineFrom(row - rows_.before, t),
                           .after = lineFrom(row + rows_.after, t),
                           .statistic = signalAt(row)},
                  .drift = steadyAcceleration_ * apart};
        // The rule does not correct for steady forces, so their effect counts as an error.
        Eigen::Matrix<double, 6, 1> bias;
        bias << -jump.drift / 2, jump.drift / 2;
        const double variance = std::pow(noise / step, 2) / (2 * static_cast<double>(rows_.count));
        jump.kink.covariance = bias * bias.transpose();
        for (Eigen::Index axis = 0; axis < std::ssize(whole_.axes); ++axis) {
            jump.kink.covariance(axis, axis) += variance;
            jump.kink.covariance(axis + 3, axis + 3) += variance;
        }
        return jump;
    }

    VelocityRows rows_;
    std::optional<Eigen::Index> signalAxis_;
    Track whole_;
    Vector3 steadyAcceleration_;
    mutable std::once_flag signalKept_;
    mutable Series signal_;
};

/// The highest acceleration that lasts longer than a contact's spike, which covers four rows.
double sustainedLevel(const Series& alpha) {
    constexpr std::ptrdiff_t rows = 6;
    double level = 0;
    for (const double* first = alpha.begin(); alpha.end() - first >= rows; ++first) {
        level = std::max(level, *std::min_element(first, first + rows));
    }
    return level;
}

/// The median and robust sigma, unless that sigma is mere rounding, as on noiseless or mostly
/// resting data. Then a peak must clear the smooth motion and a flicker of the last digit.
RobustSpread thresholdScale(const Series& alpha, const Track& track) {
    constexpr double flickerShare = 0.1;     // a flicker of one digit gives 0.5 to 0.7 digit/step²
    constexpr double smoothShare = 0.02;     // the peak of a smooth force tops its sustained level
    constexpr double noiselessShare = 1e-4;  // of a force; no tracker is that steady
    const double rounding = flickerShare * resolutionOf(track) / std::pow(typicalStep(track.t), 2);
    const RobustSpread spread = longRobustSpread(alpha);
    // Without noise, the spread is that of the forces, and a steady one may exceed any multiple.
    const double ofNoise = jitterOf(track) / std::pow(typicalStep(track.t), 2);
    if (spread.sigma > std::max(rounding, noiselessShare * spread.median) &&
        (ofNoise > spread.sigma || ofNoise > noiselessShare * sustainedLevel(alpha))) {
        return spread;
    }
    const double level = std::max(spread.median, sustainedLevel(alpha));
    return {.median = level, .sigma = std::max({spread.sigma, rounding, smoothShare * level})};
}

/// The local maxima that reach `height`. A flat top counts once, at its middle.
std::vector<std::size_t> peaksAbove(const Series& values, double height) {
    std::vector<std::size_t> peaks;
    for (std::size_t row = 1; row + 1 < values.size(); ++row) {
        if (values[row] < height || values[row] <= values[row - 1]) {
            continue;
        }
        std::size_t last = row;
        while (last + 2 < values.size() && values[last + 1] == values[row]) {
            ++last;
        }
        if (values[last + 1] < values[row]) {
            peaks.push_back((row + last) / 2);
        }
        row = last;
    }
    return peaks;
}

/// Highest first, each peak that is left removes the others within `window` rows.
std::vector<std::size_t> suppressed(const std::vector<std::size_t>& peaks, const Series& values,
                                    std::size_t window) {
    std::vector<std::size_t> kept;
    std::vector<char> removed(peaks.size());
    std::vector<std::size_t> chain;  // of peaks in reach of each other; the rest cannot affect it
    for (std::size_t last = 0; last < peaks.size(); ++last) {
        chain.push_back(last);
        if (last + 1 < peaks.size() && peaks[last + 1] - peaks[last] <= window) {
            continue;
        }
        std::ranges::sort(chain, std::greater(), [&](std::size_t i) { return values[peaks[i]]; });
        for (const std::size_t i : chain) {
            if (removed[i] != 0) {
                continue;
            }
            for (std::size_t j = i; j > 0 && peaks[i] - peaks[j - 1] <= window; --j) {
                removed[j - 1] = 1;
            }
            for (std::size_t j = i + 1; j <= last && peaks[j] - peaks[i] <= window; ++j) {
                removed[j] = 1;
            }
        }
        chain.clear();
    }
    for (std::size_t i = 0; i < peaks.size(); ++i) {
        if (removed[i] == 0) {
            kept.push_back(peaks[i]);
        }
    }
    return kept;
}

}  // namespace

std::unique_ptr<TrackScan> scanReversals(const Track& track, std::optional<std::size_t> axis,
                                         bool yDown, const Progress& progress) {
    auto scan =
        std::make_unique<DifferenceScan>(track, VelocityRows{.before = 1, .after = 2, .count = 1},
                                         static_cast<Eigen::Index>(axis.value_or(1)));
    const Series speed = scan->computeSignal(progress);
    for (std::size_t row = 0; row + 1 < speed.size(); ++row) {
        const bool turnsPositive = speed[row] < 0 && speed[row + 1] >= 0;
        const bool turnsNegative = speed[row] > 0 && speed[row + 1] <= 0;
        const bool bounces = yDown ? turnsNegative : turnsPositive;
        if ((axis ? turnsPositive || turnsNegative : bounces) && scan->hasRoomAt(row)) {
            scan->candidates.push_back(
                {.t = track.t[row], .statistic = std::numeric_limits<double>::infinity()});
        }
    }

    return scan;
}

std::unique_ptr<TrackScan> scanImpulseNorm(const Track& track, std::size_t window, std::size_t skip,
                                           const Progress& progress) {
    auto scan = std::make_unique<DifferenceScan>(
        track, VelocityRows{.before = skip + 2, .after = skip, .count = 2}, std::nullopt);
    const Series alpha = scan->computeSignal(progress.part(0, 0.5));
    const RobustSpread scale = thresholdScale(alpha, track);
    progress.report(0.9);
    scan->threshold = {.level = scale.median, .sigma = scale.sigma};
    const auto peaks = peaksAbove(alpha, scan->threshold.heightAt(lowestThreshold));
    for (const std::size_t row : suppressed(peaks, alpha, window)) {
        if (scan->hasRoomAt(row) && scan->hasRoomAt(row + 1)) {
            scan->candidates.push_back(
                {.t = track.t[row], .statistic = scan->threshold.kAt(alpha[row])});
        }
    }
    return scan;
}

}  // namespace tactus::impacts
