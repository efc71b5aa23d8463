#include "app/analyses/sync/geometry_file.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "io/json_file.h"

namespace tactus::app {
namespace {

/// Map coordinates stay below this many metres.
constexpr double largestCoordinate = 1e8;

sound::Position positionFrom(const nlohmann::ordered_json& json, const std::filesystem::path& file,
                             const std::string& place) {
    const auto isCoordinate = [](const nlohmann::ordered_json& value) {
        return value.is_number() && std::abs(value.get<double>()) < largestCoordinate;
    };
    if (!json.is_array() || json.size() < 2 || json.size() > 3 ||
        !std::all_of(json.begin(), json.end(), isCoordinate)) {
        throw InputError(file, tr("%1 must be [x, y, z] or [x, y], in metres.").arg(place));
    }
    sound::Position position{};
    std::copy(json.begin(), json.end(), position.begin());
    return position;
}

}  // namespace

Geometry readGeometry(const std::filesystem::path& file) {
    using Json = nlohmann::ordered_json;
    const Json json = io::readJson(file);
    const Json devices = json.is_object() ? json.value("devices", Json::object()) : Json();
    const Json sources = json.is_object() ? json.value("sources", Json::array()) : Json();
    if (!devices.is_object() || !sources.is_array() || (devices.empty() && sources.empty())) {
        throw InputError(
            file,
            tr("Positions need “devices”, an object keyed by file name, or “sources”, a list."));
    }
    Geometry geometry;
    for (const auto& device : devices.items()) {
        geometry.devices[device.key()] =
            positionFrom(device.value(), file, "devices/" + device.key());
    }
    for (const Json& source : sources) {
        const std::string place = "sources/" + std::to_string(geometry.sources.size());
        geometry.sources.push_back(
            source.is_null() ? std::nullopt : std::optional(positionFrom(source, file, place)));
    }
    return geometry;
}

}  // namespace tactus::app
