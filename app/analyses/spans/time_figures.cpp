#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "app/analyses/spans/lay_out.h"
#include "app/analyses/spans/plots.h"

namespace tactus::app {
namespace {

using contacts::Probe;
using layout::Colour;
using layout::Figure;
using layout::Plot;

/// More tracks than this are seen one at a time, by selecting them.
constexpr std::size_t mostPagedTracks = 12;
constexpr std::size_t tracksPerPage = 3;

void addTrackRow(std::vector<Figure>& figures, const SpansResult& result, std::size_t probe,
                 const std::string& idPrefix, const Text& page) {
    const contacts::Pairing& pairing = result.probes->all[probe].pairing;
    figures.push_back({.id = idPrefix + "distance-" + pairing.name(),
                       .title = labelOf(pairing),
                       .page = page,
                       .content = distancePlot(result, probe)});
    figures.push_back({.id = idPrefix + "histogram-" + pairing.name(),
                       .title = tr("Histogram"),
                       .page = page,
                       .beside = true,
                       .size = 0.4,
                       .content = histogramPlot(result, probe)});
}

/// Left and right share a page. `others` counts the tracks that are no part of a body.
Text pageOfTrack(const contacts::Pairing& pairing, std::size_t& others) {
    const auto effector = contacts::Effector::named(pairing.effector);
    if (!effector || pairing.surface == contacts::Surface::Other) {
        return tr("Tracks %1").arg(others++ / tracksPerPage + 1);
    }
    switch (effector->part) {
        case contacts::Effector::Part::Hand:
            return tr("Hands");
        case contacts::Effector::Part::Foot:
            return tr("Feet");
        default:
            return tr("Legs");
    }
}

Plot speedPlot(const SpansResult& result, std::size_t probe) {
    const contacts::Probes& probes = *result.probes;
    const contacts::Hysteresis band = result.script.triggers[probe].speed;
    Plot plot{.x = layout::timeAxis(),
              .y = {.title = tr("Speed"), .unit = "m/s"},
              .traces = {{.x = probes.t, .y = probes.all[probe].speed}}};
    if (!std::isnan(band.off)) {
        plot.y.range = Range{0, std::max(3.0, 2 * band.off)};
        plot.traces.push_back({tr("lands below"),
                               probes.t,
                               result.curves->landingSpeed,
                               {Colour::Orange, layout::Dash::Dotted}});
        plot.traces.push_back({tr("leaves above"),
                               probes.t,
                               result.curves->leavingSpeed,
                               {Colour::Orange, layout::Dash::Dashed}});
    } else if (!std::isnan(band.on)) {
        plot.bands.push_back({layout::Along::Y, {0, band.on}, {Colour::Orange}, tr("seated")});
    }
    return plot;
}

void addProximityFigures(std::vector<Figure>& figures, const SpansResult& result) {
    using contacts::Surface;
    for (const auto& [surface, title] : {std::pair{Surface::Pole, tr("Proximity to the pole")},
                                         std::pair{Surface::Bar, tr("Proximity to the bar")},
                                         std::pair{Surface::Floor, tr("Proximity to the floor")}}) {
        Plot plot{.x = layout::timeAxis(),
                  .y = {.title = tr("Proximity"), .range = {{-0.05, 1.05}}}};
        for (std::size_t index = 0; index < result.probes->all.size(); ++index) {
            const contacts::Pairing& pairing = result.probes->all[index].pairing;
            if (pairing.surface == surface) {
                const bool isRight = pairing.effector.starts_with("right");
                plot.traces.push_back({contacts::effectorLabel(pairing.effector),
                                       result.probes->t,
                                       result.curves->proximity[index],
                                       {layout::seriesColour(plot.traces.size()),
                                        isRight ? layout::Dash::Dashed : layout::Dash::Solid}});
            }
        }
        if (!plot.traces.empty()) {
            figures.push_back({.id = std::string("proximity-").append(wordFor(surface)),
                               .title = title,
                               .page = tr("Proximity"),
                               .content = std::move(plot)});
        }
    }
}

Figure timelineFigure(const SpansResult& result, const SpanSelection& selection) {
    Plot plot = timelinePlot(result, selection);
    const double size = std::clamp(static_cast<double>(plot.y.lanes.size() + 3) / 6, 0.8, 2.2);
    return {.id = "timeline",
            .title = tr("Spans"),
            .page = tr("Timeline"),
            .size = size,
            .content = std::move(plot)};
}

}  // namespace

std::vector<Figure> distanceTrackFigures(const SpansResult& result,
                                         const SpanSelection& selection) {
    const std::vector<Probe>& probes = result.probes->all;
    std::vector<Figure> figures;
    figures.push_back(timelineFigure(result, selection));
    if (selection.lane < probes.size()) {
        addTrackRow(figures, result, selection.lane, "selected-", tr("Timeline"));
    }
    std::size_t others = 0;
    for (std::size_t probe = 0;
         probes.size() > 1 && probe < std::min(probes.size(), mostPagedTracks); ++probe) {
        addTrackRow(figures, result, probe, "", pageOfTrack(probes[probe].pairing, others));
    }
    return figures;
}

std::vector<Figure> takeTimeFigures(const SpansResult& result, const SpanSelection& selection) {
    std::vector<Figure> figures;
    figures.push_back(timelineFigure(result, selection));
    // A hold has no surface to measure from, so the same effector or else the last probe stands in.
    const std::vector<Probe>& probes = result.probes->all;
    std::size_t probe = selection.lane;
    if (probe >= probes.size()) {
        const auto isSameEffector = [&](const Probe& other) {
            return other.pairing.effector == selection.lanes[selection.lane].effector;
        };
        probe = std::find_if(probes.begin(), probes.end() - 1, isSameEffector) - probes.begin();
    }
    const contacts::Pairing& pairing = result.probes->all[probe].pairing;
    figures.push_back({.id = "distance-" + pairing.name(),
                       .title = labelOf(pairing),
                       .page = tr("Timeline"),
                       .content = distancePlot(result, probe)});
    figures.push_back({.id = "speed-" + pairing.name(),
                       .page = tr("Timeline"),
                       .size = 0.9,
                       .content = speedPlot(result, probe)});
    addProximityFigures(figures, result);
    figures.push_back({.id = "histogram-" + pairing.name(),
                       .title = Text::joined({tr("Histogram"), labelOf(pairing)}, ": "),
                       .panel = Figure::Panel::Side,
                       .content = histogramPlot(result, probe)});
    return figures;
}

}  // namespace tactus::app
