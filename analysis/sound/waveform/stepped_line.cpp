#include "analysis/sound/waveform/stepped_line.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/statistics.h"

namespace tactus::sound {
namespace {

using Piece = SteppedLine::Piece;

constexpr double steadyShare = 0.6;
/// Neighbours belong together within this many standard deviations, and within this range.
constexpr double neighbourSigmas = 5;
constexpr Range neighbourSeconds{0.1e-3, 1e-3};
/// How fast clocks that warm up, and wind, may move the delay off its line.
constexpr double wanderRate = 3e-6;
/// The share of the points that other levels may hold without counting as another source.
constexpr double strayShare = 0.05;
/// Cauchy weights halve at this many standard deviations.
constexpr double cauchySigmas = 3;
constexpr double leastScatterSeconds = 1e-8;
/// A drift is reported if it is known this well over this long, or is plainly there.
constexpr double wellKnownPace = 0.5e-6;
constexpr double wellKnownPaceSeconds = 10;
constexpr double plainDriftSigmas = 5;
constexpr double plainDriftSeconds = 0.3e-3;

double medianSlope(const std::vector<DelayPoint>& points, double roughSlope) {
    std::vector<double> slopes;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double rise = points[i].lag - points[i - 1].lag;
        const double run = points[i].time - points[i - 1].time;
        // Jumps between sources would otherwise outvote the drift.
        if (run > 0 &&
            std::abs(rise - (roughSlope * run)) < 2 * neighbourSeconds.to * std::max(1.0, run)) {
            slopes.push_back(rise / run);
        }
    }
    return slopes.empty() ? roughSlope : median(slopes);
}

double jumpBetween(const DelayPoint& from, const DelayPoint& to, double slope) {
    return std::abs(to.lag - from.lag - (slope * (to.time - from.time)));
}

double neighbourTolerance(const std::vector<DelayPoint>& points, double slope) {
    std::vector<double> jumps;
    for (std::size_t i = 1; i < points.size(); ++i) {
        jumps.push_back(jumpBetween(points[i - 1], points[i], slope));
    }
    return std::clamp(neighbourSigmas * madToSigma * median(jumps), neighbourSeconds.from,
                      neighbourSeconds.to);
}

/// Chains each point to the longest run that it continues. Runs may overlap in time.
std::vector<Piece> chainIntoRuns(const std::vector<DelayPoint>& points, double slope,
                                 double tolerance) {
    std::vector<Piece> runs;
    std::vector<std::size_t> farPointsSince;
    for (const DelayPoint& point : points) {
        std::size_t chosen = runs.size();
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const DelayPoint& last = runs[i].points.back();
            const double jump = jumpBetween(last, point, slope);
            const double gap = runs[i].points.size() > 1 ? point.time - last.time : 0;
            farPointsSince[i] += jump > largestShiftOfPlace ? 1 : 0;
            if (farPointsSince[i] < fewestPointsInPiece && jump < tolerance + (wanderRate * gap) &&
                (chosen == runs.size() || runs[i].points.size() > runs[chosen].points.size())) {
                chosen = i;
            }
        }
        if (chosen == runs.size()) {
            runs.emplace_back();
            farPointsSince.push_back(0);
        }
        runs[chosen].points.push_back(point);
        farPointsSince[chosen] = 0;
    }
    std::erase_if(runs, [](const Piece& run) { return run.points.size() < fewestPointsInPiece; });
    return runs;
}

/// Takes the time that two runs share out of both, but leaves each its far half.
void dropOverlap(std::vector<DelayPoint>& early, std::vector<DelayPoint>& late) {
    const double end = std::max(early[early.size() / 2].time, late.front().time);
    const double start = std::min(late[(late.size() - 1) / 2].time, early.back().time);
    std::erase_if(early, [&](const DelayPoint& point) { return point.time > end; });
    std::erase_if(late, [&](const DelayPoint& point) { return point.time < start; });
}

/// Keeps the longest runs that do not overlap. A run may lose a few stray points at its ends.
std::vector<Piece> exclusiveRuns(std::vector<Piece> runs) {
    std::ranges::stable_sort(runs, std::greater{},
                             [](const Piece& run) { return run.points.size(); });
    const auto core = [](const Piece& run) {
        constexpr std::size_t pointsPerStray = 25;
        const std::size_t strays = std::max<std::size_t>(1, run.points.size() / pointsPerStray);
        return Range{run.points[strays].time, run.points[run.points.size() - 1 - strays].time};
    };
    std::vector<Piece> kept;
    for (Piece& run : runs) {
        if (std::ranges::none_of(kept, [&](const Piece& longer) {
                return intersection(core(longer), core(run)).length() >= 0;
            })) {
            kept.push_back(std::move(run));
        }
    }
    std::ranges::sort(kept, {}, [&](const Piece& run) { return core(run).from; });
    for (std::size_t i = 1; i < kept.size(); ++i) {
        dropOverlap(kept[i - 1].points, kept[i].points);
    }
    return kept;
}

std::size_t pointsIn(const std::vector<Piece>& pieces) {
    std::size_t count = 0;
    for (const Piece& piece : pieces) {
        count += piece.points.size();
    }
    return count;
}

