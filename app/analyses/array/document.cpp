#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/analyses/array/study.h"
#include "app/analyses/array/words.h"

namespace tactus::app::array {
namespace {

constexpr std::size_t cellsListed = 20;

Json sensorJson(const sensors::Arrival& arrival, const SensorLine& line, std::size_t column) {
    return {{"name", line.names[column]},
            {"position", line.substrate.positions[column]},
            {"state", wordFor(arrival).key},
            {"arrival_s", arrival.time},
            {"arrival_sigma_s", arrival.sigma},
            {"residual_s", arrival.residual},
            {"gain", arrival.gain},
            {"response_tau_s", arrival.tau},
            {"manual", arrival.use == sensors::Arrival::Use::Excluded}};
}

Json cellsJson(const std::vector<sensors::Cell>& cells) {
    Json list = Json::array();
    for (const sensors::Cell& cell : std::span(cells).first(std::min(cells.size(), cellsListed))) {
        list.push_back({{"i", cell.i},
                        {"j", cell.j},
                        {"delay_s", cell.delay},
                        {"velocity", cell.velocity},
                        {"score", cell.score}});
    }
    return list;
}

sensors::Pulse noPulseIn(const sensors::ArrayResult& result) {
    sensors::Pulse pulse{.status = sensors::Status::NoPulse, .cells = result.plateauCells};
    pulse.arrivals = result.untimed;
    return pulse;
}

}  // namespace

Json pulseJson(const sensors::Pulse& pulse, const SensorLine& line, sensors::Method method) {
    Json json{{"status", wordFor(pulse.status).key},
              {"velocity", pulse.velocity},
              {"velocity_sigma", pulse.velocitySigma},
              {"confidence", pulse.confidence},
              {"t", pulse.time},
              {"rivals", pulse.rivals},
              {"least_speed", pulse.leastSpeed},
              {"arrivals_s", Json::array()},
              {"residuals_s", Json::array()},
              {"sensors", Json::array()}};
    for (std::size_t column = 0; column < pulse.arrivals.size(); ++column) {
        json["arrivals_s"].push_back(pulse.arrivals[column].time);
        json["residuals_s"].push_back(pulse.arrivals[column].residual);
        json["sensors"].push_back(sensorJson(pulse.arrivals[column], line, column));
    }
    if (method == sensors::Method::Tctn) {
        json["cells"] = cellsJson(pulse.cells);
    }
    return json;
}

Json documentOf(const Study& study) {
    const sensors::ArrayResult& result = *study.result;
    const std::vector<sensors::Pulse>& pulses = study.pulses.kept;
    const std::optional<std::size_t> main = study.mainPulse();
    Json json = pulseJson(main ? pulses[*main] : noPulseIn(result), study.line, study.method);
    json["reason"] = json["status"] == "ok" ? Json() : Json(answerOf(study).str());
    json["units"] = study.line.unit.empty() ? Json() : Json(study.line.unit);
    json["in_frames"] = study.line.inFrames;
    json["mode"] = result.mode == sensors::Mode::Step ? "step" : "pulse";
    json["differentiated"] = result.differentiated;
    json["period_s"] = result.period.value_or(missing);
    json["pulses"] = Json::array();
    for (std::size_t i = 0; i < pulses.size(); ++i) {
        Json pulse = pulseJson(pulses[i], study.line, study.method);
        const std::string& note = study.pulses.notes[i];
        pulse["note"] = note.empty() ? Json() : Json(note);
        json["pulses"].push_back(std::move(pulse));
    }
    json["rejected_pulses"] = Json::array();
    for (const double time : study.pulses.rejected) {
        json["rejected_pulses"].push_back({{"t", time}, {"manual", true}});
    }
    json["notes"] = Json::array();
    for (const Text& note : notesOf(study)) {
        json["notes"].push_back(note.str());
    }
    return json;
}

}  // namespace tactus::app::array
