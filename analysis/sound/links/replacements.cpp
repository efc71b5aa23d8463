#include "analysis/sound/links/replacements.h"

#include <algorithm>

#include "analysis/sound/links/comparison.h"

namespace tactus::sound {
namespace {

using Comparisons = std::vector<std::optional<Comparison>>;

/// What a recording's other links show during a gap of one.
struct Votes {
    int differing = 0;
    int agreeing = 0;
    bool hearsUsualPlace = false;
};

Votes votesOn(std::size_t recording, Range gap, const Link& own, const std::vector<Link>& links,
              const Comparisons& comparisons) {
    Votes votes;
    for (std::size_t k = 0; k < links.size(); ++k) {
        if (&links[k] != &own && links[k].joins(recording) && comparisons[k]) {
            const Range stretch = links[k].onClockOfA(recording, own.onClockOf(recording, gap));
            votes.differing += comparisons[k]->misfitIn(stretch) > 0 ? 1 : 0;
            votes.agreeing += comparisons[k]->misfitIn(stretch) < 0 ? 1 : 0;
            votes.hearsUsualPlace =
                votes.hearsUsualPlace || comparisons[k]->hearsUsualPlaceIn(stretch);
        }
    }
    return votes;
}

Mismatch mismatchAt(Range gap, std::size_t index, const std::vector<Link>& links,
                    const Comparisons& comparisons) {
    const Link& link = links[index];
    const auto [low, high] = std::minmax(link.tie.a, link.tie.b);
    const Votes onLow = votesOn(low, gap, link, links, comparisons);
    const Votes onHigh = votesOn(high, gap, link, links, comparisons);
    const int againstLow = onLow.differing + onHigh.agreeing - onHigh.differing - onLow.agreeing;
    const std::size_t odd = againstLow > 0 ? low : high;
    const Votes& onOther = againstLow > 0 ? onHigh : onLow;
    if (againstLow == 0 || onOther.agreeing == 0) {
        return {high, link.onClockOf(high, gap), low};
    }
    // Sound from another place may well miss one microphone.
    return {odd, link.onClockOf(odd, gap), std::nullopt,
            onOther.hearsUsualPlace && comparisons[index]->passesForTheScene(gap, odd)};
}

}  // namespace

std::vector<Mismatch> findMismatches(const Recordings& recordings, const std::vector<Link>& links,
                                     const Progress& progress) {
    Comparisons comparisons(links.size());
    parallelFor(links.size(), progress, [&](std::size_t k) {
        if (links[k].isFirm() && links[k].rhythm.isRich) {
            comparisons[k].emplace(links[k], recordings, progress);
        }
    });
    std::vector<Mismatch> found;
    for (std::size_t k = 0; k < links.size(); ++k) {
        for (const Range gap : comparisons[k] ? comparisons[k]->gaps() : std::vector<Range>{}) {
            progress.check();
            const Mismatch mismatch = mismatchAt(gap, k, links, comparisons);
            const auto known = std::ranges::find_if(found, [&](const Mismatch& one) {
                return links[k].joins(one.recording) &&
                       intersection(one.stretch, links[k].onClockOf(one.recording, gap)).length() >
                           0;
            });
            if (known == found.end()) {
                found.push_back(mismatch);
            } else if (mismatch.isReplaced && !known->isReplaced) {
                *known = mismatch;
            }
        }
    }
    return found;
}

}  // namespace tactus::sound
