#include "analysis/sound/clock.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tactus::sound {
namespace {

Clock clockThrough(const Tie& tie, const Clock& known, const Edits& edits) {
    const double timeline = known.onTimeline(tie.timeInA);
    const double pace = known.pace * tie.pace;
    const double leverage = std::isnan(tie.paceSigma) ? 0 : tie.paceSigma * timeline;
    return {.root = known.root,
            .offset = uneditedTime(edits, tie.timeInB) - (pace * timeline),
            .pace = pace,
            .offsetSigma = std::hypot(known.offsetSigma, tie.sigma, leverage),
            .paceSigma = std::hypot(known.paceSigma, tie.paceSigma),
            .edits = edits};
}

}  // namespace

double uneditedTime(const Edits& edits, double time) {
    double result = time;
    for (const Edit& edit : edits) {
        if (time > edit.at) {
            result += std::max(edit.removed, edit.at - time);
        }
    }
    return result;
}

std::vector<Clock::Stretch> Clock::stretches() const {
    std::vector<Stretch> result{{.offset = offset}};
    for (const Edit& edit : edits) {
        const double end = (edit.at - result.back().offset) / pace;
        result.back().timeline.to = end;
        result.push_back({.timeline = {.from = end + (std::max(0.0, edit.removed) / pace)},
                          .offset = result.back().offset - edit.removed});
    }
    return result;
}

double Clock::onTimeline(double time) const {
    return (uneditedTime(edits, time) - offset) / pace;
}

double Clock::inRecording(double timeline) const {
    double time = offset + (pace * timeline);
    for (const Edit& edit : edits) {
        if (time > edit.at) {
            time = std::max(edit.at, time - edit.removed);
        }
    }
    return time;
}

std::vector<std::size_t> spanningTies(std::size_t recordingCount, const std::vector<Tie>& ties) {
    std::vector<std::size_t> group(recordingCount);
    std::iota(group.begin(), group.end(), 0);
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < ties.size(); ++index) {
        const std::size_t joined = group[ties[index].b];
        const std::size_t into = group[ties[index].a];
        if (joined != into) {
            std::ranges::replace(group, joined, into);
            kept.push_back(index);
        }
    }
    return kept;
}

Clocks placeRecordings(const std::vector<Edits>& edits, const std::vector<Tie>& ties,
                       std::size_t root) {
    std::vector<Tie> tree;
    for (const std::size_t index : spanningTies(edits.size(), ties)) {
        const Tie& tie = ties[index];
        tree.push_back(tie);
        tree.push_back(
            {tie.b, tie.a, tie.timeInB, tie.timeInA, tie.sigma, 1 / tie.pace, tie.paceSigma});
    }
    Clocks clocks(edits.size());
    std::vector<bool> placed(edits.size());
    const auto placeGroupOf = [&](std::size_t first) {
        clocks[first] = {.root = first, .edits = edits[first]};
        placed[first] = true;
        for (std::vector<std::size_t> open{first}; !open.empty();) {
            const std::size_t known = open.back();
            open.pop_back();
            for (const Tie& tie : tree) {
                if (tie.a == known && !placed[tie.b]) {
                    clocks[tie.b] = clockThrough(tie, clocks[known], edits[tie.b]);
                    placed[tie.b] = true;
                    open.push_back(tie.b);
                }
            }
        }
    };
    placeGroupOf(root);
    for (std::size_t i = 0; i < edits.size(); ++i) {
        if (!placed[i]) {
            placeGroupOf(i);
        }
    }
    return clocks;
}

std::vector<std::vector<std::size_t>> groupsOf(const Clocks& clocks) {
    std::vector<std::vector<std::size_t>> groups(clocks.size());
    for (std::size_t i = 0; i < clocks.size(); ++i) {
        groups[clocks[i].root].push_back(i);
    }
    std::erase_if(groups, [](const auto& group) { return group.empty(); });
    std::ranges::sort(groups, [](const auto& a, const auto& b) {
        return std::pair(b.size(), a.front()) < std::pair(a.size(), b.front());
    });
    return groups;
}

Range hullOf(Range a, Range b) {
    return {std::min(a.from, b.from), std::max(a.to, b.to)};
}

Range intersection(Range a, Range b) {
    return {std::max(a.from, b.from), std::min(a.to, b.to)};
}

}  // namespace tactus::sound
