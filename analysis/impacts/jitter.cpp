#include "analysis/impacts/jitter.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/core/statistics.h"

namespace tactus::impacts {
namespace {

/// Enough for a robust scale to 3 %.
constexpr std::size_t jitterSampleCount = 4096;

}  // namespace

Vector3 predictionError(const Track& track, std::size_t row, std::ptrdiff_t direction) {
    constexpr std::ptrdiff_t furthestRows = 12;
    std::array<std::size_t, 3> neighbours{};
    std::size_t found = 0;
    for (std::ptrdiff_t away = 1; away <= furthestRows && found < neighbours.size(); ++away) {
        const std::size_t other = row + static_cast<std::size_t>(direction * away);
        if (other < track.size() && track.isSeen(other)) {
            neighbours[found++] = other;
        }
    }
    if (found < neighbours.size()) {
        return Vector3::Constant(missing);
    }
    const Vector3 here = positionAt(track, row);
    Vector3 error = Vector3::Zero();
    double variance = 1;
    for (std::size_t i = 0; i < 3; ++i) {
        const double own = track.t[neighbours[i]];
        const double second = track.t[neighbours[(i + 1) % 3]];
        const double third = track.t[neighbours[(i + 2) % 3]];
        const double weight =
            (track.t[row] - second) * (track.t[row] - third) / ((own - second) * (own - third));
        error += weight * (here - positionAt(track, neighbours[i]));
        variance += weight * weight;
    }
    return error / std::sqrt(variance);
}

std::vector<std::size_t> spreadRows(const Track& track, Rows rows, std::size_t count) {
    count = std::min(count, rows.size());
    std::vector<std::size_t> chosen;
    chosen.reserve(count);
    for (std::size_t cell = 0; cell < count; ++cell) {
        const std::size_t end = rows.first + (rows.size() * (cell + 1) / count);
        std::size_t row = rows.first + (rows.size() * cell / count);
        while (row < end && !track.isSeen(row)) {
            ++row;
        }
        if (row < end) {
            chosen.push_back(row);
        }
    }
    return chosen;
}

double quietMean(std::span<double> squares, double trimRatio) {
    constexpr double startingShare = 0.25;
    constexpr int rounds = 4;
    const auto start =
        squares.begin() + static_cast<std::ptrdiff_t>(startingShare * squares.size());
    std::ranges::nth_element(squares, start);
    double level = *start / startingShare;
    for (int round = 0; round < rounds; ++round) {
        double sum = 0;
        double count = 0;
        for (const double square : squares) {
            const bool quiet = square <= trimRatio * level;
            sum += quiet ? square : 0;
            count += quiet ? 1 : 0;
        }
        level = sum / count;
    }
    return level;
}

double resolutionOf(const Track& track) {
    constexpr std::size_t enoughRows = 256;
    constexpr double finestShare = 1e-9;  // of the largest coordinate: files keep nine digits
    constexpr double slack = 1e-4;        // of a decimal place, for binary fractions
    std::vector<double> values;
    double largest = std::numeric_limits<float>::min();
    for (const std::size_t row : spreadRows(track, {.end = track.size()}, enoughRows)) {
        for (const Series& axis : track.axes) {
            values.push_back(axis[row]);
            largest = std::max(largest, std::abs(axis[row]));
        }
    }
    const double finest = finestShare * largest;
    double place = std::min(1.0, std::pow(10.0, std::floor(std::log10(largest))));
    const auto isRounded = [&](double value) {
        return std::abs((value / place) - std::round(value / place)) < slack;
    };
    while (place > finest && !std::ranges::all_of(values, isRounded)) {
        place /= 10;
    }
    return std::max(place, finest);
}

double jitterOf(const Track& track) {
    // Below the median, as contacts and glitches can spoil half of a short track.
    constexpr double share = 0.35;
    constexpr double gaussianQuantile = 0.4538;  // of |x| at that share
    std::vector<std::vector<double>> errors(track.dimensions());
    for (const std::size_t row : spreadRows(track, {.end = track.size()}, jitterSampleCount)) {
        const Vector3 error = predictionError(track, row, -1);
        // A body at rest often repeats its position exactly, which says nothing about the noise.
        if (error.squaredNorm() > 0) {
            for (std::size_t axis = 0; axis < errors.size(); ++axis) {
                errors[axis].push_back(std::abs(error[static_cast<Eigen::Index>(axis)]));
            }
        }
    }
    double variance = 0;
    for (const auto& ofAxis : errors) {
        variance += std::pow(quantile(ofAxis, share) / gaussianQuantile, 2);
    }
    return std::fmax(std::sqrt(variance / static_cast<double>(errors.size())),
                     resolutionOf(track) / std::sqrt(12.0));
}

bool isSpike(const Track& track, std::size_t row, double jitter) {
    constexpr double spikeSigmas = 4.5;  // noise passes on both sides once in a million samples
    const double limit = spikeSigmas * jitter;
    const double fromBefore = predictionError(track, row, -1).norm();
    if (fromBefore <= limit) {
        return false;
    }
    return std::fmin(fromBefore, predictionError(track, row, 1).norm()) > limit;
}

}  // namespace tactus::impacts
