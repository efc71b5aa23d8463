#include <algorithm>

#include "app/analyses/replay/views.h"

namespace tactus::app {
namespace {

using dynamics::Parameter;

Text withUnit(const Text& value, const std::string& unit) {
    return unit.empty() ? value : Text::joined({value, Text::verbatim(unit)}, " ");
}

Text measuredText(const Parameter& parameter, const std::string& unit = {}) {
    return withUnit(Text::measured(parameter.value, parameter.sigma), unit);
}

Text replayAnswer(const ReplayResult& result) {
    const dynamics::Replay& fit = result.fit;
    const Text residual = withUnit(Text::number(fit.rmsResidual, 2), result.source.unit);
    if (!fit.poorFit.empty()) {
        return tr("Poor fit: the replay misses the recording by %1. %2")
            .arg(residual)
            .arg(fit.poorFit);
    }
    std::vector<Text> values{tr("gravity %1").arg(measuredText(fit.gravity, result.rateUnit("²")))};
    if (fit.restitution.known()) {
        values.push_back(
            fit.restitutionSlope.known()
                ? tr("restitution %1 at the fastest bounce").arg(measuredText(fit.restitution))
                : tr("restitution %1").arg(measuredText(fit.restitution)));
    }
    if (fit.friction.known()) {
        values.push_back(tr("friction %1").arg(measuredText(fit.friction)));
    }
    return tr("The replay follows the recording within %1: %2.")
        .arg(residual)
        .arg(Text::joined(std::move(values)));
}

layout::Table parameterTable(const ReplayResult& result) {
    const dynamics::Replay& fit = result.fit;
    const std::string& length = result.source.unit;
    layout::Table table{.id = "parameters",
                        .title = tr("Parameters"),
                        .columns = {{"parameter", tr("Parameter")},
                                    {"value", tr("Value")},
                                    {"sigma", tr("Uncertainty")},
                                    {"unit", tr("Unit")},
                                    {"reason", tr("Why not known")}}};
    const auto add = [&](const Text& name, const Parameter& parameter, const std::string& unit) {
        table.rows.add({{name, parameter.value, parameter.sigma, unit, parameter.reason}});
    };
    add(tr("Gravity"), fit.gravity, result.rateUnit("²"));
    add(tr("Restitution"), fit.restitution, "");
    for (std::size_t i = 1; i < fit.surfaces.size(); ++i) {
        add(tr("Restitution of surface %1").arg(i + 1), fit.surfaces[i].restitution, "");
    }
    add(tr("Friction"), fit.friction, "");
    add(tr("Air drag"), fit.drag, length.empty() ? "" : "1/" + length);
    add(tr("Residual"), {fit.rmsResidual}, length);
    add(tr("Tracker noise"), {fit.noise}, length);
    return table;
}

layout::Table bounceTable(const ReplayResult& result) {
    layout::Table table{.id = "bounces",
                        .title = tr("Simulated bounces"),
                        .columns = {{"t", tr("Time"), result.timeUnit(), 4},
                                    {"surface", tr("Surface"), "", 0},
                                    {"approach_speed", tr("Approach"), result.rateUnit("")},
                                    {"departure_speed", tr("Departure"), result.rateUnit("")},
                                    {"slip", tr("Slip")}}};
    for (const dynamics::ReplayedBounce& bounce : result.fit.bounces) {
        const Text slip = bounce.slid ? tr("slid") : tr("stuck");
        table.rows.add({{bounce.t, static_cast<double>(bounce.surface + 1), bounce.approach,
                         bounce.departure, result.fit.friction.known() ? slip : Text()},
                        bounceKey(table.rows.size())});
    }
    return table;
}

std::vector<Text> replayNotes(const ReplayResult& result) {
    const dynamics::Replay& fit = result.fit;
    std::vector<Text> notes = fit.assumptions;
    const auto at = [&](double t) { return withUnit(Text::fixed(t, 2), result.timeUnit()); };
    if (result.tracksInFile > 1) {
        notes.push_back(tr("Of %1 tracks, this is “%2”, replayed as if it were alone.")
                            .arg(result.tracksInFile)
                            .arg(result.measured.name));
    }
    if (fit.time.from > result.measured.t.front()) {
        notes.push_back(
            tr("The replay starts at %1, with the first clear flight.").arg(at(fit.time.from)));
    }
    if (fit.time.to < result.measured.t.back() - typicalStep(result.measured.t)) {
        notes.push_back(tr("The replay ends at %1.").arg(at(fit.time.to)));
    }
    if (fit.restitutionSlope.known()) {
        const Parameter slope = fit.restitutionSlope;
        notes.push_back(tr("Restitution varies with speed. It is stated for an approach at %1, and "
                           "differs by %2 at a very slow one.")
                            .arg(withUnit(Text::number(fit.fullApproach, 3), result.rateUnit("")))
                            .arg(measuredText({-slope.value * fit.fullApproach,
                                               slope.sigma * fit.fullApproach})));
    }
    if (fit.glitches > 0) {
        notes.push_back(
            counted(fit.glitches, tr("%1 glitch was left out."), tr("%1 glitches were left out.")));
    }
    if (!std::isnan(fit.restsAt)) {
        notes.push_back(tr("The ball stops bouncing at %1.").arg(at(fit.restsAt)));
    }
    return notes;
}

}  // namespace

layout::Layout replayTables(const ReplayResult& result, const layout::View& view) {
    const Series& t = result.measured.t;
    layout::Layout page{.answer = replayAnswer(result),
                        .notes = replayNotes(result),
                        .input = tr("%1, %2 samples").arg(result.measured.name).arg(t.size()),
                        .tables = {parameterTable(result)},
                        .time = Range{t.front(), t.back()},
                        .timeStep = typicalStep(result.fit.simulated.t),
                        .inFrames = result.source.inFrames};
    if (!result.fit.bounces.empty()) {
        page.tables.push_back(bounceTable(result));
    }
    for (std::size_t i = 0; i < result.fit.bounces.size(); ++i) {
        if (bounceKey(i) == view.selection) {
            page.focus = layout::Focus{.cursor = result.fit.bounces[i].t};
        }
    }
    return page;
}

}  // namespace tactus::app
