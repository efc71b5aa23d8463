#include "app/analyses/spans/plots.h"

#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "app/analyses/spans/lay_out.h"
#include "app/analyses/spans/settings.h"
#include "app/analyses/spans/wording.h"

namespace tactus::app {
namespace {

using contacts::Script;
using contacts::Surface;
using layout::Along;
using layout::Colour;
using layout::Plot;

void addWeightLane(Plot& plot, const Script& script) {
    for (const auto& [time, bearers] : script.weight) {
        if (!bearers.empty()) {
            const bool onFloor = bearers.front().surface == Surface::Floor;
            plot.intervals.push_back(
                {.lane = plot.y.lanes.size(),
                 .x = time,
                 .style = {.colour = onFloor ? Colour::Muted : Colour::Orange,
                           .dash = onFloor ? layout::Dash::Solid : layout::Dash::Dashed},
                 .label = bearersLabel(bearers)});
        }
    }
    plot.y.lanes.push_back(tr("Weight"));
}

void addInversionLane(Plot& plot, const Script& script) {
    for (const Range& time : script.inverted) {
        plot.intervals.push_back(
            {.lane = plot.y.lanes.size(), .x = time, .style = {.colour = Colour::Muted}});
    }
    plot.y.lanes.push_back(tr("Inverted"));
}

void addAuditLane(Plot& plot, const Script& script) {
    const auto lane = static_cast<double>(plot.y.lanes.size());
    for (std::size_t index = 0; index < script.audit.size(); ++index) {
        const Range time = script.audit[index].time;
        plot.shapes.push_back(
            {.kind = layout::Shape::Kind::Dots,
             .points = {{std::clamp((time.from + time.to) / 2, script.time.from, script.time.to),
                         lane}},
             .style = {.colour = Colour::Red, .marker = layout::Marker::Cross, .weight = 1.5},
             .key = findingKey(index)});
    }
    plot.y.lanes.push_back(tr("Audit"));
}

/// An edge that is dragged past the other one pushes it along.
void addBand(Plot& plot, Along axis, const contacts::Trigger& trigger) {
    const contacts::Hysteresis band = trigger.distance;
    plot.bands.push_back({axis, {band.on, band.off}, {.colour = Colour::Orange}});
    plot.handles.push_back(
        {.axis = axis,
         .value = band.on,
         .label = tr("on"),
         .drag = [trigger](Settings& settings, double on) {
             setBand(settings, trigger.pairing, {on, std::max(on, trigger.distance.off)});
         }});
    plot.handles.push_back(
        {.axis = axis,
         .value = band.off,
         .label = tr("off"),
         .drag = [trigger](Settings& settings, double off) {
             setBand(settings, trigger.pairing, {std::min(off, trigger.distance.on), off});
         }});
}

}  // namespace

Plot timelinePlot(const SpansResult& result, const SpanSelection& selection) {
    const Script& script = result.script;
    Plot plot{.x = layout::timeAxis()};
    plot.x.range = script.time;
    plot.intervals.reserve(script.spans.size() + script.weight.size() + script.inverted.size() +
                           selection.lanes.size());
    for (const contacts::Pairing& lane : selection.lanes) {
        plot.y.lanes.push_back(labelOf(lane));
    }
    for (std::size_t index = 0; index < script.spans.size(); ++index) {
        const contacts::Span& span = script.spans[index];
        for (const Range& stretch : span.stretches(script.time)) {
            plot.intervals.push_back({.lane = selection.spanLanes[index],
                                      .x = stretch,
                                      .style = lookOf(span.type),
                                      .label = span.manual
                                                   ? tr("%1, manual").arg(labelOf(span.type))
                                                   : labelOf(span.type),
                                      .name = labelOf(span.type),
                                      .key = selection.spanKeys[index]});
        }
    }
    if (!script.weight.empty()) {
        addWeightLane(plot, script);
    }
    if (!script.inverted.empty()) {
        addInversionLane(plot, script);
    }
    if (!script.audit.empty()) {
        addAuditLane(plot, script);
    }
    if (selection.span) {
        plot.handles = endHandles(script.spans[*selection.span], script.time);
    }
    return plot;
}

Plot distancePlot(const SpansResult& result, std::size_t probe) {
    const contacts::Probe& shown = result.probes->all[probe];
    const DistanceSurvey& survey = result.curves->distances[probe];
    // The published band is wider than one that is read from the take.
    const Range range =
        result.method == contacts::Method::Schmitt ? survey.binned : survey.nearContact;
    Plot plot{.x = layout::timeAxis(),
              .y = {.title = tr("Distance"), .unit = "m", .range = range},
              .traces = {{.x = result.probes->t, .y = shown.distance}}};
    addBand(plot, Along::Y, result.script.triggers[probe]);
    return plot;
}

Plot histogramPlot(const SpansResult& result, std::size_t probe) {
    const auto& [nearContact, range, seconds] = result.curves->distances[probe];
    const double width = range.length() / static_cast<double>(seconds.size());
    Plot plot{.x = {.title = tr("Distance"), .unit = "m", .range = range},
              .y = {.title = tr("Time"), .unit = "s"},
              .traces = {{.y = seconds,
                          .form = layout::Trace::Form::Bars,
                          .x0 = range.from + width / 2,
                          .dx = width}}};
    addBand(plot, Along::X, result.script.triggers[probe]);
    return plot;
}

}  // namespace tactus::app
