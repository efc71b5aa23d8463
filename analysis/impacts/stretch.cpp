#include "analysis/impacts/stretch.h"

#include <algorithm>
#include <cmath>

#include "analysis/impacts/fit/wander.h"
#include "analysis/impacts/jitter.h"
#include "analysis/impacts/rows.h"
#include "analysis/impacts/shapes.h"

namespace tactus::impacts {
namespace {

constexpr std::size_t judgedSamples = 48;
/// A parabola and one sample to check it.
constexpr std::size_t fewestPieceSamples = 4;
/// A model explains a stretch when its misfit is within this many times the noise.
constexpr double noiseAllowance = 1.6;
/// How far a swing may leave its circle, as a share of its size: strings give, lenses distort.
constexpr double stretchShare = 0.01;

/// Any gentle curve is close to a circle. A swing goes a good way round it, or comes back.
bool sweepsOrReturns(TimedPoints points, const Tether& tether) {
    constexpr double leastSweep = 0.8;  // radians
    constexpr double returnRatio = 1.2;
    double way = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        way += (points[i].position - points[i - 1].position).norm();
    }
    return way > leastSweep * tether.length.value ||
           way > returnRatio * (points.back().position - points.front().position).norm();
}

/// The best place to cut a stretch into two of constant force.
struct ForceChange {
    double t = 0;
    double misfit = std::numeric_limits<double>::infinity();
    bool isMarked = false;  ///< the two forces differ by half or more
};

ForceChange bestForceChange(TimedPoints points) {
    const std::vector<double> before = squaresOfGrowingFits(points, false);
    const std::vector<double> after = squaresOfGrowingFits(points, true);
    const auto meanSquareAt = [&](std::size_t cut) {
        const auto early = static_cast<double>(cut);
        const auto late = static_cast<double>(points.size() - cut);
        return std::lerp(after[points.size() - cut] / (late - 3), before[cut] / (early - 3),
                         early / (early + late));
    };
    if (points.size() < 2 * fewestPieceSamples) {
        return {};
    }
    std::size_t cut = fewestPieceSamples;
    for (std::size_t other = cut; other + fewestPieceSamples <= points.size(); ++other) {
        cut = meanSquareAt(other) < meanSquareAt(cut) ? other : cut;
    }
    // The change is where the two velocities agree, which the samples alone fix only roughly.
    const SteadyMotion early = fitSteadyMotion(points.first(cut));
    const SteadyMotion late = fitSteadyMotion(points.subspan(cut));
    const Vector3 change = late.acceleration - early.acceleration;
    const double near = points[cut].t;
    const double agree = near - ((late.velocityAt(near) - early.velocityAt(near)).dot(change) /
                                 change.squaredNorm());
    return {.t = std::fmin(std::fmax(agree, points[cut - 3].t), points[cut + 2].t),
            .misfit = std::sqrt(meanSquareAt(cut)),
            .isMarked =
                2 * change.norm() > std::max(early.acceleration.norm(), late.acceleration.norm())};
}

}  // namespace

struct StretchJudge::Piece {
    std::vector<TimedPoint> points;
    SteadyMotion motion;
    PointCloud cloud;
};

StretchJudge::StretchJudge(const TrackScan& scan, bool yDown)
    : scan_(scan),
      yDown_(yDown),
      scatter_(scan.noise * std::sqrt(scan.track.dimensions())),
      outline_(
          pointsOf(scan.track, spreadRows(scan.track, {.end = scan.track.size()}, judgedSamples))),
      size_(cloudOf(outline_).size()) {}

StretchJudge::Piece StretchJudge::pieceDuring(Range time) const {
    const Track& track = scan_.track;
    auto rows = spreadRows(track, rowsDuring(track.t, time), judgedSamples);
    Piece piece{.points = pointsOf(track, rows)};
    if (rows.size() < fewestPieceSamples) {
        return piece;
    }
    piece.motion = fitSteadyMotion(piece.points);
    if (piece.motion.misfit > noiseAllowance * scatter_) {
        std::erase_if(rows, [&](std::size_t row) { return isSpike(track, row, scan_.noise); });
        if (rows.size() >= fewestPieceSamples) {
            piece.points = pointsOf(track, rows);
            piece.motion = fitSteadyMotion(piece.points);
        }
    }
    piece.cloud = cloudOf(piece.points);
    return piece;
}

bool StretchJudge::isAtRest(const Piece& piece) const {
    constexpr double wanderShare = 0.003;  // of the track's size: a tracker drifts this much
    const double moved = piece.cloud.size();
    return moved <= noiseAllowance * scatter_ ||
           (moved <= wanderShare * size_ && piece.motion.misfit > moved / 2);
}

