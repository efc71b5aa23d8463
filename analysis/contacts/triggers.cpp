#include "analysis/contacts/triggers.h"

#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "analysis/contacts/floor.h"
#include "analysis/contacts/signals.h"
#include "analysis/core/error.h"
#include "analysis/core/statistics.h"

namespace tactus::contacts {
namespace {

/// s of seated frames that make a peak of the histogram worth reading.
constexpr double shortestPeak = 0.25;

/// The distances of frames in which the effector neither arrives nor leaves.
std::vector<double> seatedDistances(const Probe& probe, const Probes& probes, const RateMeter& rate,
                                    double limit) {
    const std::size_t stride = surveyStride(probes.t.size());
    std::vector<double> seated;
    for (std::size_t row = 0; row < probes.t.size(); row += stride) {
        if (probe.distance[row] < limit && rate.isSeated(row)) {
            seated.push_back(probe.distance[row]);
        }
    }
    if (static_cast<double>(seated.size() * stride) * probes.step < shortestPeak) {
        seated.clear();
    }
    return seated;
}

Hysteresis scaledBand(Hysteresis band, double scale) {
    return {band.on * scale, band.off * scale};
}

/// Just beyond the peak of seated distances, with the published dead band.
std::optional<Hysteresis> rodBand(const Probe& probe, const Probes& probes, const RateMeter& rate) {
    const Hysteresis usual = scaledBand(publishedBandOf(probe.pairing), probes.scale());
    const Range plausible{0.6 * usual.on, 1.4 * usual.on};
    const auto seated = seatedDistances(probe, probes, rate, plausible.to);
    if (seated.empty()) {
        return std::nullopt;
    }
    const double margin = 0.015 * probes.scale();  // m: a grip may loosen this much
    const double on = std::clamp(quantile(seated, 0.95) + margin, plausible.from, plausible.to);
    return Hysteresis{on, on + usual.off - usual.on};
}

/// A band so close above the resting level that a shuffle leaves it, yet clear of the noise.
std::optional<Hysteresis> footBand(const Probe& probe, const Probes& probes,
                                   const RateMeter& rate) {
    const Hysteresis tight = scaledBand({0.004, 0.014}, probes.scale());
    const double highestAnkle = 0.15 * probes.scale();
    const double peakWidth = 0.03 * probes.scale();
    auto seated = seatedDistances(probe, probes, rate, probe.footing ? peakWidth : highestAnkle);
    if (seated.empty()) {
        return probe.footing ? std::optional(tight) : std::nullopt;
    }
    const double lowest = quantile(seated, 0.1);
    std::erase_if(seated, [&](double height) { return height > lowest + peakWidth; });
    const auto [level, sigma] = robustSpread(std::move(seated));
    const double on = level + std::max(tight.on, 3 * sigma);
    return Hysteresis{on, on + std::max(tight.off - tight.on, 2 * sigma)};
}

/// For a track of unknown meaning: the histogram's lowest peak is contact, if it stands clear of
/// the rest.
std::optional<Hysteresis> genericBand(const Probe& probe) {
    std::vector<double> values;
    const std::size_t count = probe.distance.size();
    for (std::size_t row = 0; row < count; row += surveyStride(count)) {
        values.push_back(probe.distance[row]);
    }
    const Range bulk{quantile(values, 0.01), quantile(values, 0.99)};
    const double noise = noiseOf(probe.distance);
    constexpr double leastRangeInSigmas = 12;  // noise alone covers five
    if (!(bulk.length() > leastRangeInSigmas * noise)) {
        return std::nullopt;
    }
    const double on = bulk.from + std::max(0.1 * bulk.length(), 5 * noise);
    return Hysteresis{on, on + std::max(0.1 * bulk.length(), 3 * noise)};
}

Trigger adaptiveTrigger(const Probe& probe, const Probes& probes) {
    Trigger trigger{.pairing = probe.pairing,
                    .distance = scaledBand(publishedBandOf(probe.pairing), probes.scale()),
                    .source = std::isnan(probes.stature) ? Trigger::Source::Published
                                                         : Trigger::Source::Stature};
    const auto effector = Effector::named(probe.pairing.effector);
    const RateMeter rate(probes.t, probe.distance, probes.step);
    std::optional<Hysteresis> band;
    if (isPossibleOn(probe.pairing.surface, ContactType::PoleGrip)) {
        band = rodBand(probe, probes, rate);
        trigger.speed.on = rate.seatedSpeed();
    } else if (probe.pairing.surface != Surface::Floor) {
        band = genericBand(probe);
    } else if (effector && effector->part != Effector::Part::Foot) {
        const double on = restingHeightOf(effector->part);
        const double deadBand = publishedFloorBand.off - publishedFloorBand.on;
        trigger.distance = scaledBand({on, on + deadBand}, probes.scale());
    } else {
        band = footBand(probe, probes, rate);
        if (probe.footing) {
            const double pace = median({probes.pace.begin(), probes.pace.end()});
            trigger.speed = footSpeedBand(pace, probes.scale());
        }
    }
    if (band) {
        trigger.distance = *band;
        trigger.source = Trigger::Source::Histogram;
    }
    return trigger;
}

}  // namespace

Hysteresis publishedBandOf(const Pairing& pairing) {
    if (pairing.surface == Surface::Floor) {
        return publishedFloorBand;
    }
    return usualTypeOf(pairing) == ContactType::PoleHook ? publishedLegBand : publishedHandBand;
}

bool isGait(double pace, double scale) {
    constexpr double slowestWalk = 0.35;  // m/s; like bodies move alike at like Froude numbers
    return pace * pace > slowestWalk * slowestWalk * scale;
}

Hysteresis footSpeedBand(double pace, double scale) {
    if (!isGait(pace, scale)) {
        // Height decides, since a dragged foot is as fast as a stepping one. Only a kick is faster.
        return {1.5, 2.5};
    }
    // A walker's heel has almost stopped when it lands. A runner's is stopped by the ground.
    return {std::max(0.2 + 0.3 * pace, 0.6 * pace - 0.25), 0.9 + 0.45 * pace};
}

Trigger suggestedTrigger(const Probe& probe, const Probes& probes, Method method) {
    return method == Method::Adaptive ? adaptiveTrigger(probe, probes)
                                      : Trigger{probe.pairing, publishedBandOf(probe.pairing)};
}

Trigger withGivenBand(Trigger trigger, const TriggerSettings& settings) {
    Hysteresis& band = trigger.distance;
    const double deadBand = band.off - band.on;
    if (const auto own = settings.bands.find(trigger.pairing.name()); own != settings.bands.end()) {
        band = own->second;
    } else if (settings.on && settings.off) {
        band = {*settings.on, *settings.off};
    } else if (settings.on) {
        band = {*settings.on, *settings.on < band.off ? band.off : *settings.on + deadBand};
    } else if (settings.off) {
        band = {*settings.off > band.on ? band.on : *settings.off - deadBand, *settings.off};
    } else {
        return trigger;
    }
    if (band.on > band.off) {
        throw UsageError(tr("A contact of %1 cannot start at %2 m and end nearer, at %3 m.")
                             .arg(trigger.pairing.name())
                             .arg(band.on)
                             .arg(band.off));
    }
    trigger.source = Trigger::Source::Given;
    return trigger;
}

}  // namespace tactus::contacts
