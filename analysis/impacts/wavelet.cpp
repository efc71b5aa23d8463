#include "analysis/impacts/wavelet.h"

#include <algorithm>
#include <cmath>

namespace tactus::impacts {
namespace {

/// Maxima at neighbouring scales that lie above one another.
struct MaximaLine {
    std::size_t finestScale = 0;
    std::vector<ModulusMaximum> maxima;
};

std::vector<MaximaLine> maximaLinesOf(const Scalogram& scalogram) {
    std::vector<MaximaLine> lines;
    std::vector<std::size_t> open;  // the lines that reached the scale below, in order of time
    for (std::size_t scale = 0; scale < scalogram.scales.size(); ++scale) {
        const auto wander =
            static_cast<std::size_t>(std::max(1.0, scalogram.scales[scale].width / 2));
        std::vector<std::size_t> continued;
        auto below = open.begin();
        for (const ModulusMaximum& maximum : scalogram.scales[scale].maxima) {
            below = std::find_if(below, open.end(), [&](std::size_t line) {
                return lines[line].maxima.back().cell + wander >= maximum.cell;
            });
            if (below != open.end() && lines[*below].maxima.back().cell <= maximum.cell + wander) {
                continued.push_back(*below++);
            } else {
                continued.push_back(lines.size());
                lines.push_back({.finestScale = scale});
            }
            lines[continued.back()].maxima.push_back(maximum);
        }
        open = std::move(continued);
    }
    return lines;
}

/// The slope of log modulus against log scale. A scale is measured by its gain for a kink, which
/// takes out the error of a wavelet only a few samples wide.
double exponentOf(const MaximaLine& line, Rows used, const Scalogram& scalogram) {
    Eigen::ArrayXd scale(used.size());
    Eigen::ArrayXd modulus(used.size());
    for (std::size_t i = used.first; i < used.end; ++i) {
        const auto at = static_cast<Eigen::Index>(i - used.first);
        scale[at] = std::log(scalogram.scales[line.finestScale + i].kinkGain);
        modulus[at] = std::log(line.maxima[i].modulus);
    }
    scale -= scale.mean();
    return (scale * modulus).sum() / scale.square().sum();
}

/// The maxima of a kink stay on it. Those where a force sets in lie one width to the side, and so
/// move away as the scale grows.
bool driftsAway(const MaximaLine& line, Rows used, const Scalogram& scalogram) {
    constexpr double noiseCells = 1;
    const double moved = std::abs(static_cast<double>(line.maxima[used.end - 1].cell) -
                                  static_cast<double>(line.maxima[used.first].cell));
    const double grown = scalogram.scales[line.finestScale + used.end - 1].width -
                         scalogram.scales[line.finestScale + used.first].width;
    return moved > std::max(noiseCells, grown / 2);
}

/// Of singularities that one wavelet cannot tell apart, the clearest stands for all.
void mergeNeighbours(std::vector<Singularity>& found, double apart) {
    std::vector<Singularity> merged;
    for (const Singularity& next : found) {
        if (merged.empty() || next.t - merged.back().t > apart) {
            merged.push_back(next);
        } else if (std::pair(next.isImpact(), next.sigmas) >
                   std::pair(merged.back().isImpact(), merged.back().sigmas)) {
            merged.back() = next;
        }
    }
    found = std::move(merged);
}

}  // namespace

bool Singularity::isImpact() const {
    // Halfway to the exponents of a step and of a change of force.
    constexpr Range impactExponents{.from = 0.5, .to = 1.5};
    return impactExponents.contains(lipschitz);
}

std::vector<Singularity> singularitiesOf(const Scalogram& scalogram) {
    constexpr std::size_t fittedScales = 4;
    constexpr double resolvedSteps = 3.5;
    std::vector<Singularity> found;
    for (const MaximaLine& line : maximaLinesOf(scalogram)) {
        // The second and third scales differ too little for a slope.
        if (line.maxima.size() < (line.finestScale == 1 ? 3 : 2)) {
            continue;
        }
        const auto clearest = std::ranges::max_element(line.maxima, {}, &ModulusMaximum::sigmas);
        // A contact that lasts looks like a kink only at scales longer than itself.
        const std::size_t end =
            std::min(line.maxima.size(),
                     std::max<std::size_t>(fittedScales, clearest - line.maxima.begin() + 1));
        const Rows used{.first = end - std::min(end, fittedScales), .end = end};
        const Singularity singularity{.t = scalogram.t[line.maxima[1].cell],
                                      .sigmas = clearest->sigmas,
                                      .lipschitz = exponentOf(line, used, scalogram)};
        // Noise can flatten the slope of a short line, but does not stop its drift.
        if (!singularity.isImpact() || !driftsAway(line, used, scalogram)) {
            found.push_back(singularity);
        }
    }
    std::ranges::sort(found, {}, &Singularity::t);
    mergeNeighbours(found, resolvedSteps * typicalStep(scalogram.t));
    return found;
}

WaveletScan::WaveletScan(const RestoredTrack& source, double jitter, const Progress& progress)
    : FittedScan(source, progress.part(0, 0.4)),
      scalogram(scalogramOf(source.track, jitter, progress.part(0.4, 1))),
      singularities(singularitiesOf(scalogram)) {
    std::vector<KinkCandidate> impacts;
    for (const Singularity& singularity : singularities) {
        if (singularity.isImpact()) {
            impacts.push_back({.t = singularity.t, .statistic = singularity.sigmas});
        }
    }
    offer(std::move(impacts));
}

std::vector<Jump> WaveletScan::jumps(double k, const Progress& progress) const {
    std::vector<Singularity> accepted;
    std::ranges::copy_if(singularities, std::back_inserter(accepted),
                         [k](const Singularity& one) { return one.isImpact() && one.sigmas >= k; });
    // The exponent of a faint line is rough, so the arcs must show a jump in velocity too. Each
    // line that fails lengthens the arcs of its neighbours, so these are judged again.
    std::vector<Jump> found;
    for (std::size_t tested = 0; tested != accepted.size();) {
        tested = accepted.size();
        std::vector<KinkRequest> requests(tested);
        std::ranges::transform(accepted, requests.begin(), [](const Singularity& one) {
            return KinkRequest{.t = one.t, .holdTime = false};
        });
        auto measured = jumpsAt(requests, progress);
        found.clear();
        for (std::size_t i = 0; i < tested; ++i) {
            if (measured[i] && measured[i]->kink.statistic >= defaultFitThreshold) {
                measured[i]->kink.statistic = accepted[i].sigmas;
                measured[i]->lipschitz = accepted[i].lipschitz;
                accepted[found.size()] = accepted[i];
                found.push_back(*std::move(measured[i]));
            }
        }
        accepted.resize(found.size());
    }
    return found;
}

}  // namespace tactus::impacts