std::optional<Tether> StretchJudge::swingOf(const Piece& piece) const {
    constexpr std::size_t fewestSwingSamples = 8;

    constexpr double clearlyBetter = 3;
    if (piece.points.size() < fewestSwingSamples) {
        return std::nullopt;
    }
    const auto fit = fitTether(piece.points, noiseAllowance * scan_.noise);
    const bool isRound =
        fit &&
        fit->misfit <= std::max(noiseAllowance * scatter_, stretchShare * piece.cloud.size()) &&
        clearlyBetter * fit->misfit < std::min(piece.cloud.thickness(), cubicMisfit(piece.points));
    return isRound && sweepsOrReturns(piece.points, fit->tether) && staysWithin(fit->tether)
               ? std::optional(fit->tether)
               : std::nullopt;
}

bool StretchJudge::staysWithin(const Tether& tether) const {
    constexpr double reachShare = 1.05;
    constexpr double glitchShare = 0.1;
    const auto beyond = std::ranges::count_if(outline_, [&](const TimedPoint& point) {
        return (point.position - tether.pivot).norm() >
               (reachShare * tether.length.value) + scatter_;
    });
    return beyond <= glitchShare * outline_.size();
}

Regime StretchJudge::steadyRegime(const Piece& piece, Range time) const {
    constexpr double clearSigmas = 4;
    constexpr double straightShare = 0.01;  // of the stretch's size
    constexpr double steadyShare = 0.1;     // a speed that changes less than this is constant
    constexpr double plumbCosine = 0.97;    // 14°
    const Vector3& acceleration = piece.motion.acceleration;
    const Vector3& velocity = piece.motion.velocity;
    // Wander adds up over all the samples, of which only some are fitted.
    const double count = std::sqrt(time.length() / scan_.step * piece.points.size());
    const double sigma = piece.motion.accelerationGain * scan_.noise *
                         std::max(std::sqrt(fit::wanderGain(scan_.wander, count, 2)),
                                  piece.motion.misfit / scatter_);
    const double gained = acceleration.norm() * time.length();
    const bool isForced =
        acceleration.norm() > clearSigmas * sigma && gained > steadyShare * velocity.norm();
    const bool isCurved = piece.cloud.thickness() >
                          std::max(noiseAllowance * scatter_, straightShare * piece.cloud.size());
    const double downward =
        std::max(yDown_ ? acceleration.y() : -acceleration.y(), -acceleration.z());
    const bool falls = downward > plumbCosine * acceleration.norm();
    const bool turnsBack = 3 * velocity.norm() < gained;

    RegimeType type = RegimeType::Roll;
    if (isCurved || (isForced && (falls || turnsBack))) {
        type = RegimeType::Flight;
    } else if (isForced && acceleration.dot(velocity) < 0) {
        type = RegimeType::Slide;
    }
    return {.time = time,
            .type = type,
            .velocity = velocity,
            .acceleration = acceleration,
            .accelerationSigma = sigma};
}

void StretchJudge::judge(Range time, int splitsLeft, std::vector<Regime>& regimes) const {
    constexpr double looseShare = 0.05;  // of the stretch's size: drag and perspective stay within
    constexpr double worthSplitting = 0.7;
    const Piece piece = pieceDuring(time);
    if (piece.points.size() < fewestPieceSamples) {
        regimes.push_back({.time = time, .type = RegimeType::Other});
        return;
    }
    if (isAtRest(piece)) {
        regimes.push_back({.time = time, .type = RegimeType::Rest});
        return;
    }
    const double misfit = piece.motion.misfit;
    if (misfit <= noiseAllowance * scatter_) {
        regimes.push_back(steadyRegime(piece, time));
        return;
    }
    if (const auto tether = swingOf(piece)) {
        regimes.push_back({.time = time, .type = RegimeType::Swing, .tether = tether});
        return;
    }
    const bool isRoughlySteady = misfit <= looseShare * piece.cloud.size();
    const ForceChange change = splitsLeft > 0 ? bestForceChange(piece.points) : ForceChange();
    if (change.misfit < (isRoughlySteady ? worthSplitting : 1) * misfit &&
        (change.isMarked || !isRoughlySteady)) {
        judge({.from = time.from, .to = change.t}, splitsLeft - 1, regimes);
        judge({.from = change.t, .to = time.to}, splitsLeft - 1, regimes);
    } else {
        regimes.push_back(isRoughlySteady ? steadyRegime(piece, time)
                                          : Regime{.time = time, .type = RegimeType::Other});
    }
}

bool StretchJudge::keepsTo(const Tether& tether, Range time) const {
    const Piece piece = pieceDuring(time);
    const double slack = std::max(3 * scatter_, stretchShare * tether.length.value);
    return !piece.points.empty() && std::ranges::all_of(piece.points, [&](const TimedPoint& point) {
        return std::abs((point.position - tether.pivot).norm() - tether.length.value) <= slack;
    });
}

std::vector<Regime> StretchJudge::regimesDuring(Range time) const {
    constexpr int mostSplits = 3;  // up to eight regimes between two contacts
    std::vector<Regime> regimes;
    judge(time, mostSplits, regimes);
    return regimes;
}

}  // namespace tactus::impacts
