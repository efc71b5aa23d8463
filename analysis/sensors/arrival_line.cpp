#include "analysis/sensors/arrival_line.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tactus::sensors {
namespace {

/// Far enough that ordinary scatter, judged from as few as four other points, rarely gets there.
constexpr double outlierSigmas = 7;
constexpr std::size_t fewestToFindOutliers = 5;

struct WeightedLine {
    ArrivalLine line;
    double weight = 0;
    double spread = 0;  ///< the weighted sum of squared distances from the mean position
    double chiSquare = 0;
    double freedom = -2;
    double extraVariance = 0;
};

WeightedLine lineWith(const std::vector<TimedPosition>& points, double extraVariance) {
    WeightedLine fit{.extraVariance = extraVariance};
    ArrivalLine& line = fit.line;
    const auto forEach = [&](const auto& add) {
        for (const TimedPosition& point : points) {
            if (!point.isOutlier) {
                add(point, 1 / ((point.sigma * point.sigma) + extraVariance));
            }
        }
    };
    forEach([&](const TimedPosition& point, double weight) {
        ++fit.freedom;
        fit.weight += weight;
        line.position += (point.position - line.position) * (weight / fit.weight);
        line.time += (point.time - line.time) * (weight / fit.weight);
    });
    forEach([&](const TimedPosition& point, double weight) {
        const double distance = point.position - line.position;
        fit.spread += weight * distance * distance;
        line.slowness += weight * distance * (point.time - line.time);
    });
    line.slowness /= fit.spread;
    forEach([&](const TimedPosition& point, double weight) {
        fit.chiSquare += weight * std::pow(point.time - line.timeAt(point.position), 2);
    });
    return fit;
}

/// Where chance cannot explain the scatter, adds the variance that does (Paule and Mandel's way).
WeightedLine lineWithScatter(const std::vector<TimedPosition>& points) {
    WeightedLine fit = lineWith(points, 0);
    if (fit.freedom < 1 || !(fit.chiSquare > fit.freedom + (3 * std::sqrt(2 * fit.freedom)))) {
        return fit;
    }
    // Chi-square falls no faster than one over the added variance, so this never overshoots.
    double extra = std::pow(std::ranges::min(points, {}, &TimedPosition::sigma).sigma, 2) / 10;
    while (fit.chiSquare > 1.01 * fit.freedom) {
        fit = lineWith(points, extra);
        extra *= fit.chiSquare / fit.freedom;
    }
    return fit;
}

bool markWorstOutlier(std::vector<TimedPosition>& points) {
    TimedPosition* worst = nullptr;
    double worstSigmas = outlierSigmas;
    for (TimedPosition& point : points) {
        if (std::exchange(point.isOutlier, true)) {
            continue;
        }
        const WeightedLine others = lineWithScatter(points);
        point.isOutlier = false;
        const double variance =
            (point.sigma * point.sigma) + others.extraVariance + (1 / others.weight) +
            (std::pow(point.position - others.line.position, 2) / others.spread);
        const double sigmas =
            std::abs(point.time - others.line.timeAt(point.position)) / std::sqrt(variance);
        if (sigmas > worstSigmas) {
            worstSigmas = sigmas;
            worst = &point;
        }
    }
    if (worst != nullptr) {
        worst->isOutlier = true;
    }
    return worst != nullptr;
}

}  // namespace

std::optional<ArrivalLine> fitArrivalLine(std::vector<TimedPosition>& points) {
    if (!(lineWith(points, 0).spread > 0)) {
        return std::nullopt;
    }
    std::size_t left = points.size();
    while (left >= fewestToFindOutliers && 4 * left > 3 * points.size() &&
           markWorstOutlier(points)) {
        --left;
    }
    WeightedLine fit = lineWithScatter(points);
    // A smaller scatter than stated is believed only in part: the sigmas count as two points.
    constexpr double trust = 2;
    const double scale = std::max((fit.chiSquare + trust) / (fit.freedom + trust),
                                  fit.chiSquare / std::max(fit.freedom, 1.0));
    fit.line.slownessSigma = std::sqrt(scale / fit.spread);
    return fit.line;
}

}  // namespace tactus::sensors
