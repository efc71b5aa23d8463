#include "analysis/sound/impulses/matching.h"

#include <algorithm>
#include <numeric>

#include "analysis/sound/impulses/snippet.h"

namespace tactus::sound {
namespace {

/// With less clear sound than this it is a hum or a vowel, and has no sharp arrival.
constexpr double leastImpulseBreadthHz = 500;

using Impulses = std::vector<std::vector<Snippet>>;

Impulses impulsesOf(const Recordings& recordings, double thresholdDb, const Progress& progress) {
    Impulses impulses(recordings.size());
    parallelFor(recordings.size(), progress, [&](std::size_t i) {
        for (const Onset& onset : recordings[i].onsets) {
            if (onset.riseDb >= thresholdDb) {
                impulses[i].push_back(
                    cutSnippet(recordings[i], pickOnset(recordings[i].fine, onset.time)));
                progress.check();
            }
        }
        std::erase_if(impulses[i],
                      [](const Snippet& one) { return one.breadth() < leastImpulseBreadthHz; });
    });
    return impulses;
}

/// Two impulses that seem to be one sound.
struct Partners {
    RecordingPair recordings;
    std::pair<std::size_t, std::size_t> impulses;
    bool isOnTime;
    double logOdds;  ///< from the waveforms
};

std::vector<Partners> partnersIn(RecordingPair pair, const Impulses& impulses,
                                 const Alignment& alignment, const Clocks& clocks,
                                 const Progress& progress) {
    const auto [a, b] = pair;
    const auto link = std::ranges::find_if(alignment.links, [&](const Link& one) {
        return one.tie.a == pair.first && one.tie.b == pair.second;
    });
    // A few sounds leave room for a cut between them that the alignment does not know of.
    const bool areProven = alignment.isProven(a) && alignment.isProven(b);
    const double reach = areProven ? usualShiftOfPlace : Range{}.to;
    // Where many sounds match but no waveform stays, each may come from a place of its own.
    const bool wanders =
        link != alignment.links.end() && link->rhythm.isRich && !link->waveform.line.steady;
    const double slack = wanders ? shiftIndoors : onsetReach;
    std::vector<Partners> partners;
    for (std::size_t i = 0; i < impulses[a].size(); ++i) {
        progress.check();
        const double time = impulses[a][i].time;
        const double due = link != alignment.links.end()
                               ? time + link->rhythm.course.lagAt(time)
                               : clocks[b].inRecording(clocks[a].onTimeline(time));
        const auto first = std::ranges::lower_bound(impulses[b], due - reach, {}, &Snippet::time);
        const auto end = std::ranges::upper_bound(impulses[b], due + reach, {}, &Snippet::time);
        std::vector<Partners> found;
        for (auto other = first; other != end; ++other) {
            const double miss = std::abs(other->time - due);
            const double logOdds = likenessOf(impulses[a][i], *other).logOdds;
            // Among a few sounds, one from another place need only be alike. Further off it must
            // beat all other pairs.
            const double needed =
                miss > usualShiftOfPlace
                    ? convincingLogOdds + (std::log(impulses[a].size() * impulses[b].size()) / 2)
                : areProven ? convincingLogOdds
                            : 0;
            if (miss <= slack || logOdds > needed) {
                found.push_back({pair, {i, other - impulses[b].begin()}, miss <= slack, logOdds});
            }
        }
        // A sound that recurs cannot be told from its own repeats, but by its time.
        std::ranges::copy_if(found, std::back_inserter(partners), [&](const Partners& one) {
            return one.isOnTime || found.size() == 1;
        });
    }
    return partners;
}

/// Joins partners into sounds, of which no recording holds two.
class SoundSets {
public:
    explicit SoundSets(const Impulses& impulses) : setOf_(impulses.size()) {
        for (std::size_t recording = 0; recording < impulses.size(); ++recording) {
            for (const Snippet& impulse : impulses[recording]) {
                setOf_[recording].push_back(sets_.size());
                sets_.emplace_back(impulses.size()).times[recording] = impulse.time;
            }
        }
    }

    void join(const Partners& partners) {
        const std::size_t into = setOf_[partners.recordings.first][partners.impulses.first];
        const std::size_t from = setOf_[partners.recordings.second][partners.impulses.second];
        const std::vector<std::size_t> moved = sets_[from].members();
        if (std::ranges::all_of(moved,
                                [&](std::size_t k) { return std::isnan(sets_[into].times[k]); })) {
            for (const std::size_t k : moved) {
                std::swap(sets_[into].times[k], sets_[from].times[k]);
                std::ranges::replace(setOf_[k], from, into);
            }
        }
    }

