#include "analysis/impacts/summary.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/core/statistics.h"

namespace tactus::impacts {

namespace {

/// Such as a catch, or a bounce on something else.
void dropStrays(std::vector<Estimate>& restitutions) {
    constexpr double strayDistance = 0.25;  // speed changes one pair of materials by less
    if (restitutions.size() < 3) {
        return;
    }
    std::vector<Estimate> ordered = restitutions;
    const auto middle = ordered.begin() + std::ssize(ordered) / 2;
    std::ranges::nth_element(ordered, middle, {}, &Estimate::value);
    std::erase_if(restitutions, [&](const Estimate& e) {
        return std::abs(e.value - middle->value) > strayDistance;
    });
}

struct Pooled {
    Estimate mean;
    double clearScatter = 0;
};

Pooled pooled(std::span<const Estimate> estimates) {
    constexpr double clearSigmas = 4;
    constexpr double leastSigma = 1e-12;  // noiseless data must not get an infinite weight
    const auto weightOf = [&](const Estimate& each) {
        return std::pow(std::max(each.sigma, leastSigma), -2);
    };
    if (estimates.empty()) {
        return {};
    }
    double weight = 0;
    double sum = 0;
    double pairs = 0;  // the sum of the products of every two weights
    for (const Estimate& each : estimates) {
        pairs += weightOf(each) * weight;
        weight += weightOf(each);
        sum += weightOf(each) * each.value;
    }
    const double mean = sum / weight;
    double excess = 1 - static_cast<double>(estimates.size());  // of χ²
    double concentration = 0;
    for (const Estimate& each : estimates) {
        excess += weightOf(each) * std::pow(each.value - mean, 2);
        concentration += std::pow(weightOf(each) / weight, 2);
    }
    const double between = excess > 0 && pairs > 0 ? excess * weight / (2 * pairs) : 0;
    const bool isClear = excess > clearSigmas * std::sqrt(2.0 * estimates.size());
    return {{mean, std::sqrt((1 / weight) + (concentration * between))},
            isClear ? std::sqrt(between) : 0};
}

}  // namespace

Estimate weightedMean(std::span<const Estimate> estimates) {
    return pooled(estimates).mean;
}

FlightAcceleration flightAccelerationOf(std::span<const Regime> regimes) {
    constexpr double clearSigmas = 4;
    constexpr double usualTolerance = 0.5;  // further off, a flight holds a contact that was missed
    std::vector<const Regime*> flights;
    for (const Regime& regime : regimes) {
        if (regime.type == RegimeType::Flight &&
            regime.acceleration.norm() > clearSigmas * regime.accelerationSigma) {
            flights.push_back(&regime);
        }
    }
    Vector3 usual;
    for (Eigen::Index axis = 0; axis < 3; ++axis) {
        std::vector<double> parts;
        parts.reserve(flights.size());
        for (const Regime* flight : flights) {
            parts.push_back(flight->acceleration[axis]);
        }
        usual[axis] = median(std::move(parts));
    }
    std::erase_if(flights, [&](const Regime* flight) {
        return (flight->acceleration - usual).norm() > usualTolerance * usual.norm();
    });
    const auto meanAlong = [&](const Vector3& direction) {
        std::vector<Estimate> parts;
        parts.reserve(flights.size());
        for (const Regime* flight : flights) {
            parts.push_back({flight->acceleration.dot(direction), flight->accelerationSigma});
        }
        return pooled(parts);
    };
    FlightAcceleration result;
    for (Eigen::Index axis = 0; axis < 3; ++axis) {
        const Pooled part = meanAlong(Vector3::Unit(axis));
        result.mean[axis] = part.mean.value;
        result.scatter = std::hypot(result.scatter, part.clearScatter);
    }
    result.sigma = meanAlong(result.mean.normalized()).mean.sigma;
    return result;
}

std::vector<TrackSummary> summariesOf(const ImpactResult& result, std::size_t trackCount) {
    constexpr double vaguestRestitution = 0.25;  // such a value allows all from 0 to 1
    std::vector<TrackSummary> summaries(trackCount);
    std::vector<std::vector<Estimate>> restitutions(trackCount);
    for (const Event& event : result.events) {
        const Estimate& e = event.contact.restitution;
        ++summaries[event.jump.track].events;
        if (event.kind == EventKind::Pair) {
            ++summaries[event.encounter->other.track].events;
        } else if (event.kind == EventKind::Impact && event.contact.doubt == Doubt::None &&
                   e.sigma < vaguestRestitution) {
            restitutions[event.jump.track].push_back(e);
        }
    }
    for (std::size_t track = 0; track < trackCount; ++track) {
        const auto flight = flightAccelerationOf(
            std::ranges::equal_range(result.regimes, track, {}, &Regime::track));
        TrackSummary& summary = summaries[track];
        dropStrays(restitutions[track]);
        summary.restitution = weightedMean(restitutions[track]);
        summary.restitutionCount = restitutions[track].size();
        summary.flightAcceleration = flight.mean;
        summary.gravity = {.value = flight.mean.norm(), .sigma = flight.sigma};
    }
    return summaries;
}

Estimate scaleFromLength(double inUnits, double inMetres, double noise) {
    const double scale = inMetres / inUnits;
    return {.value = scale, .sigma = scale * std::numbers::sqrt2 * noise / inUnits};
}

Estimate scaleFromGravity(std::span<const Regime> regimes, double gravity) {
    const FlightAcceleration flight = flightAccelerationOf(regimes);
    const double scale = gravity / flight.mean.norm();
    return {.value = scale, .sigma = scale * flight.sigma / flight.mean.norm()};
}

}  // namespace tactus::impacts
