#include <algorithm>
#include <cmath>

#include "app/analyses/array/study.h"
#include "app/analyses/array/words.h"

namespace tactus::app::array {
namespace {

using layout::Table;

/// Decimals that show a time to a tenth of a row.
int timeDecimals(const Study& study) {
    return std::clamp(1 - static_cast<int>(std::floor(std::log10(study.readings->recording.step))),
                      1, 15);
}

/// Decimals that show the smallest uncertainty to two digits.
int velocityDecimals(const Study& study) {
    double sigma = 1e3;
    for (const sensors::Pulse& pulse : study.pulses.kept) {
        sigma = std::fmin(sigma, pulse.velocitySigma);
    }
    return static_cast<int>(std::clamp(1 - std::floor(std::log10(sigma)), 0.0, 15.0));
}

double asCell(std::size_t count) {
    return static_cast<double>(count);
}

Table pulsesTable(const Study& study) {
    const std::string velocity = study.line.velocityUnit();
    Table table{
        .id = "pulses",
        .title = tr("Pulses"),
        .columns = {{"t", tr("Time"), study.line.timeUnit(), timeDecimals(study)},
                    {"velocity", tr("Velocity"), velocity, velocityDecimals(study)},
                    {"velocity_sigma", tr("Uncertainty"), velocity, velocityDecimals(study)},
                    {"confidence", tr("Confidence"), "", 2},
                    {"sensors_used", tr("Sensors"), "", 0},
                    {"status", tr("Status")},
                    {"note", tr("Note")}}};
    for (std::size_t i = 0; i < study.pulses.kept.size(); ++i) {
        const sensors::Pulse& pulse = study.pulses.kept[i];
        const auto used =
            std::ranges::count(pulse.arrivals, sensors::Arrival::Use::Used, &sensors::Arrival::use);
        table.rows.add({{pulse.time, pulse.velocity, pulse.velocitySigma, pulse.confidence,
                         asCell(used), wordFor(pulse.status).label, study.pulses.notes[i]},
                        pulseKey(i)});
    }
    return table;
}

Table sensorsTable(const Study& study, const Selection& selection) {
    const std::string time = study.line.timeUnit();
    const int decimals = timeDecimals(study);
    Table table{.id = "sensors",
                .title = study.pulses.kept.size() > 1
                             ? tr("Sensors at pulse %1").arg(selection.index + 1)
                             : tr("Sensors"),
                .columns = {{"name", tr("Sensor")},
                            {"position", tr("Position"), study.line.unit},
                            {"arrival_s", tr("Arrival"), time, decimals + 1},
                            {"arrival_sigma_s", tr("Uncertainty"), time, decimals + 1},
                            {"residual_s", tr("Residual"), time, decimals + 1},
                            {"gain", tr("Gain"), "", 2},
                            {"response_tau_s", tr("Relaxation"), time},
                            {"state", tr("State")}}};
    const auto& arrivals =
        selection.pulse != nullptr ? selection.pulse->arrivals : study.result->untimed;
    for (std::size_t i = 0; i < arrivals.size(); ++i) {
        const sensors::Arrival& arrival = arrivals[i];
        table.rows.add(
            {{study.line.names[i], study.line.substrate.positions[i], arrival.time, arrival.sigma,
              arrival.residual, arrival.gain, arrival.tau, wordFor(arrival).label},
             sensorKey(selection.index, i)});
    }
    return table;
}

Table cellsTable(const Study& study, const std::vector<sensors::Cell>& cells) {
    constexpr std::size_t fewestShown = 10;
    Table table{.id = "cells",
                .title = tr("Best cells"),
                .columns = {{"from", tr("From sensor")},
                            {"to", tr("To sensor")},
                            {"delay_s", tr("Delay"), study.line.timeUnit()},
                            {"velocity", tr("Velocity"), study.line.velocityUnit()},
                            {"score", tr("Score"), "", 4}}};
    const std::size_t count = std::min(cells.size(), std::max(fewestShown, study.voters));
    for (const sensors::Cell& cell : std::span(cells).first(count)) {
        table.rows.add({{study.line.names[cell.i], study.line.names[cell.j], cell.delay,
                         cell.velocity, cell.score}});
    }
    return table;
}

}  // namespace

std::vector<Table> tablesOf(const Study& study, const Selection& selection) {
    std::vector<Table> tables{pulsesTable(study), sensorsTable(study, selection)};
    if (selection.pulse != nullptr && !selection.pulse->cells.empty()) {
        tables.push_back(cellsTable(study, selection.pulse->cells));
    }
    return tables;
}

}  // namespace tactus::app::array
