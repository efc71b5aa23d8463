#include "analysis/impacts/fit/candidates.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace tactus::impacts::fit {
namespace {

// A boundary below this statistic does not limit the windows of its neighbours.
constexpr double convincing = 3.5;

// A kink absorbs a neighbour only if it has this many times its statistic when it ignores it.
constexpr double absorbRatio = 1.6;
// Either ignoring it must raise the statistic by this factor, as when two kinks share one corner,
constexpr double sharedCornerGain = 1.1;
constexpr double sharedCornerReach = 0.6;  // of the window
// or the kink must show in a window this many times as wide as the two are apart, as in ringing.
constexpr double ringingWindows = 6;
constexpr double strongestAbsorbed = 15;
constexpr std::size_t mostAbsorbed = 4;  // on each side

struct Boundary {
    Evidence evidence;
    Rows testedOn;
    bool leaving = false;

    [[nodiscard]] std::size_t split() const { return evidence.split; }
    [[nodiscard]] double statistic() const { return evidence.statistic; }
    [[nodiscard]] bool isWeak() const { return statistic() < convincing; }
    /// A long contact has no statistic until it has room, but it is rough from the start.
    [[nodiscard]] double promise() const { return statistic() + evidence.roughness; }
    /// Whether a test in `room` would look at the same samples as the last one did.
    [[nodiscard]] bool isSettledIn(Rows room) const {
        const auto hasSpace = [&](Rows rows) {
            return rows.first + (2 * evidence.reach) <= split() &&
                   split() + (2 * evidence.reach) <= rows.end;
        };
        return (room.first == testedOn.first && room.end == testedOn.end) ||
               (statistic() >= beyondDoubt && hasSpace(testedOn) && hasSpace(room));
    }
};

/// Tests the boundaries whose neighbours have changed. Even and odd ones take turns, so that no
/// two neighbours move at once.
void retest(const Samples& samples, std::vector<Boundary>& standing, const Progress& progress) {
    for (std::size_t parity = 0; parity < 2; ++parity) {
        std::vector<Boundary*> due;
        for (std::size_t i = parity; i < standing.size(); i += 2) {
            const Rows room{i > 0 ? standing[i - 1].split() : 0,
                            i + 1 < standing.size() ? standing[i + 1].split() : samples.size()};
            if (!standing[i].isSettledIn(room)) {
                due.push_back(&standing[i]);
            }
            standing[i].testedOn = room;
        }
        parallelFor(
            due.size(), progress.part(parity / 2.0, (parity + 1) / 2.0), [&](std::size_t i) {
                Boundary& boundary = *due[i];
                boundary.evidence = weighKink(samples, boundary.evidence.t, boundary.testedOn);
            });
    }
}

/// Marks weak boundaries as leaving, the least promising first. One may be weak only because
/// another crowds it, so no two neighbours leave together and the best of a cluster leaves last.
bool markWeakest(std::vector<Boundary>& standing) {
    std::vector<std::size_t> weak;
    for (std::size_t i = 0; i < standing.size(); ++i) {
        if (standing[i].isWeak()) {
            weak.push_back(i);
        }
    }
    std::ranges::stable_sort(weak, {}, [&](std::size_t i) { return standing[i].promise(); });
    for (const std::size_t i : weak) {
        bool crowded = false;
        bool outranked = false;
        bool makesRoom = false;
        for (const std::size_t other : {i - 1, i + 1}) {
            if (other < standing.size() && standing[other].isWeak()) {
                crowded = true;
                outranked |= standing[other].promise() >= standing[i].promise();
                makesRoom |= standing[other].leaving;
            }
        }
        standing[i].leaving = !crowded || (outranked && !makesRoom);
    }
    return !weak.empty();
}

/// The neighbours, by index, that are only parts of the same contact as this boundary.
std::vector<std::size_t> partsOf(const Samples& samples, const std::vector<Boundary>& standing,
                                 std::size_t i) {
    const Boundary& main = standing[i];
    const double limit = std::min(main.statistic(), strongestAbsorbed);
    std::size_t first = i;
    std::size_t last = i;
    while (first > 0 && i - first < mostAbsorbed && standing[first - 1].statistic() < limit) {
        --first;
    }
    while (last + 1 < standing.size() && last - i < mostAbsorbed &&
           standing[last + 1].statistic() < limit) {
        ++last;
    }
    if (first == last) {
        return {};
    }
    const Rows room{standing[first].testedOn.first, standing[last].testedOn.end};
    const Evidence alone = weighKink(samples, main.evidence.t, room);
    const auto isPart = [&](const Boundary& other) {
        const double distance = std::abs(static_cast<double>(other.split()) - main.split());
        const double needed = absorbRatio * other.statistic();
        const bool sharesCorner = alone.statistic >= sharedCornerGain * main.statistic() &&
                                  distance < sharedCornerReach * alone.reach;
        const auto wide = static_cast<std::size_t>(ringingWindows * distance);
        return alone.statistic > needed &&
               (sharesCorner || weighKink(samples, main.evidence.t, room, wide).statistic > needed);
    };
    std::vector<std::size_t> parts;
    for (std::size_t next = i + 1; next <= last && isPart(standing[next]); ++next) {
        parts.push_back(next);
    }
    for (std::size_t end = i; end > first && isPart(standing[end - 1]); --end) {
        parts.push_back(end - 1);
    }
    return parts;
}

/// A long or ringing contact can pass for several kinks. Keeps the strongest of each such group,
/// and returns whether any other went.
bool absorbNeighbours(const Samples& samples, std::vector<Boundary>& standing,
                      const Progress& progress) {
    std::vector<std::vector<std::size_t>> parts(standing.size());
    parallelFor(standing.size(), progress,
                [&](std::size_t i) { parts[i] = partsOf(samples, standing, i); });
    for (const std::vector<std::size_t>& group : parts) {
        for (const std::size_t part : group) {
            standing[part].leaving = true;
        }
    }
    return std::erase_if(standing, std::mem_fn(&Boundary::leaving)) > 0;
}

}  // namespace

std::vector<Evidence> weighBoundaries(const Samples& samples, const std::vector<double>& boundaries,
                                      const Progress& progress) {
    std::vector<Boundary> standing;
    standing.reserve(boundaries.size());
    for (const double t : boundaries) {
        standing.push_back(
            {{t, samples.nextAfter(t, standing.empty() ? 0 : standing.back().split())}});
    }
    // Each round has about half as much to do as the one before.
    auto nextRound = [&progress, left = 1.0]() mutable {
        left /= 2;
        return progress.part(1 - (2 * left), 1 - left);
    };
    std::vector<Evidence> found;
    do {
        for (const Boundary& boundary : standing) {
            if (boundary.leaving && boundary.statistic() > 0) {
                found.push_back(boundary.evidence);
            }
        }
        std::erase_if(standing, std::mem_fn(&Boundary::leaving));
        retest(samples, standing, nextRound());
    } while (markWeakest(standing) || absorbNeighbours(samples, standing, nextRound()));
    for (const Boundary& boundary : standing) {
        found.push_back(boundary.evidence);
    }
    std::ranges::stable_sort(found, {}, &Evidence::t);
    return found;
}

}  // namespace tactus::impacts::fit