std::vector<double> residualsOf(const SteppedLine& line) {
    std::vector<double> residuals;
    for (const Piece& piece : line.pieces) {
        for (const DelayPoint& point : piece.points) {
            residuals.push_back(point.lag - line.lagAt(piece, point.time));
        }
    }
    return residuals;
}

/// Weighted least squares for the slope and the levels. Returns the slope's formal deviation.
double solveLine(SteppedLine& line, const std::vector<double>& weights) {
    std::vector<DelayPoint> means;
    double timeSquares = 0;
    double products = 0;
    const double* weight = weights.data();
    for (const Piece& piece : line.pieces) {
        DelayPoint& mean = means.emplace_back();
        double total = 0;
        for (const DelayPoint& point : piece.points) {
            const double time = point.time - mean.time;
            total += *weight;
            mean.time += time * *weight / total;
            mean.lag += (point.lag - mean.lag) * *weight / total;
            timeSquares += *weight * time * (point.time - mean.time);
            products += *weight * time * (point.lag - mean.lag);
            ++weight;
        }
    }
    line.slope = products / timeSquares;
    for (std::size_t i = 0; i < means.size(); ++i) {
        line.pieces[i].level = means[i].lag - (line.slope * means[i].time);
    }
    return 1 / std::sqrt(timeSquares);
}

/// Residuals that wander together are worth fewer independent points.
double correlationInflation(const std::vector<double>& residuals) {
    double neighbours = 0;
    double squares = leastScatterSeconds * leastScatterSeconds;
    for (std::size_t i = 0; i < residuals.size(); ++i) {
        neighbours += i > 0 ? residuals[i] * residuals[i - 1] : 0;
        squares += residuals[i] * residuals[i];
    }
    const double correlation = std::max(0.0, neighbours / squares);
    return std::sqrt((1 + correlation) / (1 - correlation));
}

void fitRobustly(SteppedLine& line) {
    std::vector<double> sigmas;
    for (const Piece& piece : line.pieces) {
        std::ranges::transform(piece.points, std::back_inserter(sigmas), &DelayPoint::sigma);
    }
    std::vector<double> residuals(sigmas.size());
    std::vector<double> weights(sigmas.size());
    double scale = 1;
    constexpr int reweightings = 5;
    for (int round = 0; round < reweightings; ++round) {
        for (std::size_t i = 0; i < sigmas.size(); ++i) {
            const double sigma = std::max(leastScatterSeconds, scale * sigmas[i]);
            weights[i] = 1 / ((sigma * sigma) + std::pow(residuals[i] / cauchySigmas, 2));
        }
        line.slopeSigma = solveLine(line, weights);
        residuals = residualsOf(line);
        std::vector<double> scaled;
        std::ranges::transform(
            residuals, sigmas, std::back_inserter(scaled),
            [](double residual, double sigma) { return std::abs(residual) / sigma; });
        scale = madToSigma * median(scaled);
    }
    line.scatter = robustSpread(residuals).sigma;
    line.slopeSigma *= correlationInflation(residuals);
}

}  // namespace

SteppedLine fitSteppedLine(const std::vector<DelayPoint>& points, double roughSlope) {
    SteppedLine line;
    if (points.size() < 2 * fewestPointsInPiece) {
        return line;
    }
    line.slope = medianSlope(points, roughSlope);
    // The second round bridges gaps with the slope that the first has fitted.
    for (int round = 0; round < 2; ++round) {
        const double tolerance = neighbourTolerance(points, line.slope);
        const std::vector<Piece> runs = chainIntoRuns(points, line.slope, tolerance);
        line.pieces = exclusiveRuns(runs);
        if (pointsIn(line.pieces) < 2 * fewestPointsInPiece) {
            return {};
        }
        fitRobustly(line);
        const auto all = static_cast<double>(points.size());
        line.smallestStep = std::max(leastStepSeconds, 2 * tolerance);
        line.steady = static_cast<double>(pointsIn(runs)) >= steadyShare * all;
        // One source would not move the delay this much from each point to the next.
        line.severalSources =
            tolerance >= neighbourSeconds.to ||
            (runs.size() > line.pieces.size() &&
             static_cast<double>(pointsIn(runs) - pointsIn(line.pieces)) > strayShare * all);
    }
    return line;
}

Tie tieAlong(const SteppedLine& line, std::size_t a, std::size_t b) {
    const Piece& piece = line.pieces.front();
    const double time = middleOf(piece.span());
    const double seconds = line.pieces.back().span().to - piece.span().from;
    Tie tie{a, b, time, time + line.lagAt(piece, time),
            line.scatter / std::sqrt(static_cast<double>(piece.points.size()))};
    if ((line.slopeSigma < wellKnownPace && seconds > wellKnownPaceSeconds) ||
        std::abs(line.slope) >
            std::max(plainDriftSigmas * line.slopeSigma, plainDriftSeconds / seconds)) {
        tie.pace = 1 + line.slope;
        tie.paceSigma = line.slopeSigma;
    }
    return tie;
}

}  // namespace tactus::sound
