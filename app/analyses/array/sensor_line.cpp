#include "app/analyses/array/sensor_line.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "analysis/core/length_units.h"
#include "app/analyses/analysis.h"
#include "app/analyses/import_settings.h"
#include "io/json_file.h"

namespace tactus::app::array {
namespace {

std::vector<double> numbersIn(const Json& value, const std::string& key) {
    if (!value.is_array() || !std::all_of(value.begin(), value.end(),
                                          [](const Json& each) { return each.is_number(); })) {
        throw InputError(tr("“%1” must be a list of numbers.").arg(key));
    }
    return value.get<std::vector<double>>();
}

sensors::Substrate substrateIn(const Json& json) {
    if (!json.is_object() || !json.contains("positions")) {
        throw InputError(tr("A substrate is a JSON object with “positions”."));
    }
    sensors::Substrate substrate{.positions = numbersIn(json["positions"], "positions")};
    for (const auto& [key, value] : json.items()) {
        if (value.is_null() || key == "positions" || key == "name" || key == "description") {
            continue;
        }
        if (key == "response_tau") {
            substrate.responseTau =
                value.is_number() ? std::vector(substrate.positions.size(), value.get<double>())
                                  : numbersIn(value, key);
        } else if (key == "mode" && (value == "pulse" || value == "step")) {
            substrate.mode = value == "step" ? sensors::Mode::Step : sensors::Mode::Pulse;
        } else if (key == "differentiate" && value.is_boolean()) {
            substrate.differentiate = value.get<bool>();
        } else {
            throw InputError(
                tr("“%1” is not understood. A substrate has “positions”, “response_tau”, "
                   "“mode” (pulse or step) and “differentiate” (true or false).")
                    .arg(key));
        }
    }
    sensors::checkSubstrate(substrate, substrate.positions.size());
    return substrate;
}

sensors::Substrate readSubstrate(const std::filesystem::path& file) {
    const Json json = io::readJson(file);
    try {
        return substrateIn(json);
    } catch (const InputError& error) {
        throw InputError(file, error.text());
    }
}

/// Headers in different units are brought to the first one's.
void takePositionsFromHeaders(SensorLine& line) {
    std::string unit;
    for (const std::string& name : line.names) {
        const std::optional<HeaderPosition> position = positionIn(name);
        if (!position) {
            throw InputError(tr("The header “%1” is not a position. Head each sensor's column with "
                                "its position, or give --spacing, --positions or --substrate.")
                                 .arg(name));
        }
        unit = unit.empty() ? position->unit : unit;
        const double scale =
            position->unit.empty() ? 1 : *metresPer(position->unit) / *metresPer(unit);
        line.substrate.positions.push_back(position->value * scale);
    }
    line.unit = unit.empty() ? line.unit : unit;
}

}  // namespace

std::optional<HeaderPosition> positionIn(std::string header) {
    std::ranges::replace(header, ',', '.');
    std::erase(header, ' ');
    const char* last = header.data() + header.size();
    HeaderPosition position;
    const auto [end, error] =
        std::from_chars(header.data() + (header.starts_with('+') ? 1 : 0), last, position.value);
    position.unit.assign(end, last);
    const bool isPosition = error == std::errc() && std::isfinite(position.value) &&
                            (position.unit.empty() || metresPer(position.unit));
    return isPosition ? std::optional(position) : std::nullopt;
}

sensors::Substrate givenSubstrate(const Settings& settings) {
    const std::string made = settings.text("make");
    const std::string name = made.empty() || made == "custom" ? settings.text("built-in") : made;
    const std::string file = settings.text("substrate");
    if (!name.empty() && !file.empty()) {
        throw UsageError(tr("Give a built-in substrate or a substrate file, but not both."));
    }
    if (made == "custom" && file.empty()) {
        throw UsageError(tr("--make custom needs --substrate FILE."));
    }
    if (sensors::preset(file) && !std::filesystem::exists(file)) {
        throw UsageError(
            tr("--substrate takes a file. For this one, give --built-in %1.").arg(file));
    }
    return file.empty() ? sensors::preset(name).value_or(sensors::Substrate())
                        : readSubstrate(file);
}

SensorLine sensorLineOf(const ChannelSet& table, const Settings& settings) {
    SensorLine line{.substrate = givenSubstrate(settings),
                    .unit = importOptionsOf(settings).unit,
                    .inFrames = table.source.inFrames};
    std::ranges::transform(table.channels, std::back_inserter(line.names), &Channel::name);
    std::vector<double>& positions = line.substrate.positions;
    if (!settings.text("positions").empty()) {
        positions = settings.numbers("positions");
    } else if (settings.has("spacing")) {
        positions.resize(line.names.size());
        for (std::size_t i = 0; i < positions.size(); ++i) {
            positions[i] = settings.number("spacing") * static_cast<double>(i);
        }
    } else if (positions.empty() && line.names.size() > 1) {
        takePositionsFromHeaders(line);
    }
    if (const std::string choice = settings.text("differentiate"); choice != "auto") {
        line.substrate.differentiate = choice == "on";
    }
    sensors::checkSubstrate(line.substrate, line.names.size());
    return line;
}

}  // namespace tactus::app::array
