#include "analysis/impacts/restore/cadence.h"

#include <Eigen/LU>
#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/impacts/jitter.h"
#include "analysis/impacts/rows.h"

namespace tactus::impacts {
namespace {

// Conversions among 24, 25, 30, 50 and 60 frames a second make at least this share of frames odd,
constexpr double convertedShare = 0.08;
// in a pattern of one of these lengths.
constexpr std::array<std::size_t, 6> cadencePeriods{2, 3, 4, 5, 6, 12};

/// The length of the pattern in which odd frames come, or 0.
std::size_t periodOf(const std::vector<Frame>& frames) {
    // Of the odd frames, the share that must recur a period later, where that can be told.
    double most = 0.7;
    std::size_t best = 0;
    for (const std::size_t period : cadencePeriods) {
        double recurring = 0;
        double count = 1;  // so that one coincidence is not enough
        for (std::size_t phase = 0; phase < period; ++phase) {
            Frame last = Frame::Unknown;
            for (std::size_t row = phase; row < frames.size(); row += period) {
                if (frames[row] != Frame::Unknown) {
                    recurring += last == Frame::Odd && frames[row] == Frame::Odd ? 1 : 0;
                    count += last == Frame::Odd ? 1 : 0;
                    last = frames[row];
                }
            }
        }
        if (recurring > most * count) {
            most = recurring / count;
            best = period;
        }
    }
    return best;
}

/// The frames a whole number of periods away decide. The phase drifts, as between 25 and 29.97 Hz,
/// so only the nearest have a vote.
std::vector<Frame> completed(const std::vector<Frame>& frames, std::size_t period) {
    constexpr std::size_t voters = 4;  // on each side
    std::vector<Frame> result = frames;
    for (std::size_t row = 0; row < frames.size(); ++row) {
        int lead = 0;
        for (std::size_t other = row >= voters * period ? row - (voters * period) : row % period;
             other <= row + (voters * period) && other < frames.size(); other += period) {
            lead += static_cast<int>(frames[other] == Frame::Odd) -
                    static_cast<int>(frames[other] == Frame::Plain);
        }
        if (lead == 0 && row >= period && frames[row] == Frame::Unknown) {
            result[row] = result[row - period];
        } else if (frames[row] == Frame::Unknown || std::abs(lead) > static_cast<int>(voters)) {
            result[row] = lead > 0 ? Frame::Odd : Frame::Plain;
        }
    }
    return result;
}

/// A frame that differs from the one before, and its place in the film that was shot.
struct Shot {
    std::size_t row;
    double number;
};

std::vector<Shot> shotsOf(const Series& t, const std::vector<Frame>& frames, double oddAdvance,
                          double oddShare) {
    const double step = typicalStep(t);
    std::vector<Shot> shots{{0, 0}};
    double number = 0;
    for (std::size_t row = 1; row < frames.size(); ++row) {
        const double absent = std::max(std::round((t[row] - t[row - 1]) / step) - 1, 0.0);
        const double advance = frames[row] == Frame::Odd ? oddAdvance : 1;
        number += advance + std::round(absent * std::lerp(1, oddAdvance, oddShare));
        if (advance > 0) {
            shots.push_back({row, number});
        }
    }
    return shots;
}

/// Each shot's time by a straight line through the times at which those near it first show.
Series evenedClock(const Series& t, const std::vector<Shot>& shots, std::size_t reach,
                   const Progress& progress) {
    const std::vector<double> times = valuesOfRows(shots.size(), progress, [&](std::size_t i) {
        Eigen::Matrix2d normal = Eigen::Matrix2d::Zero();
        Eigen::Vector2d sums = Eigen::Vector2d::Zero();
        for (std::size_t j = i - std::min(i, reach); j <= i + reach && j < shots.size(); ++j) {
            const Eigen::Vector2d terms(1, shots[j].number - shots[i].number);
            normal += terms * terms.transpose();
            sums += terms * (t[shots[j].row] - t[shots[i].row]);
        }
        return t[shots[i].row] + (normal.inverse() * sums)[0];
    });
    std::vector<double> clock(t.size());
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const bool isLast = i + 1 == shots.size();
        const std::size_t first = shots[i].row;
        const std::size_t end = isLast ? t.size() : shots[i + 1].row;
        for (std::size_t row = first; row < end; ++row) {
            const double scale = isLast ? 1 : (times[i + 1] - times[i]) / (t[end] - t[first]);
            clock[row] = times[i] + (scale * (t[row] - t[first]));
            if (row > 0) {
                clock[row] = std::max(clock[row], std::nextafter(clock[row - 1], HUGE_VAL));
            }
        }
    }
    return clock;
}

/// The mean logarithm of the errors with which parabolas predict the samples.
double roughnessOf(const Track& track, double jitter) {
    constexpr std::size_t probedRows = 8192;
    constexpr double finestShare = 0.2;  // of the jitter; smaller errors are luck
    double sum = 0;
    double count = 0;
    for (const std::size_t row : spreadRows(track, {.end = track.size()}, probedRows)) {
        if (const double error = predictionError(track, row, -1).norm(); error >= 0) {
            sum += std::log(std::hypot(error, finestShare * jitter));
            ++count;
        }
    }
    return sum / count;
}

double meanShift(const Series& a, const Series& b) {
    double sum = 0;
    for (std::size_t row = 0; row < a.size(); ++row) {
        sum += std::abs(a[row] - b[row]);
    }
    return sum / a.size();
}

}  // namespace

std::optional<std::vector<Frame>> completedByCadence(const std::vector<Frame>& frames) {
    constexpr std::size_t rarest = 100;  // rows for each odd one; fewer are no conversion's
    const bool isCommon = rarest * std::ranges::count(frames, Frame::Odd) > frames.size();
    const std::size_t period = isCommon ? periodOf(frames) : 0;
    return period > 0 ? std::optional(completed(frames, period)) : std::nullopt;
}

void evenOutClock(RestoredTrack& restored, const std::vector<Frame>& frames, double oddAdvance,
                  const Progress& progress) {
    // The more regular the pattern, the more frames can share one line. A tracker that holds its
    // position leaves the clock right as it is.
    constexpr std::array<std::size_t, 4> reaches{128, 16, 5, 2};
    constexpr double clearlySmoother = 0.03;
    // In steps. A conversion shows each frame at the nearest tick, so more means a wrong count.
    constexpr double largestShift = 0.35;
    const auto odd = static_cast<double>(std::ranges::count(frames, Frame::Odd));
    const double oddShare = odd / (odd + std::ranges::count(frames, Frame::Plain));
    if (!(oddShare >= convertedShare)) {
        return;
    }
    const Track track = restored.track;
    const std::vector<Shot> shots = shotsOf(track.t, frames, oddAdvance, oddShare);
    const double jitter = jitterOf(track);
    double least = roughnessOf(track, jitter);
    const double step = typicalStep(track.t);
    for (const std::size_t reach : reaches) {
        Track retimed = track;
        retimed.t = evenedClock(track.t, shots, reach, progress.part(0, 0));
        const double roughness = roughnessOf(retimed, jitter);
        if (roughness < least - clearlySmoother &&
            meanShift(retimed.t, track.t) < largestShift * step) {
            least = roughness;
            restored.history.frameRate =
                shots.back().number / (retimed.t[shots.back().row] - retimed.t.front());
            restored.track = std::move(retimed);
        }
    }
}

}  // namespace tactus::impacts
