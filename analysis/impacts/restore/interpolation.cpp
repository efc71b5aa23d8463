#include "analysis/impacts/restore/interpolation.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/statistics.h"
#include "analysis/impacts/jitter.h"

namespace tactus::impacts {
namespace {

// A run counts as filled in when noise would make it so straight less often than this.
constexpr double largestChance = 1e-7;
// Simulated motion has straight lines too, but they are long or few, and they meet between samples.
constexpr std::size_t fewestKeyFrames = 8;
constexpr double widestKeySpacing = 16;  // rows
constexpr double meetingShare = 0.8;

/// What rounding leaves of a straight line, in the file or in single precision before it.
double roundingOf(const Track& track) {
    constexpr std::size_t enoughRows = 256;
    constexpr double singlePrecision = 2e-7;
    double largest = 0;
    for (const std::size_t row : spreadRows(track, {.end = track.size()}, enoughRows)) {
        largest = std::max(largest, positionAt(track, row).norm());
    }
    return std::max(resolutionOf(track), singlePrecision * largest);
}

/// Whether a row lies on the line between two others, by the clock or by the count of rows.
bool liesBetween(const Track& track, std::size_t row, std::size_t from, std::size_t to,
                 double rounding) {
    const auto liesAt = [&](double share) {
        return std::ranges::all_of(track.axes, [&](const Series& axis) {
            return std::abs(axis[from] + (share * (axis[to] - axis[from])) - axis[row]) <= rounding;
        });
    };
    return liesAt((track.t[row] - track.t[from]) / (track.t[to] - track.t[from])) ||
           liesAt(static_cast<double>(row - from) / static_cast<double>(to - from));
}

/// The rows inside each straight line along which the object moves.
std::vector<Rows> straightRuns(const Track& track, double rounding, const Progress& progress) {
    constexpr std::size_t rowsBetweenChecks = 65536;
    std::vector<Rows> runs;
    for (std::size_t first = 1; first + 1 < track.size(); ++first) {
        if (first % rowsBetweenChecks == 0) {
            progress.check();
        }
        std::size_t end = first;
        while (end + 1 < track.size() && liesBetween(track, end, end - 1, end + 1, rounding) &&
               liesBetween(track, (first + end) / 2, first - 1, end + 1, rounding)) {
            ++end;
        }
        if (end > first && (positionAt(track, end) - positionAt(track, first - 1)).norm() >
                               2 * rounding * (end - first + 1)) {
            runs.push_back({first, end});
        }
        first = end;
    }
    return runs;
}

/// Whether the track is little but short lines that meet, at a clear angle, on single rows.
bool isKeyFramed(const Track& track, const std::vector<Rows>& runs, double rounding) {
    std::vector<double> spacings;
    std::size_t covered = 0;
    for (std::size_t i = 1; i < runs.size(); ++i) {
        const std::size_t key = runs[i - 1].end;
        if (runs[i].first == key + 1 && !liesBetween(track, key, key - 1, key + 1, rounding)) {
            spacings.push_back(static_cast<double>(runs[i].size() + 1));
            covered += runs[i].size() + 1;
        }
    }
    return spacings.size() >= fewestKeyFrames && spacings.size() > meetingShare * runs.size() &&
           2 * covered > runs.back().end - runs.front().first &&
           median(spacings) <= widestKeySpacing;
}

}  // namespace

std::vector<std::size_t> interpolatedRows(const Track& track, const Progress& progress) {
    const double rounding = roundingOf(track);
    const std::vector<Rows> runs = straightRuns(track, rounding, progress);
    std::vector<std::size_t> rows;
    if (runs.empty()) {
        return rows;
    }
    const double chanceOfOne =
        isKeyFramed(track, runs, rounding)
            ? 0
            : std::pow(rounding / jitterOf(track), static_cast<double>(track.dimensions()));
    for (const Rows run : runs) {
        if (std::pow(chanceOfOne, run.size()) < largestChance) {
            for (std::size_t row = run.first; row < run.end; ++row) {
                rows.push_back(row);
            }
        }
    }
    return rows;
}

}  // namespace tactus::impacts