    [[nodiscard]] std::vector<Sighting> shared() const {
        std::vector<Sighting> result;
        std::ranges::copy_if(sets_, std::back_inserter(result),
                             [](const Sighting& set) { return set.members().size() > 1; });
        return result;
    }

private:
    std::vector<std::vector<std::size_t>> setOf_;  ///< by recording and impulse
    std::vector<Sighting> sets_;
};

/// When a sound of one recording is due in another, if that is recording then.
std::optional<double> dueIn(std::size_t recording, const Sighting& sighting,
                            const Recordings& recordings, const Clocks& clocks) {
    const std::size_t known = sighting.members().front();
    const double due =
        clocks[recording].inRecording(clocks[known].onTimeline(sighting.times[known]));
    const bool isRecording = clocks[recording].root == clocks[known].root &&
                             Range{0, recordings[recording].duration()}.contains(due);
    return isRecording ? std::optional(due) : std::nullopt;
}

/// Adds arrivals that were too faint to be detected on their own, unless another sound has them.
void recoverMissed(std::vector<Sighting>& sightings, const Recordings& recordings,
                   const Clocks& clocks, const Progress& progress) {
    std::ranges::stable_sort(sightings, std::greater{},
                             [](const Sighting& one) { return one.members().size(); });
    std::vector<Sighting> completed = sightings;
    parallelFor(sightings.size(), progress,
                [&](std::size_t k) { completeSighting(completed[k], recordings, clocks, false); });
    for (std::size_t k = 0; k < sightings.size(); ++k) {
        for (const std::size_t i : completed[k].members()) {
            const double time = completed[k].times[i];
            if (std::ranges::none_of(sightings, [&](const Sighting& other) {
                    return std::abs(other.times[i] - time) < echoSeconds;
                })) {
                sightings[k].times[i] = time;
            }
        }
    }
}

}  // namespace

std::vector<Sighting> matchAcrossRecordings(const Recordings& recordings,
                                            const Alignment& alignment, double thresholdDb,
                                            const Progress& progress) {
    const Impulses impulses = impulsesOf(recordings, thresholdDb, progress.part(0, 0.2));
    const Clocks clocks = roughClocks(alignment, {}, 0);
    const std::size_t count = recordings.size();
    std::vector<std::vector<Partners>> found(count * count);
    parallelFor(found.size(), progress.part(0.2, 0.8), [&](std::size_t cell) {
        const std::size_t a = cell / count;
        const std::size_t b = cell % count;
        // As in a link, the shorter comes first.
        if (clocks[a].root == clocks[b].root &&
            std::pair(recordings[a].duration(), a) < std::pair(recordings[b].duration(), b)) {
            found[cell] = partnersIn({a, b}, impulses, alignment, clocks, progress);
        }
    });
    std::vector<Partners> all;
    for (const std::vector<Partners>& some : found) {
        all.insert(all.end(), some.begin(), some.end());
    }
    std::ranges::stable_sort(all, std::greater{}, [](const Partners& one) {
        return std::pair(one.isOnTime, one.logOdds);
    });
    SoundSets sets(impulses);
    for (const Partners& partners : all) {
        sets.join(partners);
    }
    std::vector<Sighting> sightings = sets.shared();
    recoverMissed(sightings, recordings, clocks, progress.part(0.8, 1));
    // Echoes come when they like, so a few of many recordings often have one together.
    std::erase_if(sightings, [&](const Sighting& sighting) {
        std::size_t running = 0;
        for (std::size_t i = 0; i < count; ++i) {
            running += dueIn(i, sighting, recordings, clocks) ? 1 : 0;
        }
        return 2 * sighting.members().size() <= running;
    });
    return sightings;
}

Clocks roughClocks(const Alignment& alignment, const std::vector<Sighting>& sightings,
                   std::size_t root) {
    std::vector<Tie> ties = alignment.ties();
    for (const Sighting& sighting : sightings) {
        const std::vector<std::size_t> members = sighting.members();
        for (const std::size_t i : members) {
            ties.push_back(
                {members.front(), i, sighting.times[members.front()], sighting.times[i]});
        }
    }
    return placeRecordings(alignment.edits, ties, root);
}

void completeSighting(Sighting& sighting, const Recordings& recordings, const Clocks& clocks,
                      bool regardless) {
    const Sighting seen = sighting;
    const std::size_t clearest =
        std::ranges::max(seen.members(), {}, [&](std::size_t i) { return recordings[i].snrDb; });
    const Recording& known = recordings[clearest];
    const double onset = seen.times[clearest];
    for (std::size_t i = 0; i < recordings.size(); ++i) {
        const std::optional<double> due = dueIn(i, seen, recordings, clocks);
        if (!due || !std::isnan(seen.times[i])) {
            continue;
        }
        const double best = findSoundIn(
            recordings[i], {*due - usualShiftOfPlace, *due + usualShiftOfPlace}, known, onset);
        const Onset rise = steepestRise(*recordings[i].source, *due, onsetReach);
        const Snippet found = cutSnippet(recordings[i], best);
        const bool isAlike = found.snrDb >= usualThresholdDb &&
                             likenessOf(cutSnippet(known, onset), found).value >= sameSoundLikeness;
        if (!isAlike && rise.riseDb >= usualThresholdDb) {
            sighting.times[i] = pickOnset(recordings[i].fine, rise.time);
        } else if (isAlike || regardless) {
            sighting.times[i] = best;
        }
    }
}

}  // namespace tactus::sound
