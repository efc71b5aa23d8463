#include "app/analyses/spans/curves.h"

#include "analysis/contacts/envelope.h"
#include "analysis/contacts/signals.h"
#include "analysis/contacts/triggers.h"

namespace tactus::app {
namespace {

using contacts::Surface;

/// The distances near contact, so that the band is wide enough to see and drag. They do not depend
/// on the band, so the axis holds still while it is dragged.
Range shownDistances(const contacts::Probe& probe, double scale, double magnification) {
    const std::size_t count = probe.distance.size();
    const double usualOff = contacts::publishedBandOf(probe.pairing).off * scale;
    const bool isGeneric = probe.pairing.surface == Surface::Other;
    Range seen = isGeneric ? Range{missing, missing} : Range{0, 0};
    double lowest = missing;
    for (std::size_t row = 0; row < count; row += contacts::surveyStride(count)) {
        lowest = std::fmin(lowest, probe.distance[row]);
        seen.to = std::fmax(seen.to, probe.distance[row]);
    }
    if (std::isnan(lowest) || seen.to == lowest) {
        return {std::fmin(lowest, 0), std::fmax(lowest, 0) + 2 * usualOff};
    }
    seen.from = std::fmin(seen.from, lowest);
    if (!isGeneric) {
        const double widths = (probe.pairing.surface == Surface::Floor ? 1.6 : 4) / magnification;
        seen.to = std::max(lowest, 0.0) + widths * usualOff;
    }
    const double margin = 0.04 * seen.length();
    return {seen.from - margin, seen.to + margin};
}

DistanceSurvey surveyOf(const contacts::Probe& probe, const contacts::Probes& probes) {
    constexpr std::size_t binCount = 60;
    const Range range = shownDistances(probe, probes.scale(), 1);
    const double width = range.length() / binCount;
    const std::size_t stride = contacts::surveyStride(probe.distance.size());
    std::vector<double> seconds(binCount);
    for (std::size_t row = 0; row < probe.distance.size(); row += stride) {
        if (const double bin = (probe.distance[row] - range.from) / width;
            bin >= 0 && bin < binCount) {
            seconds[static_cast<std::size_t>(bin)] += static_cast<double>(stride) * probes.step;
        }
    }
    return {shownDistances(probe, probes.scale(), 2), range, std::move(seconds)};
}

}  // namespace

SpanCurves curvesOf(const contacts::Probes& probes, const Progress& progress) {
    SpanCurves curves;
    for (const contacts::Probe& probe : probes.all) {
        curves.distances.push_back(surveyOf(probe, probes));
        progress.check();
    }
    if (probes.pace.empty()) {
        return curves;
    }
    for (const contacts::Probe& probe : probes.all) {
        curves.proximity.push_back(proximityOf(probe, probes.scale()));
        progress.check();
    }
    std::vector<double> landing(probes.pace.size());
    std::vector<double> leaving(probes.pace.size());
    for (std::size_t row = 0; row < landing.size(); ++row) {
        const auto band = contacts::footSpeedBand(probes.pace[row], probes.scale());
        landing[row] = band.on;
        leaving[row] = band.off;
    }
    curves.landingSpeed = std::move(landing);
    curves.leavingSpeed = std::move(leaving);
    return curves;
}

}  // namespace tactus::app
