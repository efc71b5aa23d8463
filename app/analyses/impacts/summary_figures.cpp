#include <algorithm>

#include "app/analyses/impacts/marks.h"
#include "app/analyses/impacts/words.h"

namespace tactus::app::impact {
namespace {

using layout::Figure;
using layout::Plot;
using layout::Shape;

Figure countFigure(const Detection& detection) {
    // Noise gives a steep rise at low k, which would flatten the plateau.
    constexpr double headroom = 2.5;
    constexpr double fewestShown = 4;
    const Scanned& scanned = *detection.scanned;
    const auto found = static_cast<double>(scanned.scans.countAt(detection.k));
    const auto usual =
        static_cast<double>(scanned.scans.countAt(impacts::thresholdOf(detection.detector(), {})));
    const double top = std::max({headroom * usual, 1.2 * found, fewestShown});
    return {
        .id = "count-" + detection.thresholdSetting,
        .title = tr("Count against threshold"),
        .panel = Figure::Panel::Side,
        .content = Plot{
            .x = {.title = tr("k of %1").arg(wordFor(detection.detector()).id),
                  .logarithmic = true,
                  .range = Range{scanned.thresholds.front(), scanned.thresholds.back()}},
            .y = {.title = tr("Found"), .range = Range{0, top}},
            .traces = {{.x = scanned.thresholds, .y = scanned.counts}},
            .handles = {{.axis = layout::Along::X,
                         .value = detection.k,
                         .label = Text::number(detection.k, 3),
                         .drag = [name = detection.thresholdSetting](Settings& settings, double k) {
                             settings.set(name, k);
                         }}}}};
}

Plot restitutionPlot(const Study& study) {
    Plot plot{.x = {.title = tr("Approach speed"), .unit = study.units.speed()},
              .y = {.title = tr("Restitution")}};
    const auto& events = study.result().events;
    const bool namesTracks =
        study.scene.tracks.size() > 1 && study.scene.tracks.size() <= mostPlottedTracks;
    for (std::size_t i = 0; i < events.size(); i += 1 + (events.size() / mostMarks)) {
        const impacts::Event& event = events[i];
        const auto [e, sigma] = event.contact.restitution;
        if (std::isnan(e)) {
            continue;
        }
        const double speed = study.units.factor * event.contact.approachSpeed.value;
        const bool isDoubtful = event.contact.doubt != impacts::Doubt::None;
        const layout::Style style = isDoubtful ? layout::Style{.colour = layout::Colour::Muted,
                                                               .marker = layout::Marker::Ring}
                                               : trackStyle(event.jump.track);
        const Text name = namesTracks ? Text::verbatim(study.nameOf(event.jump.track)) : Text();
        plot.shapes.push_back({.points = {{speed, e - sigma}, {speed, e + sigma}}, .style = style});
        plot.shapes.push_back({.kind = Shape::Kind::Dots,
                               .points = {{speed, e}},
                               .style = style,
                               .name = isDoubtful ? tr("Flagged") : name,
                               .key = eventKey(0, i)});
    }
    for (std::size_t track = 0; track < std::min(study.scene.tracks.size(), mostPlottedTracks);
         ++track) {
        const impacts::TrackSummary& summary = study.result().summaries[track];
        if (summary.restitutionCount > 1) {
            plot.rules.push_back(
                {.axis = layout::Along::Y,
                 .value = summary.restitution.value,
                 .style = {.colour = trackStyle(track).colour, .dash = layout::Dash::Dashed},
                 .label = tr("Mean")});
        }
    }
    return plot;
}

}  // namespace

std::vector<Figure> summaryFigures(const Study& study) {
    std::vector<Figure> figures;
    if (Plot plot = restitutionPlot(study); !plot.shapes.empty()) {
        figures.push_back({.id = "restitution",
                           .title = tr("Restitution against speed"),
                           .panel = Figure::Panel::Scene,
                           .page = tr("Restitution"),
                           .content = std::move(plot)});
    }
    // There is room for one under the settings.
    const auto withThreshold = std::ranges::find_if(
        study.detections,
        [](const Detection& detection) { return detection.detector() != impacts::Detector::V1; });
    if (withThreshold != study.detections.end()) {
        figures.push_back(countFigure(*withThreshold));
    }
    return figures;
}

}  // namespace tactus::app::impact
