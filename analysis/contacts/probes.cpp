#include "analysis/contacts/probes.h"

#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "analysis/contacts/floor.h"
#include "analysis/contacts/signals.h"
#include "analysis/core/error.h"

namespace tactus::contacts {
namespace {

/// m/s. A grip or a plant shifts more slowly; any reach or step is faster within a frame or two.
constexpr double leastSeatedSpeed = 0.05;
/// s on each side of a frame.
constexpr Range rateWindows{0.012, 0.08};

Probes emptyProbesOn(const Series& t, double stature) {
    if (t.size() < 2) {
        throw InputError(tr("Contacts need at least two frames, and there are %1.").arg(t.size()));
    }
    return {.t = t, .step = typicalStep(t), .stature = stature};
}

Probe rodProbe(const Take& take, const Effector& effector, Surface surface, const Rod& rod,
               double step) {
    std::vector<double> distance(take.size());
    for (std::size_t row = 0; row < take.size(); ++row) {
        distance[row] = rod.distanceTo(effector.at(take, row, &rod));
    }
    Probe probe{.pairing = {effector.name(), surface}, .distance = std::move(distance)};
    const RateMeter rate(take.t, probe.distance, step);
    std::vector<double> speed(take.size());
    for (std::size_t row = 0; row < take.size(); ++row) {
        speed[row] = std::abs(rate.at(row));
    }
    probe.speed = std::move(speed);
    return probe;
}

void addRodProbes(Probes& probes, const Take& take, Surface surface, const Rod& rod,
                  const Progress& progress) {
    for (const auto part : {Effector::Part::Hand, Effector::Part::Leg}) {
        for (const Side side : sides) {
            if (const Effector effector{part, side}; effector.isIn(take)) {
                probes.all.push_back(rodProbe(take, effector, surface, rod, probes.step));
                progress.check();
            }
        }
    }
}

}  // namespace

RateMeter::RateMeter(Series t, Series distance, double step)
    : t_(std::move(t)), distance_(std::move(distance)) {
    const double noise = noiseOf(distance_);
    // The slope of a line through 2n + 1 samples.
    const auto slopeNoise = [&](double n) {
        return noise / (step * std::sqrt(n * (n + 1) * (2 * n + 1) / 3));
    };
    constexpr std::size_t widest = 100;  // samples: bounds the work on an absurdly fast clock
    const auto isTooNarrow = [&](double n) {
        return (n + 1) * step <= rateWindows.from ||
               ((n + 1) * step <= rateWindows.to && 2 * slopeNoise(n) > leastSeatedSpeed);
    };
    while (halfWindow_ < widest && isTooNarrow(static_cast<double>(halfWindow_))) {
        ++halfWindow_;
    }
    seatedSpeed_ = std::max(leastSeatedSpeed, 3 * slopeNoise(static_cast<double>(halfWindow_)));
    blur_ = static_cast<double>(halfWindow_) * step;
}

double RateMeter::at(std::size_t row) const {
    double rise = 0;
    double run = 0;
    for (std::size_t offset = 1; offset <= halfWindow_; ++offset) {
        const std::size_t before = row - std::min(row, offset);
        const std::size_t after = std::min(row + offset, t_.size() - 1);
        rise += static_cast<double>(offset) * (distance_[after] - distance_[before]);
        run += static_cast<double>(offset) * (t_[after] - t_[before]);
    }
    return rise / run;
}

double Probes::scale() const {
    return std::isnan(stature) ? 1 : stature / referenceStature;
}

const Probe* Probes::find(const Pairing& pairing) const {
    const auto found = std::ranges::find(all, pairing, &Probe::pairing);
    return found == all.end() ? nullptr : &*found;
}

Probes probesOf(const Take& take, const Props& props, const Progress& progress) {
    Probes probes = emptyProbesOn(take.t, take.statureM);
    probes.props = props;
    if (take.has(Joint::Hips)) {
        probes.hipsHeight = take[Joint::Hips].axes[1];
    }
    if (props.pole) {
        addRodProbes(probes, take, Surface::Pole, *props.pole, progress);
    }
    if (props.bar) {
        addRodProbes(probes, take, Surface::Bar, *props.bar, progress);
    }
    addFloorProbes(probes, take, progress.part(0.3, 1));
    return probes;
}

Probes probesOf(const ChannelSet& distances, double stature) {
    Probes probes = emptyProbesOn(distances.t, stature);
    for (const Channel& channel : distances.channels) {
        const Pairing pairing = Pairing::named(channel.name);
        if (probes.find(pairing) != nullptr) {
            throw InputError(tr("Two columns are named %1.").arg(channel.name));
        }
        probes.all.push_back({.pairing = pairing, .distance = channel.values});
    }
    return probes;
}

}  // namespace tactus::contacts
