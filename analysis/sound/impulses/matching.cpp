#include "analysis/sound/impulses/matching.h"

#include <algorithm>
#include <numeric>

#include "analysis/sound/impulses/chain.h"

namespace tactus::sound {
namespace {

/// The others must agree this well before one recording is said to differ from them.
constexpr double agreeingLikeness = 0.93;
/// A fainter sound has too few clear frequencies to be told from another.
constexpr double leastComparableSnrDb = 15;
/// Where a sound is due, it may be fainter; noise alone stays below this.
constexpr double leastRecoveredSnrDb = 9;
/// With less clear sound than this it is a hum or a vowel, and has no sharp arrival.
constexpr double leastImpulseBreadthHz = 500;

using Impulses = std::vector<std::vector<Snippet>>;

struct PairChain {
    std::size_t a = 0;
    std::size_t b = 0;
    Chain chain;
    bool accepted = false;
};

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

/// A chain for each pair, likeliest first.
std::vector<PairChain> chainsOf(const Impulses& impulses, const WaveformAlignment& alignment,
                                const Progress& progress) {
    const Clocks clocks = placeRecordings(alignment.edits, alignment.ties(), 0);
    std::vector<Tie> steadyTies;
    for (const Link& link : alignment.links) {
        if (link.line.steady) {
            steadyTies.push_back(link.tie);
        }
    }
    const Clocks steady = placeRecordings(alignment.edits, steadyTies, 0);
    std::vector<PairChain> chains;
    for (std::size_t a = 0; a < impulses.size(); ++a) {
        for (std::size_t b = a + 1; b < impulses.size(); ++b) {
            chains.push_back({a, b});
        }
    }
    parallelFor(chains.size(), progress, [&](std::size_t index) {
        auto& [a, b, chain, accepted] = chains[index];
        const Clock& inA = clocks[a];
        const Clock& inB = clocks[b];
        KnownAlignment known{.holdsThroughout = steady[a].root == steady[b].root};
        if (inA.root == inB.root) {
            known.timeInB = [&](double time) { return inB.inRecording(inA.onTimeline(time)); };
        }
        chain = matchImpulses(impulses[a], impulses[b], known, progress);
        accepted = known.timeInB ? chain.logOdds > 0 : chain.isConvincing();
    });
    std::erase_if(chains, [](const PairChain& pair) { return pair.chain.matches.empty(); });
    std::ranges::stable_sort(chains, std::greater{},
                             [](const PairChain& pair) { return pair.chain.logOdds; });
    return chains;
}

/// Joins matched impulses into sounds, of which no recording holds two.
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

