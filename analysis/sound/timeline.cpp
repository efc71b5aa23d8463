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
Tie tieBySounds(const std::vector<SharedSound>& sounds, std::size_t a, std::size_t b) {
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
    return {a, b, points[0].time, points[0].time + points[0].lag, points[0].sigma};
}

std::vector<Tie> tiesOf(const WaveformAlignment& alignment,
                        const std::vector<SharedSound>& sounds) {
    std::vector<Tie> ties = alignment.ties();
    const std::size_t count = alignment.edits.size();
    std::vector<bool> tied(count * count);
    for (const SharedSound& sound : sounds) {
        for (std::size_t cell = 0; cell < tied.size(); ++cell) {
            const std::size_t a = cell / count;
            const std::size_t b = cell % count;
            if (a < b && !tied[cell] && !std::isnan(sound.delays.pair(a, b).dt)) {
                tied[cell] = true;
                ties.push_back(tieBySounds(sounds, a, b));
            }
        }
    }
    return ties;
}

}  // namespace

double Timeline::timeOf(const SharedSound& sound) const {
    return placeOf(sound.delays.arrivals(), clocks).second;
}

Timeline buildTimeline(const Recordings& recordings, const WaveformAlignment& alignment,
                       const MatchedImpulses& matched, const TimelineSettings& settings,
                       const Progress& progress) {
    Timeline timeline{.strangers = matched.strangers};
    std::vector<Sighting> sightings = matched.sightings;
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

    const std::vector<Tie> ties = tiesOf(alignment, timeline.sounds);
    timeline.clocks = placeRecordings(alignment.edits, ties, timeline.reference);
    timeline.clocksFromFirst = placeRecordings(alignment.edits, ties, 0);
    // The user may have tied a stranger in by hand.
    std::erase_if(timeline.strangers, [&](const Stranger& stranger) {
        return std::ranges::any_of(timeline.sounds, [&](const SharedSound& sound) {
            return sound.delays.has(stranger.recording);
        });
    });
    return timeline;
}

}  // namespace tactus::sound
