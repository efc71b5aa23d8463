#include "analysis/sound/waveform/alignment.h"

#include <algorithm>
#include <set>

namespace tactus::sound {
namespace {

/// A recording whose link is steady over this share of its length needs no better one.
constexpr double wellCoveredShare = 0.8;

/// Grows a tree of the strongest links (Prim), measuring a pair only while it could matter.
class LinkSearch {
public:
    explicit LinkSearch(const Recordings& recordings) : recordings_(recordings) {}

    std::vector<Link> run(const Progress& progress) {
        const std::size_t count = recordings_.size();
        std::vector<bool> placed(count);
        for (std::size_t round = 0, next = 0; round < count; ++round) {
            placed[next] = true;
            std::vector<RecordingPair> pairs;
            for (std::size_t other = 0; other < count; ++other) {
                if (!placed[other] && !isWellCovered(other)) {
                    pairs.emplace_back(std::minmax(next, other));
                }
            }
            // The first round measures most pairs, and each later one fewer.
            measure(pairs, progress.part(1 - (1.0 / static_cast<double>((4 * round) + 1)),
                                         1 - (1.0 / static_cast<double>((4 * round) + 5))));
            next = bestUnplaced(placed);
        }
        measure(witnessPairs(), progress.part(1, 1));
        return std::move(links_);
    }

private:
    void measure(const std::vector<RecordingPair>& pairs, const Progress& progress) {
        std::vector<std::optional<Link>> found(pairs.size());
        parallelFor(pairs.size(), progress, [&](std::size_t i) {
            found[i] = linkRecordings(recordings_, pairs[i].first, pairs[i].second, progress);
        });
        tried_.insert(pairs.begin(), pairs.end());
        for (std::optional<Link>& link : found) {
            if (link) {
                links_.push_back(std::move(*link));
            }
        }
        std::ranges::stable_sort(links_, std::greater{}, [](const Link& link) {
            return std::pair(!link.isAmbiguous(), link.evidence);
        });
    }

    [[nodiscard]] bool isWellCovered(std::size_t recording) const {
        return std::ranges::any_of(links_, [&](const Link& link) {
            return (link.tie.a == recording || link.tie.b == recording) && !link.isAmbiguous() &&
                   link.checked.length() > wellCoveredShare * recordings_[recording].duration();
        });
    }

    [[nodiscard]] std::size_t bestUnplaced(const std::vector<bool>& placed) const {
        for (const Link& link : links_) {
            if (placed[link.tie.a] != placed[link.tie.b]) {
                return placed[link.tie.a] ? link.tie.b : link.tie.a;
            }
        }
        return std::find(placed.begin(), placed.end(), false) - placed.begin();
    }

    /// The pairs that could tell whose edit a step is, where the links so far cannot.
    [[nodiscard]] std::vector<RecordingPair> witnessPairs() const {
        const std::vector<Edits> edits = attributeSteps(recordings_.size(), links_, {});
        std::set<RecordingPair> pairs;
        for (std::size_t edited = 0; edited < edits.size(); ++edited) {
            if (std::ranges::none_of(edits[edited],
                                     [](const Edit& edit) { return edit.orIn.has_value(); })) {
                continue;
            }
            for (std::size_t other = 0; other < edits.size(); ++other) {
                if (other != edited && !tried_.contains(std::minmax(edited, other))) {
                    pairs.insert(std::minmax(edited, other));
                }
            }
        }
        return {pairs.begin(), pairs.end()};
    }

    const Recordings& recordings_;
    std::vector<Link> links_;
    std::set<RecordingPair> tried_;
};

}  // namespace

std::vector<Tie> WaveformAlignment::ties() const {
    std::vector<Tie> result;
    std::ranges::transform(links, std::back_inserter(result), &Link::tie);
    return result;
}

std::vector<const Link*> WaveformAlignment::placingLinks() const {
    std::vector<const Link*> result;
    for (const std::size_t index : spanningTies(edits.size(), ties())) {
        result.push_back(&links[index]);
    }
    return result;
}

std::vector<RecordingPair> WaveformAlignment::copies() const {
    std::vector<RecordingPair> result;
    for (const NoiseLikeness& likeness : backgrounds) {
        if (likeness.isCopy()) {
            result.push_back(likeness.pair);
        }
    }
    return result;
}

WaveformAlignment alignByWaveform(const Recordings& recordings, const Progress& progress) {
    WaveformAlignment alignment{.links = LinkSearch(recordings).run(progress.part(0, 0.95))};
    alignment.edits = attributeSteps(recordings.size(), alignment.links, {});
    alignment.backgrounds = compareBackgrounds(
        recordings, placeRecordings(alignment.edits, alignment.ties(), 0), progress.part(0.95, 1));
    // Between copies no sound can move, which settles steps that were in doubt.
    alignment.edits = attributeSteps(recordings.size(), alignment.links, alignment.copies());
    return alignment;
}

}  // namespace tactus::sound