    void join(const PairChain& pair) {
        for (const auto& [i, j] : pair.chain.matches) {
            const std::size_t into = setOf_[pair.a][i];
            const std::size_t from = setOf_[pair.b][j];
            const std::vector<std::size_t> moved = sets_[from].members();
            if (std::ranges::all_of(
                    moved, [&](std::size_t k) { return std::isnan(sets_[into].times[k]); })) {
                for (const std::size_t k : moved) {
                    std::swap(sets_[into].times[k], sets_[from].times[k]);
                    std::ranges::replace(setOf_[k], from, into);
                }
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

/// Whether a recording's clearest sound differs from what the others agree on. One that is
/// `linked` to them already must differ in every sound, since an echo can spoil one.
std::optional<Stranger> asStranger(std::size_t recording, bool linked, const Recordings& recordings,
                                   std::vector<Sighting> sightings, const Clocks& clocks,
                                   const Progress& progress) {
    Hearing clearest{.snrDb = leastComparableSnrDb};
    for (Sighting& sighting : sightings) {
        progress.check();
        if (!linked && clocks[sighting.members().front()].root == clocks[recording].root) {
            // A sound that differs too much to be matched is the very one that tells.
            Sighting completed = sighting;
            completeSighting(completed, recordings, clocks, 0);
            sighting.times[recording] = completed.times[recording];
        }
        if (std::isnan(sighting.times[recording])) {
            continue;
        }
        const Hearing hearing = measureSound(recordings, sighting).hearings[recording];
        if (linked && hearing.snrDb >= leastComparableSnrDb &&
            hearing.likeness >= sameSoundLikeness) {
            return std::nullopt;
        }
        if (hearing.snrDb > clearest.snrDb && hearing.likenessAmongOthers >= agreeingLikeness) {
            clearest = hearing;
        }
    }
    if (clearest.likeness < sameSoundLikeness) {
        return Stranger{recording, clearest.likeness, clearest.likenessAmongOthers};
    }
    return std::nullopt;
}

/// Adds arrivals that were too faint to be detected on their own, unless another sound has them.
void recoverMissed(std::vector<Sighting>& sightings, const Recordings& recordings,
                   const WaveformAlignment& alignment, const Progress& progress) {
    const Clocks clocks = roughClocks(alignment, sightings, 0);
    std::vector<Sighting> completed = sightings;
    parallelFor(sightings.size(), progress, [&](std::size_t k) {
        completeSighting(completed[k], recordings, clocks, sameSoundLikeness);
    });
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

MatchedImpulses matchAcrossRecordings(const Recordings& recordings,
                                      const WaveformAlignment& alignment, double thresholdDb,
                                      const Progress& progress) {
    const Impulses impulses = impulsesOf(recordings, thresholdDb, progress.part(0, 0.2));
    const std::vector<PairChain> chains = chainsOf(impulses, alignment, progress.part(0.2, 0.9));
    SoundSets accepted(impulses);
    for (const PairChain& pair : chains) {
        if (pair.accepted) {
            accepted.join(pair);
        }
    }
    MatchedImpulses result{.sightings = accepted.shared()};
    for (std::size_t recording = 0; recording < recordings.size(); ++recording) {
        const auto involves = [&](const auto& pair) {
            return pair.a == recording || pair.b == recording;
        };
        const auto best = std::ranges::find_if(chains, involves);
        if (best == chains.end() || std::ranges::any_of(alignment.ties(), involves)) {
            continue;
        }
        // A recording that nothing convincing links is tried where it fits best.
        SoundSets tried = accepted;
        tried.join(*best);
        const std::vector<Sighting> sightings = tried.shared();
        if (const auto stranger = asStranger(recording, best->accepted, recordings, sightings,
                                             roughClocks(alignment, sightings, 0), progress)) {
            result.strangers.push_back(*stranger);
            for (Sighting& sighting : result.sightings) {
                sighting.times[recording] = missing;
            }
        }
    }
    std::erase_if(result.sightings, [](const Sighting& one) { return one.members().size() < 2; });
    recoverMissed(result.sightings, recordings, alignment, progress.part(0.9, 1));
    return result;
}

Clocks roughClocks(const WaveformAlignment& alignment, const std::vector<Sighting>& sightings,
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
                      double leastLikeness) {
    const std::size_t known = sighting.members().front();
    const double onset = sighting.times[known];
    for (std::size_t i = 0; i < recordings.size(); ++i) {
        const double due = clocks[i].inRecording(clocks[known].onTimeline(onset));
        const Range searched = intersection({due - usualShiftOfPlace, due + usualShiftOfPlace},
                                            {0, recordings[i].duration()});
        if (!std::isnan(sighting.times[i]) || clocks[i].root != clocks[known].root ||
            searched.length() < usualShiftOfPlace) {
            continue;
        }
        const double time = findSoundIn(recordings[i], searched, recordings[known], onset);
        constexpr double reach = 0.0005;
        const Snippet found = cutSnippet(recordings[i], time);
        const double likeness =
            likenessOf(cutSnippet(recordings[known], onset), found, reach).value;
        if ((found.snrDb >= leastRecoveredSnrDb ? likeness : 0) >= leastLikeness) {
            sighting.times[i] = time;
        }
    }
}

}  // namespace tactus::sound
