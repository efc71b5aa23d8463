#include "analysis/impacts/normals.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/core/statistics.h"
#include "analysis/impacts/shapes.h"

namespace tactus::impacts {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;
// Any two contacts lie on a line. It is a floor only if it is this close to level.
constexpr double levelAngle = 2 * radiansPerDegree;

/// A jump more than 60° off a normal would take a friction coefficient above 1.7.
bool canCause(const Vector3& normal, const Jump& jump) {
    return 2 * std::abs(normal.normalized().dot(jump.impulse())) >= jump.impulse().norm();
}

double distanceTo(const DrawnSurface& surface, const Vector3& point) {
    const Vector3 along = surface.to - surface.from;
    const double share =
        std::clamp((point - surface.from).dot(along) / along.squaredNorm(), 0.0, 1.0);
    return (surface.from + share * along - point).norm();
}

/// The flat surface through some contacts. Along a direction in which they do not spread, such as
/// across a row of bounces in space, its tilt is that of their mean jump.
struct ContactPlane {
    FittedSurface surface;
    Vector3 centre;
    double size = 0;

    [[nodiscard]] double distanceOf(const Event* contact) const {
        return std::abs((contact->jump.kink.position - centre).dot(surface.normal));
    }
};

std::optional<ContactPlane> planeThrough(const std::vector<Event*>& contacts,
                                         const TrackScan& scan) {
    constexpr double largestTiltSigma = 0.01;  // radians, and so the error in friction
    std::vector<TimedPoint> points;
    Vector3 push = Vector3::Zero();
    for (const Event* contact : contacts) {
        points.push_back({.position = contact->jump.kink.position});
        push += contact->jump.impulse();
    }
    const PointCloud cloud = cloudOf(points);
    const auto count = static_cast<double>(points.size());
    const std::size_t inPlane = scan.track.dimensions() - 1;
    const double scatter =
        std::max(scan.noise, cloud.spreads[inPlane] * std::sqrt(count / std::max(count - 2, 1.0)));
    const auto tiltSigma = [&](std::size_t axis) {
        return scatter / (cloud.spreads[axis] * std::sqrt(count));
    };
    std::size_t fixedAxes = 0;
    for (; fixedAxes < inPlane && tiltSigma(fixedAxes) < largestTiltSigma; ++fixedAxes) {
        push -= push.dot(cloud.axes[fixedAxes]) * cloud.axes[fixedAxes];
    }
    if (fixedAxes == 0) {
        return std::nullopt;
    }
    const auto [first, last] = std::ranges::minmax(
        points, {}, [&](const TimedPoint& point) { return point.position.dot(cloud.axes[0]); });
    return ContactPlane{.surface = {.track = contacts.front()->jump.track,
                                    .normal = push.normalized(),
                                    .normalSigma = tiltSigma(fixedAxes - 1),
                                    .extent = {.from = first.position, .to = last.position},
                                    .contacts = contacts.size()},
                        .centre = cloud.centre,
                        .size = cloud.size()};
}

/// Drops the contacts that are off the plane until the rest agree. Gives up before a third is
/// gone, as a few points out of many lie on a line by chance.
std::optional<SurfaceGroup> surfaceAmong(std::vector<Event*> contacts, const TrackScan& scan,
                                         const Vector3& gravity) {
    constexpr double noiseSigmas = 4;
    constexpr double flatShare = 0.003;  // of the surface's size, for lenses and uneven floors
    constexpr double usualFrictionAngle = 30 * radiansPerDegree;
    const std::size_t fewest = std::max<std::size_t>(2, ((2 * contacts.size()) + 2) / 3);
    while (contacts.size() >= fewest) {
        const auto plane = planeThrough(contacts, scan);
        if (!plane) {
            break;
        }
        double furthest = 0;
        std::vector<double> angles;
        for (const Event* contact : contacts) {
            furthest = std::max(furthest, plane->distanceOf(contact));
            angles.push_back(angleBetween(contact->jump.impulse(), plane->surface.normal));
        }
        const double tolerance = std::max(noiseSigmas * scan.noise, flatShare * plane->size);
        if (furthest <= tolerance) {
            const bool isLevel = angleBetween(plane->surface.normal, -gravity) < levelAngle;
            if (median(angles) > usualFrictionAngle || (contacts.size() == 2 && !isLevel)) {
                break;
            }
            return SurfaceGroup{.surface = plane->surface, .contacts = std::move(contacts)};
        }
        constexpr double worstShare = 0.8;
        std::erase_if(contacts, [&](const Event* contact) {
            return plane->distanceOf(contact) > std::max(tolerance, worstShare * furthest);
        });
    }
    return std::nullopt;
}

}  // namespace

