#include "analysis/impacts/regimes.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/impacts/gravity.h"
#include "analysis/impacts/stretch.h"

namespace tactus::impacts {
namespace {

/// From the first to the last sample that was seen.
Range seenSpan(const Track& track) {
    std::size_t first = 0;
    std::size_t last = track.size() - 1;
    while (!track.isSeen(first)) {
        ++first;
    }
    while (!track.isSeen(last)) {
        --last;
    }
    return {.from = track.t[first], .to = track.t[last]};
}

/// When the flights before `stretch` shrink by a steady factor and it is too long to be the next,
/// bounces go on that are too small to see. Their geometric series gives the time at which they
/// end.
std::optional<double> endOfBouncing(std::span<const RegimeBound> earlier, Range stretch) {
    constexpr Range bouncyFactors{.from = 0.2, .to = 0.97};
    constexpr double factorTolerance = 0.1;
    if (earlier.size() < 4) {
        return std::nullopt;
    }
    const auto last = earlier.last(4);
    const auto flight = [&](std::size_t i) { return last[i + 1].t - last[i].t; };
    const double factor = std::sqrt(flight(2) / flight(0));
    if (!bouncyFactors.contains(factor) ||
        std::abs((flight(1) / flight(0)) - factor) > factorTolerance ||
        stretch.length() < factor * (1 + (factor / 2)) * flight(2)) {
        return std::nullopt;
    }
    return std::min(stretch.to, stretch.from + (flight(2) * factor / (1 - factor)));
}

std::vector<Regime> regimesIn(Range stretch, std::optional<double> settled,
                              const StretchJudge& judge, double step) {
    constexpr double fewestSteps = 6;
    if (!settled) {
        return judge.regimesDuring(stretch);
    }
    if (stretch.to - *settled < fewestSteps * step) {
        return {{.time = stretch, .type = RegimeType::Flight}};
    }
    auto regimes = judge.regimesDuring({.from = *settled, .to = stretch.to});
    regimes.insert(regimes.begin(), {.time = {stretch.from, *settled}, .type = RegimeType::Flight});
    return regimes;
}

/// The regimes before each bound and after the last, each stretch judged alone.
std::vector<std::vector<Regime>> stretchesBetween(std::span<const RegimeBound> bounds,
                                                  const TrackScan& scan, const StretchJudge& judge,
                                                  const Progress& progress) {
    const Range seen = seenSpan(scan.track);
    const auto startOf = [&](std::size_t i) {
        return i > 0 ? bounds[i - 1] : RegimeBound{.t = seen.from};
    };
    const auto endOf = [&](std::size_t i) {
        return i < bounds.size() ? bounds[i] : RegimeBound{.t = seen.to};
    };
    std::vector<std::size_t> lasting;
    std::vector<TrackScan::StretchKey> keys;
    for (std::size_t i = 0; i <= bounds.size(); ++i) {
        if (startOf(i).t < endOf(i).t) {
            const Range clear{.from = startOf(i).t + startOf(i).margin,
                              .to = endOf(i).t - endOf(i).margin};
            lasting.push_back(i);
            keys.emplace_back(clear.from, clear.to, endOfBouncing(bounds.first(i), clear));
        }
    }
    const auto judged = scan.stretches.valuesFor(std::move(keys), progress, [&](const auto& key) {
        const auto& [from, to, settled] = key;
        return regimesIn({from, to}, settled, judge, scan.step);
    });
    std::vector<std::vector<Regime>> stretches(bounds.size() + 1);
    for (std::size_t n = 0; n < lasting.size(); ++n) {
        std::vector<Regime>& stretch = stretches[lasting[n]] = *judged[n];
        stretch.front().time.from = startOf(lasting[n]).t;
        stretch.back().time.to = endOf(lasting[n]).t;
    }
    return stretches;
}

/// A straight stretch is a flight if it has the acceleration of the others, or is steeper than a
/// body slides or rolls on.
bool isAirborne(const Regime& regime, const Vector3& gravity) {
    constexpr double gravityTolerance = 0.2;
    constexpr double sigmas = 3;
    constexpr double steepSine = 0.6;  // 37°
    return (regime.acceleration - gravity).norm() <
               (gravityTolerance * gravity.norm()) + (sigmas * regime.accelerationSigma) ||
           std::abs(regime.velocity.dot(gravity)) >
               steepSine * regime.velocity.norm() * gravity.norm();
}

/// A piece too short to show its circle is part of the swing whose circle it keeps to.
void spreadSwings(std::vector<std::vector<Regime>>& stretches, const StretchJudge& judge,
                  const Progress& progress) {
    std::optional<Tether> tether;
    const auto adopt = [&](Regime& regime) {
        progress.check();
        if (regime.tether) {
            tether = regime.tether;
        } else if (tether && regime.type != RegimeType::Rest &&
                   judge.keepsTo(*tether, regime.time)) {
            regime = {.time = regime.time, .type = RegimeType::Swing, .tether = tether};
        } else {
            tether.reset();
        }
    };
    for (auto& stretch : stretches) {
        std::ranges::for_each(stretch, adopt);
    }
    tether.reset();
    std::for_each(stretches.rbegin(), stretches.rend(), [&](std::vector<Regime>& stretch) {
        std::for_each(stretch.rbegin(), stretch.rend(), adopt);
    });
}

/// Straight stretches may be flights. And one that brakes far less than the slide before it rolls.
void reconsider(std::vector<Regime>& regimes, const Vector3& gravity) {
    constexpr double rollingShare = 1.0 / 3;
    double sliding = missing;
    for (Regime& regime : regimes) {
        if (regime.type != RegimeType::Slide && regime.type != RegimeType::Roll) {
            sliding = missing;
        } else if (isAirborne(regime, gravity)) {
            regime.type = RegimeType::Flight;
        } else if (regime.acceleration.norm() < rollingShare * sliding) {
            regime.type = RegimeType::Roll;
        } else if (regime.type == RegimeType::Slide) {
            sliding = regime.acceleration.norm();
        }
    }
}

/// Lengthens the last regime when `next` is more of the same.
void extend(std::vector<Regime>& regimes, const Regime& next) {
    Regime& last = regimes.back();
    if (last.type != next.type) {
        regimes.push_back(next);
        return;
    }
    const double share = next.time.length() / (next.time.to - last.time.from);
    last.velocity += share * (next.velocity - last.velocity);
    last.acceleration += share * (next.acceleration - last.acceleration);
    last.accelerationSigma =
        std::hypot((1 - share) * last.accelerationSigma, share * next.accelerationSigma);
    last.time.to = next.time.to;
}

}  // namespace

std::vector<Regime> regimesOf(const SceneScan& scans, std::size_t track,
                              std::span<const RegimeBound> bounds, const Progress& progress) {
    const TrackScan& scan = *scans.tracks[track];
    if (scan.condition == TrackScan::Condition::TooShort) {
        return {};
    }
    const StretchJudge judge(scan, scans.yDown);
    std::vector<std::vector<Regime>> stretches = stretchesBetween(bounds, scan, judge, progress);
    spreadSwings(stretches, judge, progress);

    const Vector3 gravity = keepTrueFlights(stretches, scans);
    std::vector<Regime> regimes;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        reconsider(stretches[i], gravity);
        bool followsContact = i == 0 || !bounds[i - 1].rejected;
        for (Regime& regime : stretches[i]) {
            regime.track = track;
            if (std::exchange(followsContact, false) || regimes.empty()) {
                regimes.push_back(regime);
            } else {
                extend(regimes, regime);
            }
        }
    }
    return regimes;
}

}  // namespace tactus::impacts
