#include "analysis/contacts/envelope.h"

#include <algorithm>
#include <numbers>

#include "analysis/contacts/effectors.h"
#include "analysis/contacts/sliding.h"
#include "analysis/contacts/timelines.h"

namespace tactus::contacts {
namespace {

/// m between the points of an observed path.
constexpr double pathSpacing = 0.01;

class ExtentMeter {
public:
    void add(double value) {
        if (!std::isnan(value)) {
            extent_.min = std::fmin(extent_.min, value);
            extent_.max = std::fmax(extent_.max, value);
            sum_ += value;
            extent_.mean = sum_ / ++count_;
        }
    }
    [[nodiscard]] const Extent& extent() const { return extent_; }

private:
    Extent extent_;
    double sum_ = 0;
    double count_ = 0;
};

std::optional<HeightRel> heightRelAt(double bodyLevel) {
    using enum HeightRel;
    for (const HeightRel height : {Low, Hip, HeadShoulder, Overhead}) {
        if (bodyLevelsOf(height).contains(bodyLevel)) {
            return height;
        }
    }
    return std::nullopt;
}

/// m over the unrolled surface at `from`'s radius.
double unrolledDistance(const RodPoint& from, double along, double azimuthDeg) {
    const double arc = from.radius * (azimuthDeg - from.azimuthDeg) * std::numbers::pi / 180;
    return Eigen::Vector2d(along - from.along, arc).norm();
}

double farthestCornerOf(const Envelope& envelope) {
    double farthest = 0;
    for (const double along : {envelope.along.min, envelope.along.max}) {
        for (const double azimuth : {envelope.azimuthDeg.min, envelope.azimuthDeg.max}) {
            double nearest = std::numeric_limits<double>::infinity();
            for (const TimedRodPoint& point : envelope.path) {
                nearest = std::min(nearest, unrolledDistance(point.place, along, azimuth));
            }
            farthest = std::max(farthest, nearest);
        }
    }
    return farthest;
}

void extendPath(std::vector<TimedRodPoint>& path, const TimedRodPoint& next, bool isLast) {
    if (path.empty() || isLast ||
        unrolledDistance(path.back().place, next.place.along, next.place.azimuthDeg) >
            pathSpacing) {
        path.push_back(next);
    }
}

}  // namespace

std::vector<Rows> rowsOf(const Span& span, const Series& t) {
    std::vector<Rows> rows;
    for (const Range& stretch : span.stretches({t.front(), t.back()})) {
        if (const Rows within = rowsWithin(t, stretch); !within.empty()) {
            rows.push_back(within);
        }
    }
    return rows;
}

double bodyLevelOf(const Vector3& point, const Take& take, std::size_t row) {
    const double trunkLength = 0.3 * take.statureM;
    const auto top = topOfTrunk(take);
    if (!top) {
        return (point.y() - 0.53 * take.statureM) / trunkLength;
    }
    const Vector3 hips = take.at(Joint::Hips, row);
    return (point - hips).dot((take.at(*top, row) - hips).normalized()) / trunkLength;
}

Range bodyLevelsOf(HeightRel height) {
    constexpr double midThigh = -0.4;
    constexpr double lowerChest = 0.55;
    constexpr double crown = 1.4;
    constexpr std::array bounds{Range().from, midThigh, lowerChest, crown, Range().to};
    const auto index = static_cast<std::size_t>(height);
    return {bounds.at(index), bounds.at(index + 1)};
}

Envelope envelopeOf(const Span& span, const Take& take, const Probes& probes, const Rod* rod) {
    const auto effector = Effector::named(span.pairing.effector);
    if (!effector || !effector->isIn(take)) {
        return {};
    }
    const Rod* frame = rod == nullptr && probes.props.pole ? &*probes.props.pole : rod;
    const std::vector<Rows> stretches = rowsOf(span, take.t);

    Envelope envelope;
    std::array<ExtentMeter, 3> position;
    ExtentMeter along;
    ExtentMeter azimuth;
    ExtentMeter bodyLevel;
    ExtentMeter fromStart;
    std::optional<Vector3> start;
    RodPoint place{.azimuthDeg = missing};
    for (const Rows& rows : stretches) {
        for (std::size_t row = rows.begin; row < rows.end; ++row) {
            const Vector3 point = effector->at(take, row, rod);
            if (point.hasNaN()) {
                continue;
            }
            for (Eigen::Index axis = 0; axis < 3; ++axis) {
                position[axis].add(point[axis]);
            }
            start = start.value_or(point);
            fromStart.add((point - *start).norm());
            bodyLevel.add(bodyLevelOf(point, take, row));
            if (frame != nullptr) {
                const double before = place.azimuthDeg;
                place = frame->coordinatesOf(point);
                place.azimuthDeg = unwrappedDeg(place.azimuthDeg, before);
                along.add(place.along);
                azimuth.add(place.azimuthDeg);
            }
            if (rod != nullptr) {
                extendPath(envelope.path, {take.t[row], place}, row == stretches.back().last());
            }
        }
    }
    envelope.height = position[1].extent();
    envelope.along = along.extent();
    envelope.azimuthDeg = azimuth.extent();
    envelope.heightRel = heightRelAt(bodyLevel.extent().mean);
    envelope.unreached = envelope.path.empty() ? missing : farthestCornerOf(envelope);
    envelope.centre = {position[0].extent().mean, envelope.height.mean, position[2].extent().mean};
    const Probe* probe = probes.find(span.pairing);
    envelope.travel = probe != nullptr && probe->footing ? travelOver(*probe->footing, stretches)
                                                         : fromStart.extent().max;
    return envelope;
}

double proximityWeight(double distance, Surface surface, double scale) {
    const Range ramp = surface == Surface::Floor ? Range{0.01, 0.03} : Range{0.05, 0.15};
    return std::clamp((ramp.to - distance / (scale * referenceStature)) / ramp.length(), 0.0, 1.0);
}

Series proximityOf(const Probe& probe, double scale) {
    std::vector<double> weights(probe.distance.size());
    std::ranges::transform(probe.distance, weights.begin(), [&](double distance) {
        return proximityWeight(distance, probe.pairing.surface, scale);
    });
    return weights;
}

}  // namespace tactus::contacts