std::optional<KnownNormal> givenNormal(const Jump& jump, const SceneFacts& facts) {
    std::optional<KnownNormal> best;
    if (facts.normal && canCause(*facts.normal, jump)) {
        best = {.direction = *facts.normal};
    }
    double least = std::numeric_limits<double>::infinity();
    for (const DrawnSurface& surface : facts.surfaces) {
        const Vector3 normal(surface.from.y() - surface.to.y(), surface.to.x() - surface.from.x(),
                             0);
        const double distance = distanceTo(surface, jump.kink.position);
        if (distance < least && canCause(normal, jump)) {
            least = distance;
            best = {.direction = normal};
        }
    }
    return best;
}

std::optional<Tether> tautString(const Jump& jump, std::span<const Regime* const> swings,
                                 double noise) {
    constexpr double stretchShare = 0.02;  // of the length
    constexpr double sigmas = 3;
    constexpr double widestAngle = 25 * radiansPerDegree;
    const Kink& kink = jump.kink;
    const auto next = std::ranges::upper_bound(swings, kink.t, {},
                                               [](const Regime* swing) { return swing->time.to; });
    if (swings.empty()) {
        return std::nullopt;
    }
    const Tether& tether = *(next == swings.end() ? swings.back() : *next)->tether;
    const Vector3 inward = tether.pivot - kink.position;
    const double outwardSpeed = -kink.before.velocity.dot(inward.normalized());
    const double slack = (stretchShare * tether.length.value) +
                         (sigmas * std::hypot(noise, outwardSpeed * kink.tSigma));
    const bool snaps = std::abs(inward.norm() - tether.length.value) <= slack &&
                       angleBetween(jump.impulse(), inward) <= widestAngle &&
                       outwardSpeed > jump.impulse().norm() / sigmas;
    return snaps ? std::optional(tether) : std::nullopt;
}

KnownNormal stringNormal(const Jump& jump, const Tether& tether, double noise) {
    const double passing = jump.kink.after.velocity.norm() * jump.kink.tSigma;
    return {.direction = tether.pivot - jump.kink.position,
            .sigma = std::hypot(tether.pivotSigma, noise, passing) / tether.length.value,
            .source = NormalSource::String};
}

std::vector<SurfaceGroup> fitSurfaces(std::vector<Event*> impacts, const TrackScan& scan,
                                      const Vector3& gravity) {
    constexpr double sameSideAngle = 45 * radiansPerDegree;
    std::vector<SurfaceGroup> groups;
    // Each round takes a cone of directions, so there are only a few.
    while (impacts.size() > 1) {
        const Vector3 seed = std::ranges::max(impacts, {}, [](const Event* impact) {
                                 return impact->jump.impulse().squaredNorm();
                             })->jump.impulse();
        if (!(seed.norm() > 0)) {
            break;
        }
        const auto alike = std::ranges::stable_partition(impacts, [&](const Event* impact) {
            return angleBetween(impact->jump.impulse(), seed) > sameSideAngle;
        });
        if (auto group = surfaceAmong({alike.begin(), alike.end()}, scan, gravity)) {
            groups.push_back(*std::move(group));
        }
        impacts.erase(alike.begin(), alike.end());
    }
    return groups;
}

}  // namespace tactus::impacts
