#include "analysis/impacts/impacts.h"

#include <algorithm>
#include <numeric>

#include "analysis/core/error.h"
#include "analysis/impacts/corrections.h"
#include "analysis/impacts/last_bounce.h"
#include "analysis/impacts/normals.h"
#include "analysis/impacts/pairs.h"
#include "analysis/impacts/regimes.h"
#include "analysis/impacts/summary.h"

namespace tactus::impacts {
namespace {

Progress partFor(std::size_t index, std::size_t count, const Progress& progress) {
    return progress.part(static_cast<double>(index) / static_cast<double>(count),
                         static_cast<double>(index + 1) / static_cast<double>(count));
}

JumpsByTrack correctedJumps(const SceneScan& scans, const ImpactSettings& settings,
                            std::vector<std::size_t>& unused, const Progress& progress) {
    const double k = thresholdOf(scans.detector, settings.k);
    if (const std::size_t count = scans.countAt(k); count > mostEvents) {
        throw InputError(tr("The detector finds %1 events, and the limit is %2. Raise --k, choose "
                            "another detector or analyse a shorter time.")
                             .arg(count)
                             .arg(mostEvents));
    }
    unused.resize(settings.corrections.size());
    std::iota(unused.begin(), unused.end(), 0);
    JumpsByTrack jumps;
    for (std::size_t track = 0; track < scans.tracks.size(); ++track) {
        const TrackScan& scan = *scans.tracks[track];
        const Progress part = partFor(track, scans.tracks.size(), progress);
        jumps.push_back(scan.jumps(k, part));
        for (const std::size_t used :
             applyCorrections(jumps.back(), scan, settings.corrections, part)) {
            std::erase(unused, used);
        }
        for (Jump& jump : jumps.back()) {
            jump.track = track;
        }
    }
    return jumps;
}

/// A pair is rejected as a whole, and a faint partner's jump bounds its regimes too.
std::vector<std::vector<RegimeBound>> boundsByTrack(const std::vector<Event>& events,
                                                    const SceneScan& scans) {
    std::vector<std::vector<RegimeBound>> bounds(scans.tracks.size());
    for (const Event& event : events) {
        const TrackScan& scan = *scans.tracks[event.jump.track];
        const double doubt =
            std::fmax(2 * event.t.sigma, 2 * scan.history.smoothing.samples * scan.step);
        const RegimeBound bound{.t = event.t.value,
                                .margin = (event.jump.kink.duration / 2) + doubt,
                                .rejected = event.jump.rejected};
        bounds[event.jump.track].push_back(bound);
        if (event.kind == EventKind::Pair) {
            bounds[event.encounter->other.track].push_back(bound);
        }
    }
    // No parabola fits across a dropped frame, but the regime goes on.
    for (std::size_t track = 0; track < bounds.size(); ++track) {
        const std::size_t contacts = bounds[track].size();
        for (const double t : scans.tracks[track]->history.dropped) {
            bounds[track].push_back({.t = t, .rejected = true});
        }
        std::ranges::inplace_merge(bounds[track], bounds[track].begin() + contacts, {},
                                   &RegimeBound::t);
    }
    return bounds;
}

void measure(Event& event, const std::optional<KnownNormal>& normal, const SceneFacts& facts) {
    const Kink& kink = event.jump.kink;
    const Vector3 wall = event.kind == EventKind::Taut ? Vector3::Zero() : facts.wallVelocity;
    event.contact = measureContact({.before = kink.before.velocity - wall,
                                    .after = kink.after.velocity - wall,
                                    .covariance = kink.covariance},
                                   normal, facts);
}

/// Flights that differ in their acceleration show an error too slow for any one of them to show, as
/// from a camera that sways. It is as large in the velocities at their ends.
void widenByScatter(Kink& kink, double scatter, const Track& track) {
    for (const Eigen::Index side : {0, 1}) {
        const Rows rows = (side == 0 ? kink.before : kink.after).rows;
        const double duration = track.t[rows.end - 1] - track.t[rows.first];
        kink.covariance.diagonal().segment(3 * side, std::ssize(track.axes)).array() +=
            std::pow(scatter * duration / 2, 2);
    }
}

/// Measures the events of one track that are no pairs, each with the best normal to be had.
std::vector<FittedSurface> measureAlone(const std::vector<Event*>& events,
                                        const std::vector<Regime>& regimes, const TrackScan& scan,
                                        const SceneFacts& facts, bool fitsSurfaces) {
    std::vector<const Regime*> swings;
    for (const Regime& regime : regimes) {
        if (regime.tether) {
            swings.push_back(&regime);
        }
    }
    // Beyond this share the flights do differ, through drag, spin or perspective.
    constexpr double swayShare = 0.1;
    const FlightAcceleration gravity = flightAccelerationOf(regimes);
    std::vector<Event*> onUnknownSurfaces;
    for (Event* event : events) {
        if (gravity.scatter > 0 && gravity.scatter < swayShare * gravity.mean.norm()) {
            widenByScatter(event->jump.kink, gravity.scatter, scan.track);
        }
        event->tether = tautString(event->jump, swings, scan.noise);
        event->kind = event->tether ? EventKind::Taut : EventKind::Impact;
        const auto normal = event->tether ? stringNormal(event->jump, *event->tether, scan.noise)
                                          : givenNormal(event->jump, facts);
        measure(*event, normal, facts);
        if (!normal && fitsSurfaces && !event->jump.rejected) {
            onUnknownSurfaces.push_back(event);
        }
    }
    std::vector<FittedSurface> surfaces;
    for (const auto& [surface, contacts] :
         fitSurfaces(std::move(onUnknownSurfaces), scan, gravity.mean)) {
        const KnownNormal normal{surface.normal, surface.normalSigma, NormalSource::Surface};
        for (Event* contact : contacts) {
            measure(*contact, normal, facts);
        }
        surfaces.push_back(surface);
    }
    return surfaces;
}

}  // namespace

ImpactResult findImpacts(const TrackSet& scene, const ImpactSettings& settings,
                         const Progress& progress) {
    return findImpacts(scanScene(scene, settings.scan, progress.part(0, 0.7)), settings,
                       progress.part(0.7, 1));
}

ImpactResult findImpacts(const SceneScan& scans, const ImpactSettings& settings,
                         const Progress& progress) {
    const SceneFacts& facts = settings.scene;
    const std::size_t trackCount = scans.tracks.size();
    ImpactResult result;
    result.events =
        pairUp(correctedJumps(scans, settings, result.unusedCorrections, progress.part(0, 0.5)),
               scans, facts, progress.part(0.5, 0.6));

    const auto bounds = boundsByTrack(result.events, scans);
    std::vector<std::vector<Event*>> alone(trackCount);
    for (Event& event : result.events) {
        if (event.kind != EventKind::Pair) {
            alone[event.jump.track].push_back(&event);
        }
    }
    // The published rules place a contact on a sample, and a moving wall is at no one place.
    const bool fitsSurfaces =
        facts.fitSurfaces && !isPublished(scans.detector) && facts.wallVelocity.isZero(0);
    for (std::size_t track = 0; track < trackCount; ++track) {
        const auto regimes = regimesOf(scans, track, bounds[track],
                                       partFor(track, trackCount, progress.part(0.6, 1)));
        std::ranges::copy(
            measureAlone(alone[track], regimes, *scans.tracks[track], facts, fitsSurfaces),
            std::back_inserter(result.surfaces));
        if (!isPublished(scans.detector)) {
            doubtUnseenHops(alone[track], *scans.tracks[track]);
        }
        result.regimes.insert(result.regimes.end(), regimes.begin(), regimes.end());
    }

    const auto isRejected = [](const Event& event) { return event.jump.rejected; };
    std::ranges::copy_if(result.events, std::back_inserter(result.rejected), isRejected);
    std::erase_if(result.events, isRejected);
    result.summaries = summariesOf(result, trackCount);
    return result;
}

}  // namespace tactus::impacts
