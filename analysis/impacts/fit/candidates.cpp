#include "analysis/impacts/fit/candidates.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/impacts/fit/detector.h"
#include "analysis/impacts/fit/prior_odds.h"
#include "analysis/impacts/fit/wander.h"

namespace tactus::impacts::fit {
namespace {

// With these log odds a kink is clear, and raises those of its neighbours.
constexpr double clearLogOdds = 36;
// The hops after the last one that can be seen look like rough motion. So the verdict on a shorter
// span still counts, less this.
constexpr double shorterSpanPenalty = 10;

struct Boundary {
    Evidence evidence;
    Evidence best;  ///< on any span so far
    Rows testedOn;
    double penalty = 0;
    bool leaving = false;

    [[nodiscard]] std::size_t split() const { return evidence.split; }
    [[nodiscard]] double logOdds() const { return evidence.logOdds - penalty; }
    [[nodiscard]] bool isWeak() const {
        return !(logOdds() >= defaultFitThreshold * defaultFitThreshold);
    }
    /// A lasting contact has no odds until its span is wide, but it bends the path from the start.
    [[nodiscard]] double promise() const {
        constexpr double misfitShare = 0.3;
        return evidence.statistic() + (misfitShare * std::sqrt(evidence.misfit));
    }
    /// Whether a test on `span` would give what the last one did.
    [[nodiscard]] bool isSettledOn(Rows span) const {
        const auto holdsWindow = [&](Rows rows) {
            const std::optional<std::size_t> reach = evidence.decisiveReach;
            return reach && rows.first + *reach <= split() && split() + *reach <= rows.end;
        };
        return span == testedOn || (holdsWindow(testedOn) && holdsWindow(span));
    }
    [[nodiscard]] Evidence verdict() const {
        Evidence penalised = evidence;
        penalised.logOdds = logOdds();
        return penalised;
    }

    void test(const Samples& samples) {
        evidence = weighKink(samples, evidence.t, testedOn);
        if (evidence.logOdds > best.logOdds) {
            best = evidence;
        } else if (evidence.logOdds < best.logOdds - shorterSpanPenalty &&
                   best.split > testedOn.first && best.split < testedOn.end) {
            evidence = best;
            evidence.logOdds -= shorterSpanPenalty;
        }
    }
};

/// Tests the boundaries whose neighbours have changed. Even and odd ones take turns, so that no
/// two neighbours move at once.
void retest(const Samples& samples, std::vector<Boundary>& standing, const Progress& progress) {
    for (std::size_t parity = 0; parity < 2; ++parity) {
        std::vector<Boundary*> due;
        for (std::size_t i = parity; i < standing.size(); i += 2) {
            const Rows span{i > 0 ? standing[i - 1].split() : 0,
                            i + 1 < standing.size() ? standing[i + 1].split() : samples.size()};
            if (!standing[i].isSettledOn(span)) {
                due.push_back(&standing[i]);
            }
            standing[i].testedOn = span;
        }
        parallelFor(due.size(), progress.part(parity / 2.0, (parity + 1) / 2.0),
                    [&](std::size_t i) { due[i]->test(samples); });
    }
}

/// The samples that are clear of every likely kink.
std::vector<Rows> stretchesBetween(const std::vector<Boundary>& standing, std::size_t samples) {
    std::vector<Rows> stretches;
    std::size_t first = 0;
    for (const Boundary& boundary : standing) {
        if (2 * boundary.logOdds() > clearLogOdds) {
            const std::size_t margin = boundary.evidence.inContact + 1;
            stretches.push_back({first, std::max(boundary.split(), first + margin) - margin});
            first = std::min(boundary.split() + margin, samples);
        }
    }
    stretches.push_back({first, samples});
    return stretches;
}

void setPriorOdds(std::vector<Boundary>& standing, std::size_t samples) {
    std::vector<std::size_t> clear;
    for (const Boundary& boundary : standing) {
        if (boundary.evidence.logOdds > clearLogOdds) {
            clear.push_back(boundary.split());
        }
    }
    for (Boundary& boundary : standing) {
        boundary.penalty = lonelyPenalty(boundary.split(), clear, samples);
    }
}

/// Marks weak boundaries as leaving, the weakest first. One may be weak only because another crowds
/// it, so no two neighbours leave together and the best of a cluster leaves last.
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
        bool isRelieved = false;
        for (const std::size_t other : {i - 1, i + 1}) {
            if (other < standing.size() && standing[other].isWeak()) {
                crowded = true;
                outranked |= standing[other].promise() >= standing[i].promise();
                isRelieved |= standing[other].leaving;
            }
        }
        standing[i].leaving = !crowded || (outranked && !isRelieved);
    }
    return !weak.empty();
}

/// A contact that lasts or rings can pass for several kinks. Where one contact has clearly better
/// odds than the weaker of two neighbours, and than half of the stronger's as well, the weaker
/// goes. Returns whether any went.
bool mergeContacts(const Samples& samples, std::vector<Boundary>& standing,
                   const Progress& progress) {
    constexpr std::size_t spanPerContact = 6;
    std::vector<char> merges(standing.size());
    const auto isStronger = [&](std::size_t i) {
        return standing[i].evidence.logOdds > standing[i - 1].evidence.logOdds;
    };
    parallelFor(standing.size(), progress, [&](std::size_t i) {
        if (i == 0) {
            return;
        }
        const Rows span{standing[i - 1].testedOn.first, standing[i].testedOn.end};
        const std::size_t apart = standing[i].split() - standing[i - 1].split();
        const Evidence& main = standing[isStronger(i) ? i : i - 1].evidence;
        const Evidence& other = standing[isStronger(i) ? i - 1 : i].evidence;
        if (apart <= longestContact && spanPerContact * apart < span.size()) {
            const Evidence one = weighKink(samples, main.t, span, apart);
            merges[i] = static_cast<char>(one.logOdds > (main.logOdds / 2) + other.logOdds);
        }
    });
    for (std::size_t i = 1; i < standing.size(); ++i) {
        if (merges[i] != 0 && !standing[i - 1].leaving) {
            standing[isStronger(i) ? i - 1 : i].leaving = true;
        }
    }
    return std::erase_if(standing, std::mem_fn(&Boundary::leaving)) > 0;
}

}  // namespace

std::vector<Evidence> weighBoundaries(Samples& samples, const std::vector<double>& boundaries,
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
    retest(samples, standing, nextRound());
    // The noise of a filtered track already stands for its slow part.
    if (samples.history().smoothing.samples == 0) {
        samples.setWander(measureWander(samples, stretchesBetween(standing, samples.size())));
    }
    if (samples.wander() > 0) {
        for (Boundary& boundary : standing) {
            boundary = {{boundary.evidence.t, boundary.split()}};
        }
        retest(samples, standing, nextRound());
    }
    setPriorOdds(standing, samples.size());
    std::vector<Evidence> found;
    while (markWeakest(standing) || mergeContacts(samples, standing, nextRound())) {
        for (const Boundary& boundary : standing) {
            if (boundary.leaving && boundary.logOdds() > 0) {
                found.push_back(boundary.verdict());
            }
        }
        std::erase_if(standing, std::mem_fn(&Boundary::leaving));
        retest(samples, standing, nextRound());
        setPriorOdds(standing, samples.size());
    }
    for (const Boundary& boundary : standing) {
        found.push_back(boundary.verdict());
    }
    std::ranges::stable_sort(found, {}, &Evidence::t);
    return found;
}

}  // namespace tactus::impacts::fit
