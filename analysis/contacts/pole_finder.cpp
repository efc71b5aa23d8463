#include "analysis/contacts/pole_finder.h"

#include <algorithm>
#include <map>
#include <numbers>
#include <utility>

#include "analysis/contacts/effectors.h"
#include "analysis/contacts/signals.h"
#include "analysis/core/least_squares.h"
#include "analysis/core/statistics.h"

namespace tactus::contacts {
namespace {

using FloorPoint = Eigen::Vector2d;

// Lengths are metres at referenceStature.
/// A gripping wrist lies this far from the axis.
constexpr double usualWristRadius = 0.065;
constexpr double wristRadiusSigma = 0.015;
/// It stays this close to its ring.
constexpr double ringHalfWidth = 0.03;
/// The hips and the chest come no nearer to the axis, even when pressed against the pole.
constexpr double trunkClearance = 0.06;
/// s between the frames that are looked at.
constexpr double surveyStep = 0.05;
constexpr std::size_t candidateCount = 8;

FloorPoint fromAbove(const Vector3& point) {
    return {point.x(), point.z()};
}

struct HandSample {
    double t;
    FloorPoint wrist;
    double height;
    Vector3 hips;
};

using HandSurvey = std::array<std::vector<HandSample>, 2>;

HandSurvey surveyHands(const Take& take, const Progress& progress) {
    HandSurvey survey;
    for (const Side side : sides) {
        auto& samples = survey[indexOf(side)];
        for (std::size_t row = 0; row < take.size() && take.has(armOf(side).end); ++row) {
            if (!samples.empty() && take.t[row] - samples.back().t < 0.9 * surveyStep) {
                continue;
            }
            const Vector3 wrist = take.at(armOf(side).end, row);
            const Vector3 hips = take.at(Joint::Hips, row);
            if (wrist.allFinite() && hips.allFinite()) {
                samples.push_back({take.t[row], fromAbove(wrist), wrist.y(), hips});
            }
        }
        progress.check();
    }
    return survey;
}

/// The places where a hand stays while the body moves most, best first.
std::vector<FloorPoint> candidatePlaces(const HandSurvey& survey, double scale) {
    struct Votes {
        double weight = 0;
        FloorPoint sum = FloorPoint::Zero();
    };
    const double cellSize = 2 * usualWristRadius * scale;
    constexpr std::size_t lag = 4;  // samples: long enough for the body's move to outgrow the noise
    std::map<std::pair<double, double>, Votes> cells;
    for (const auto& samples : survey) {
        for (std::size_t index = lag; index < samples.size(); ++index) {
            const HandSample& now = samples[index];
            const HandSample& before = samples[index - lag];
            const double weight =
                (now.hips - before.hips).norm() - 2 * (now.wrist - before.wrist).norm();
            if (weight > 0) {
                Votes& votes = cells[{std::floor(now.wrist.x() / cellSize),
                                      std::floor(now.wrist.y() / cellSize)}];
                votes.weight += weight;
                votes.sum += weight * now.wrist;
            }
        }
    }
    std::vector<Votes> ranked;
    ranked.reserve(cells.size());
    for (const auto& cell : cells) {
        ranked.push_back(cell.second);
    }
    std::ranges::stable_sort(ranked, std::greater(), &Votes::weight);
    std::vector<FloorPoint> places;
    for (std::size_t rank = 0; rank < std::min(ranked.size(), candidateCount); ++rank) {
        places.emplace_back(ranked[rank].sum / ranked[rank].weight);
    }
    return places;
}

struct WristRing {
    FloorPoint centre;
    double radius;
    double centreSigma = missing;
};

/// The runs of samples in which a wrist stays within `halfWidth` of the ring.
std::vector<Rows> holdsOn(const WristRing& ring, const std::vector<HandSample>& samples,
                          double halfWidth) {
    constexpr double shortestRingHold = 0.5;  // s: a swinging hand pauses for less
    auto holds = runsWhere({0, samples.size()}, [&](std::size_t index) {
        return std::abs((samples[index].wrist - ring.centre).norm() - ring.radius) < halfWidth;
    });
    std::erase_if(holds, [&](Rows hold) {
        return samples[hold.last()].t - samples[hold.begin].t < shortestRingHold;
    });
    return holds;
}

std::vector<HandSample> heldSamples(const WristRing& ring, const HandSurvey& survey,
                                    double halfWidth) {
    constexpr std::size_t mostPerHand = 500;
    std::vector<HandSample> held;
    for (const auto& samples : survey) {
        std::vector<std::size_t> indices;
        for (const Rows& hold : holdsOn(ring, samples, halfWidth)) {
            for (std::size_t index = hold.begin; index < hold.end; ++index) {
                indices.push_back(index);
            }
        }
        for (std::size_t at = 0; at < indices.size(); at += indices.size() / mostPerHand + 1) {
            held.push_back(samples[indices[at]]);
        }
    }
    return held;
}

/// A circle through the wrists, with Cauchy's loss. Where they cover only a short arc, the usual
/// radius settles the centre.
WristRing ringThrough(const std::vector<HandSample>& held, const WristRing& start, double scatter,
                      double scale) {
    constexpr double samplesPerIndependent = 10;  // a wrist's offset persists for half a second
    const double sigma = scatter * std::sqrt(samplesPerIndependent);
    const auto count = static_cast<Eigen::Index>(held.size());
    const auto residuals = [&](const Eigen::VectorXd& ring, Eigen::VectorXd& result) {
        for (Eigen::Index index = 0; index < count; ++index) {
            const double off = ((held[index].wrist - ring.head<2>()).norm() - ring[2]) / scatter;
            result[index] =
                std::copysign(2 * std::sqrt(std::log1p(off * off / 4)), off) * scatter / sigma;
        }
        result[count] = (ring[2] / scale - usualWristRadius) / wristRadiusSigma;
    };
    const auto fit = fitLeastSquares({.residualCount = count + 1,
                                      .residuals = residuals,
                                      .maxIterations = 30,
                                      .tolerance = 1e-6},
                                     Vector3(start.centre.x(), start.centre.y(), start.radius));
    return {fit.parameters.head<2>(), fit.parameters[2],
            std::sqrt(fit.covariance(0, 0) + fit.covariance(1, 1))};
}

std::optional<WristRing> ringNear(const FloorPoint& place, const HandSurvey& survey, double scale) {
    WristRing ring{place, 0};
    auto held = heldSamples(ring, survey, 2.5 * usualWristRadius * scale);
    if (held.empty()) {
        return std::nullopt;
    }
    // The pole lies beyond the wrist, seen from the body.
    ring = {FloorPoint::Zero(), usualWristRadius * scale};
    for (const HandSample& sample : held) {
        ring.centre +=
            sample.wrist + ring.radius * (sample.wrist - fromAbove(sample.hips)).normalized();
    }
    ring.centre /= static_cast<double>(held.size());

    constexpr int rounds = 3;
    constexpr double leastScatter = 0.001;  // m
    for (int round = 0; round < rounds && !held.empty(); ++round) {
        std::vector<double> offs;
        offs.reserve(held.size());
        for (const HandSample& sample : held) {
            offs.push_back(std::abs((sample.wrist - ring.centre).norm() - ring.radius));
        }
        ring = ringThrough(held, ring, std::max(leastScatter, madToSigma * median(offs)), scale);
        held = heldSamples(ring, survey, ringHalfWidth * scale);
    }
    const bool isGripSized =
        std::abs(ring.radius / scale - usualWristRadius) < 3 * wristRadiusSigma;
    return isGripSized && !held.empty() ? std::optional(ring) : std::nullopt;
}

/// rad that the hips go round the axis during one hold.
double sweepDuring(Rows hold, const std::vector<HandSample>& samples, const FloorPoint& centre) {
    double angle = 0;
    Range swept{0, 0};
    for (std::size_t index = hold.begin + 1; index < hold.end; ++index) {
        const FloorPoint from = fromAbove(samples[index - 1].hips) - centre;
        const FloorPoint to = fromAbove(samples[index].hips) - centre;
        angle += std::atan2(from.x() * to.y() - from.y() * to.x(), from.dot(to));
        swept = {std::min(swept.from, angle), std::max(swept.to, angle)};
    }
    return swept.length();
}

/// 1 or more when the body circles the ring by a quarter turn in one hold, or climbs it with both
/// hands. A hand that merely rests somewhere does neither.
double poleEvidence(const WristRing& ring, const HandSurvey& survey, double scale) {
    constexpr double convincingSweep = std::numbers::pi / 2;
    const double convincingClimb = 0.6 * scale;
    double widestSweep = 0;
    double leastClimb = std::numeric_limits<double>::infinity();
    for (const auto& samples : survey) {
        std::vector<double> handHeights;
        std::vector<double> hipHeights;
        for (const Rows& hold : holdsOn(ring, samples, ringHalfWidth * scale)) {
            widestSweep = std::max(widestSweep, sweepDuring(hold, samples, ring.centre));
            for (std::size_t index = hold.begin; index < hold.end; ++index) {
                handHeights.push_back(samples[index].height);
                hipHeights.push_back(samples[index].hips.y());
            }
        }
        const double standingHips = 0.55 * referenceStature * scale;
        const double climb =
            handHeights.empty()
                ? 0
                : std::min(std::ranges::max(handHeights) - std::ranges::min(handHeights),
                           std::ranges::max(hipHeights) - standingHips);
        leastClimb = std::min(leastClimb, climb);
    }
    return std::max(widestSweep / convincingSweep, leastClimb / convincingClimb);
}

bool trunkStaysClearOf(const Rod& pole, const Take& take, double scale) {
    constexpr double glitchShare = 0.01;
    const Joint top = take.has(Joint::Neck) ? Joint::Neck : Joint::Hips;
    std::vector<double> clearances;
    for (std::size_t row = 0; row < take.size(); row += surveyStride(take.size())) {
        clearances.push_back(
            pole.distanceTo(pole.nearestOn(take.at(Joint::Hips, row), take.at(top, row))));
    }
    return quantile(std::move(clearances), glitchShare) > trunkClearance * scale;
}

}  // namespace

std::optional<Rod> findPole(const Take& take, const Progress& progress) {
    if (!take.has(Joint::Hips)) {
        return std::nullopt;
    }
    const double scale = take.statureM / referenceStature;
    const HandSurvey survey = surveyHands(take, progress);
    std::optional<Rod> best;
    double bestEvidence = 1;
    for (const FloorPoint& place : candidatePlaces(survey, scale)) {
        progress.check();
        const auto ring = ringNear(place, survey, scale);
        if (!ring) {
            continue;
        }
        const Rod pole{.base = {ring->centre.x(), 0, ring->centre.y()},
                       .baseSigma = ring->centreSigma};
        const double evidence = poleEvidence(*ring, survey, scale);
        if (evidence > bestEvidence && trunkStaysClearOf(pole, take, scale)) {
            best = pole;
            bestEvidence = evidence;
        }
    }
    return best;
}

std::optional<Rod> barThroughHands(const Take& take, std::size_t row) {
    const double scale = take.statureM / referenceStature;
    std::array<Vector3, 2> palms;
    for (const Side side : sides) {
        const Limb arm = armOf(side);
        if (!take.has(arm.end) || !take.has(arm.middle)) {
            return std::nullopt;
        }
        const Vector3 wrist = take.at(arm.end, row);
        palms[indexOf(side)] =
            wrist + usualWristRadius * scale * (wrist - take.at(arm.middle, row)).normalized();
    }
    Vector3 across = palms[1] - palms[0];
    const double rise = std::exchange(across.y(), 0);
    if (!(across.norm() > 2 * std::abs(rise))) {
        return std::nullopt;
    }
    const double length = across.norm() + 1.0 * scale;  // room for the hands to move along it
    return Rod{.base = (palms[0] + palms[1] - length * across.normalized()) / 2,
               .axis = across.normalized(),
               .extent = {0, length}};
}

}  // namespace tactus::contacts
