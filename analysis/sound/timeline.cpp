#include "analysis/sound/timeline.h"

#include <algorithm>

namespace tactus::sound {
namespace {

std::size_t clearestOfLargestGroup(const Recordings& recordings, const Clocks& clocks) {
    return std::ranges::max(groupsOf(clocks).front(), {}, [&](std::size_t i) {
        // A recording without a figure is digitally silent between its sounds.
        return std::isnan(recordings[i].snrDb) ? std::numeric_limits<double>::infinity()
                                               : recordings[i].snrDb;
    });
}

/// The group and the time of a sound.
std::pair<std::size_t, double> placeOf(const std::vector<double>& times, const Clocks& clocks) {
    const std::size_t first =
        std::ranges::find_if(times, [](double time) { return !std::isnan(time); }) - times.begin();
    const std::size_t root = clocks[first].root;
    const std::size_t hearer = std::isnan(times[root]) ? first : root;
    return {root, clocks[hearer].onTimeline(times[hearer])};
}

/// Sounds that all come from one place give the drift as well.
Tie tieBySounds(const std::vector<SharedSound>& sounds, std::size_t a, std::size_t b,
                const Alignment& alignment) {
    std::vector<DelayPoint> points;
    for (const SharedSound& sound : sounds) {
        const Delays& delays = sound.delays;
        if (!std::isnan(delays.pair(a, b).dt)) {
            points.push_back({delays.arrivals()[a], delays.arrivals()[b] - delays.arrivals()[a],
                              delays.pair(a, b).sigma});
        }
    }
    const SteppedLine line = fitSteppedLine(points);
    if (line.steady && line.pieces.size() == 1 && !line.severalSources) {
        return tieAlong(line, a, b);
    }
    Tie tie{a, b, points[0].time, points[0].time + points[0].lag, points[0].sigma};
    for (const Link& link : alignment.links) {
        if (link.joins(a) && link.joins(b)) {
            tie.pace = link.tie.a == a ? link.tie.pace : 1 / link.tie.pace;
            tie.paceSigma = link.tie.paceSigma;
            tie.sigma = std::hypot(tie.sigma, link.unseenDropouts());
        }
    }
    return tie;
}

/// Whether a recording's many sounds come with delays that differ, so that only the first can give
/// the offset.
bool hasSeveralDelays(const Alignment& alignment, std::size_t recording) {
    return std::ranges::any_of(alignment.links, [&](const Link& link) {
        return link.joins(recording) && link.rhythm.isRich &&
               (!link.steps.empty() || link.tie.sigma > 2 * onsetSigma);
    });
}

std::vector<Tie> tiesByPrecision(const Alignment& alignment,
                                 const std::vector<SharedSound>& sounds) {
    std::vector<Tie> ties;
    for (const Link& link : alignment.links) {
        if (link.waveform.line.steady || (link.waveform.isShared && link.steps.empty())) {
            ties.push_back(link.tie);
        }
    }
    const std::size_t count = alignment.edits.size();
    std::vector<bool> met(count * count);
    for (const SharedSound& sound : sounds) {
        for (std::size_t cell = 0; cell < met.size(); ++cell) {
            const std::size_t a = cell / count;
            const std::size_t b = cell % count;
            if (a < b && !met[cell] && !std::isnan(sound.delays.pair(a, b).dt)) {
                met[cell] = true;
                if (hasSeveralDelays(alignment, a) || hasSeveralDelays(alignment, b) ||
                    sound.delays.pair(a, b).sigma < onsetSigma || sound.hearings[a].byHand ||
                    sound.hearings[b].byHand) {
                    ties.push_back(tieBySounds(sounds, a, b, alignment));
                }
            }
        }
    }
    std::ranges::transform(alignment.links, std::back_inserter(ties), &Link::tie);
    return ties;
}

}  // namespace

double Timeline::timeOf(const SharedSound& sound) const {
    return placeOf(sound.delays.arrivals(), clocks).second;
}

Timeline buildTimeline(const Recordings& recordings, const Alignment& alignment,
                       std::vector<Sighting> sightings, const TimelineSettings& settings,
                       const Progress& progress) {
    Timeline timeline;
    timeline.unappliedCorrections =
        applyCorrections(sightings, settings.corrections, recordings, alignment);
    std::erase_if(sightings, [](const Sighting& one) { return one.members().size() < 2; });
    timeline.reference = settings.reference.value_or(
        clearestOfLargestGroup(recordings, roughClocks(alignment, sightings, 0)));

    const Clocks rough = roughClocks(alignment, sightings, timeline.reference);
    std::erase_if(sightings, [&](const Sighting& sighting) {
        const auto [root, time] = placeOf(sighting.times, rough);
        return root == timeline.reference && !settings.range.contains(time);
    });
    std::ranges::sort(sightings, {}, [&](const Sighting& sighting) {
        const auto place = placeOf(sighting.times, rough);
        return std::pair(place.first != timeline.reference, place);
    });
    timeline.sounds.resize(sightings.size());
    parallelFor(sightings.size(), progress, [&](std::size_t k) {
        timeline.sounds[k] = measureSound(recordings, sightings[k]);
    });

    const std::vector<Tie> ties = tiesByPrecision(alignment, timeline.sounds);
    timeline.clocks = placeRecordings(alignment.edits, ties, timeline.reference);
    timeline.clocksFromFirst = placeRecordings(alignment.edits, ties, 0);
    return timeline;
}

}  // namespace tactus::sound
