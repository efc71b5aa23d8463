#include "analysis/impacts/fit/candidates.h"

#include <algorithm>
#include <cmath>

namespace tactus::impacts::fit {
namespace {

// A boundary below this statistic does not limit the windows of its neighbours.
constexpr double convincing = 4;

struct Boundary {
    Evidence evidence;
    std::size_t split = 0;  ///< the first sample after it
    Rows testedOn;
    bool setAside = false;
};

/// Tests the boundaries whose neighbours have changed. Even and odd ones take turns, so that no
/// two neighbours move at once. Returns how many were tested.
void retest(const Samples& samples, std::vector<Boundary>& standing, const Progress& progress) {
    for (std::size_t parity = 0; parity < 2; ++parity) {
        std::vector<Boundary*> due;
        for (std::size_t i = parity; i < standing.size(); i += 2) {
            const Rows room{i > 0 ? standing[i - 1].split : 0,
                            i + 1 < standing.size() ? standing[i + 1].split : samples.size()};
            if (room.first != standing[i].testedOn.first || room.end != standing[i].testedOn.end) {
                standing[i].testedOn = room;
                due.push_back(&standing[i]);
            }
        }
        parallelFor(due.size(), progress, [&](std::size_t i) {
            Boundary& boundary = *due[i];
            boundary.evidence = weighKink(samples, boundary.evidence.t, boundary.testedOn);
            boundary.split = samples.firstAfter(boundary.evidence.t, boundary.testedOn);
        });
    }
}

/// Marks the unconvincing boundaries, weakest first, but never two neighbours: one may be weak
/// only because the other crowds it. Returns whether there were any.
bool setAsideWeakest(std::vector<Boundary>& standing) {
    std::vector<std::size_t> weak;
    for (std::size_t i = 0; i < standing.size(); ++i) {
        if (standing[i].evidence.statistic < convincing) {
            weak.push_back(i);
        }
    }
    std::ranges::stable_sort(weak, {},
                             [&](std::size_t i) { return standing[i].evidence.statistic; });
    for (const std::size_t i : weak) {
        standing[i].setAside = !(i > 0 && standing[i - 1].setAside) &&
                               !(i + 1 < standing.size() && standing[i + 1].setAside);
    }
    return !weak.empty();
}

}  // namespace

std::vector<Evidence> weighBoundaries(const Samples& samples, const std::vector<double>& boundaries,
                                      const Progress& progress) {
    std::vector<Boundary> standing;
    standing.reserve(boundaries.size());
    for (const double t : boundaries) {
        standing.push_back({{t}, samples.firstAfter(t, {0, samples.size()})});
    }
    std::vector<Evidence> found;
    // Each round has less to do than the one before.
    double left = 1;
    retest(samples, standing, progress.part(0, 1 - (left /= 2)));
    while (setAsideWeakest(standing)) {
        for (const Boundary& boundary : standing) {
            if (boundary.setAside && boundary.evidence.statistic > 0) {
                found.push_back(boundary.evidence);
            }
        }
        std::erase_if(standing, [](const Boundary& boundary) { return boundary.setAside; });
        retest(samples, standing, progress.part(1 - left, 1 - (left / 2)));
        left /= 2;
    }
    for (const Boundary& boundary : standing) {
        found.push_back(boundary.evidence);
    }
    std::ranges::stable_sort(found, {}, &Evidence::t);
    return found;
}

}  // namespace tactus::impacts::fit
