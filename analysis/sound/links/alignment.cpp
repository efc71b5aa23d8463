#include "analysis/sound/links/alignment.h"

#include <algorithm>
#include <numeric>

#include "analysis/sound/links/direct_sound.h"

namespace tactus::sound {
namespace {

/// Compares each recording in turn, the longest first, with those that could still gain from it.
class LinkSearch {
public:
    explicit LinkSearch(const Recordings& recordings)
        : recordings_(recordings), order_(recordings.size()) {
        std::iota(order_.begin(), order_.end(), 0);
        std::ranges::stable_sort(order_, std::greater{},
                                 [&](std::size_t i) { return recordings[i].duration(); });
    }

    std::vector<Link> run(const Progress& progress) {
        for (std::size_t round = 0; round < order_.size(); ++round) {
            // The first round measures most pairs, and each later one fewer.
            const auto done = [](std::size_t rounds) {
                return 1 - (1.0 / static_cast<double>(rounds + 1));
            };
            measure(round, false, progress.part(done(round), done(round + 1)));
        }
        // A changed speed keeps a recording from all the others, so a few of them show it.
        for (std::size_t round = 0; round < std::min<std::size_t>(3, order_.size()); ++round) {
            measure(round, true, progress.part(1, 1));
        }
        return std::move(links_);
    }

private:
    void measure(std::size_t round, bool anySpeed, const Progress& progress) {
        std::vector<Tie> firm;
        for (const Link& link : links_) {
            if (link.isFirm()) {
                firm.push_back(link.tie);
            }
        }
        const Clocks clocks = placeRecordings(std::vector<Edits>(order_.size()), firm, 0);
        const std::size_t hub = order_[round];
        std::vector<RecordingPair> pairs;
        for (const std::size_t other : std::span(order_).subspan(round + 1)) {
            const bool apart = clocks[hub].root != clocks[other].root;
            if (anySpeed ? maySpeedDiffer(hub, other, apart)
                         : apart || !isWitnessed(hub) || !isWitnessed(other)) {
                pairs.emplace_back(std::minmax(hub, other));
            }
        }
        std::vector<std::optional<Link>> found(pairs.size());
        parallelFor(pairs.size(), progress, [&](std::size_t i) {
            found[i] =
                (anySpeed ? linkAtOtherSpeed : linkRecordings)(recordings_, pairs[i], progress);
        });
        for (std::optional<Link>& link : found) {
            if (link) {
                std::erase_if(links_, [&](const Link& known) {
                    return known.joins(link->tie.a) && known.joins(link->tie.b);
                });
                links_.push_back(std::move(*link));
            }
        }
        std::ranges::stable_sort(links_, std::greater{}, [](const Link& link) {
            const double sharpness = link.waveform.line.steady ? link.waveform.peak.sharpness : 0;
            return std::tuple(
                link.isFirm(), link.isProven(), sharpness * std::sqrt(link.sharedSeconds()),
                link.rhythm.isRich ? link.rhythm.course.evidence : link.rhythm.correlation);
        });
    }

    /// Whether two others have checked nearly all of a recording, which settles whose any edit is.
    [[nodiscard]] bool isWitnessed(std::size_t recording) const {
        return std::ranges::count_if(links_, [&](const Link& link) {
                   return link.joins(recording) &&
                          3 * link.checked.length() > 2 * recordings_[recording].duration();
               }) >= 2;
    }

    /// Also where a third recording has shown a changed speed, which then needs a witness.
    [[nodiscard]] bool maySpeedDiffer(std::size_t hub, std::size_t other, bool apart) const {
        return !isWitnessed(other) && !isLinked(hub, other) && couldProve(hub) &&
               couldProve(other) && (apart || isSped(hub) || isSped(other));
    }

    [[nodiscard]] bool isLinked(std::size_t one, std::size_t other) const {
        return std::ranges::any_of(links_, [&](const Link& link) {
            return link.joins(one) && link.joins(other) && link.isProven();
        });
    }

    [[nodiscard]] bool isSped(std::size_t recording) const {
        return std::ranges::any_of(links_, [&](const Link& link) {
            return link.joins(recording) && std::abs(link.tie.pace - 1) > largestClockError;
        });
    }

    /// Whether a recording has enough sounds for a rich rhythm.
    [[nodiscard]] bool couldProve(std::size_t recording) const {
        return recordings_[recording].soundsIn({}) > searchCost(recordings_[recording]) / 2;
    }

    const Recordings& recordings_;
    std::vector<std::size_t> order_;
    std::vector<Link> links_;
};

}  // namespace

std::vector<const Link*> Alignment::placingLinks() const {
    std::vector<const Link*> result;
    for (const std::size_t index : spanningTies(edits.size(), ties())) {
        result.push_back(&links[index]);
    }
    return result;
}

std::vector<RecordingPair> Alignment::copies() const {
    std::vector<RecordingPair> result;
    for (const NoiseLikeness& likeness : backgrounds) {
        if (likeness.isCopy()) {
            result.push_back(likeness.pair);
        }
    }
    return result;
}

bool Alignment::isProven(std::size_t recording) const {
    return std::ranges::any_of(
        links, [&](const Link& link) { return link.joins(recording) && link.isProven(); });
}

Alignment align(const Recordings& recordings, const Progress& progress) {
    Alignment alignment{.links = LinkSearch(recordings).run(progress.part(0, 0.9))};
    alignment.edits = attributeSteps(recordings.size(), alignment.links, {});
    settleRivals(alignment.links, alignment.edits, recordings, progress.part(0.9, 0.9));
    alignment.backgrounds = compareBackgrounds(
        recordings, placeRecordings(alignment.edits, alignment.ties(), 0), progress.part(0.9, 1));
    // Between copies no sound can move, which settles steps that were in doubt.
    alignment.edits = attributeSteps(recordings.size(), alignment.links, alignment.copies());
    for (Link& link : alignment.links) {
        // A step that is nobody's edit is a move of the source, and a cut as long could hide in it.
        for (const Step& step : link.steps) {
            if (!isListed(step, link, alignment.edits)) {
                link.smallestCut = std::max({link.smallestCut, shiftIndoors, std::abs(step.size)});
            }
        }
    }
    settleDirectSound(alignment.links, alignment.edits);
    alignment.rivals = jointRivals(alignment.links, alignment.edits);
    alignment.mismatches = findMismatches(recordings, alignment.links, progress);
    return alignment;
}

}  // namespace tactus::sound
