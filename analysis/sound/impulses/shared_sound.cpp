#include "analysis/sound/impulses/shared_sound.h"

#include <algorithm>

#include "analysis/core/statistics.h"
#include "analysis/sound/impulses/snippet.h"

namespace tactus::sound {
namespace {

void compareHearings(SharedSound& sound, const std::vector<Snippet>& snippets) {
    struct Pair {
        std::size_t i;
        std::size_t j;
        double likeness;
    };
    const std::vector<std::size_t> members = sound.delays.members();
    std::vector<Pair> pairs;
    for (const std::size_t i : members) {
        for (auto j = std::ranges::upper_bound(members, i); j != members.end(); ++j) {
            const Likeness likeness = likenessOf(snippets[i], snippets[*j]);
            pairs.push_back({i, *j, std::min(likeness.value / likeness.ceiling, 1.0)});
        }
    }
    for (const std::size_t member : members) {
        std::vector<double> own;
        std::vector<double> others;
        for (const Pair& pair : pairs) {
            (pair.i == member || pair.j == member ? own : others).push_back(pair.likeness);
        }
        Hearing& hearing = sound.hearings[member];
        hearing.snrDb = snippets[member].snrDb;
        hearing.gain = gainOver(snippets[sound.clearest], snippets[member]);
        hearing.likeness = median(own);
        hearing.likenessAmongOthers = median(others);
    }
}

}  // namespace

std::vector<std::size_t> Sighting::members() const {
    return Delays(times).members();
}

bool SharedSound::isManual() const {
    return std::ranges::any_of(hearings, &Hearing::byHand);
}

SharedSound measureSound(const Recordings& recordings, const Sighting& sighting) {
    const std::vector<std::size_t> members = sighting.members();
    std::vector<Snippet> snippets(recordings.size());
    for (const std::size_t i : members) {
        snippets[i] = cutSnippet(recordings[i], sighting.times[i]);
    }
    SharedSound sound{.hearings = std::vector<Hearing>(recordings.size()),
                      .clearest = std::ranges::max(
                          members, {}, [&](std::size_t i) { return snippets[i].breadth(); }),
                      .note = sighting.note};

    // Snippets that begin at the same point of the sound lose the same part of it to their taper.
    std::vector<double> onsets = sighting.times;
    for (const std::size_t i : members) {
        const Likeness likeness = likenessOf(snippets[sound.clearest], snippets[i]);
        onsets[i] += likeness.logOdds > 0 ? likeness.shift : 0;
        sound.hearings[i] = {.polarity = likeness.polarity, .byHand = sighting.byHand[i]};
        if (i != sound.clearest) {
            snippets[i] = cutSnippet(recordings[i], onsets[i]);
        }
    }
    sound.delays = Delays(onsets);
    for (const std::size_t i : members) {
        for (auto j = std::ranges::upper_bound(members, i); j != members.end(); ++j) {
            sound.delays.setPair(i, *j, delayBetween(snippets[i], snippets[*j]));
        }
    }
    sound.delays.fitArrivals(sound.clearest);
    compareHearings(sound, snippets);
    return sound;
}

CorrelationCurve correlatePair(const Recordings& recordings, const SharedSound& sound,
                               std::size_t i, std::size_t j) {
    const std::vector<double>& arrivals = sound.delays.arrivals();
    return correlateSnippets(cutSnippet(recordings[i], arrivals[i]),
                             cutSnippet(recordings[j], arrivals[j]));
}

}  // namespace tactus::sound
