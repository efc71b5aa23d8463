#include "io/project/settings_json.h"

#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "io/json_file.h"
#include "io/output_file.h"

namespace tactus::io {
namespace {

using Json = nlohmann::ordered_json;

Value valueFrom(const Json& json) {
    if (json.is_null()) {
        return {};
    }
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    if (json.is_number()) {
        return json.get<double>();
    }
    if (json.is_array()) {
        return json.get<std::vector<std::string>>();
    }
    return json.get<std::string>();
}

/// "impacts" for "tactus.impacts/1".
std::string analysisOfSchema(const std::string& schema) {
    const auto first = schema.find('.') + 1;
    return schema.substr(first, schema.find('/') - first);
}

}  // namespace

Json jsonOf(const Settings& settings) {
    Json object = Json::object();
    for (const auto& [name, value] : settings.values()) {
        object[name] = std::visit(
            []<class Held>(const Held& held) -> Json {
                if constexpr (std::is_same_v<Held, std::monostate>) {
                    return nullptr;
                } else {
                    return held;
                }
            },
            value);
    }
    return object;
}

Settings settingsFrom(const Json& object) {
    Settings settings;
    for (const auto& [name, value] : object.get_ref<const Json::object_t&>()) {
        settings.set(name, valueFrom(value));
    }
    return settings;
}

std::string jsonText(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Settings readPreset(const std::filesystem::path& file, const std::string& analysis) {
    const Json json = readJson(file);
    try {
        const std::string meantFor = json.value("analysis", analysisOfSchema(json.at("schema")));
        if (meantFor != analysis) {
            throw InputError(file, tr("These settings are for “%1”.").arg(meantFor));
        }
        return settingsFrom(json.at("settings"));
    } catch (const Json::exception&) {
        throw InputError(file, tr("This is neither a preset nor a result of Tactus."));
    }
}

void writePreset(const std::filesystem::path& file, const std::string& analysis,
                 const Settings& settings) {
    const Json json{
        {"schema", "tactus.preset/1"}, {"analysis", analysis}, {"settings", jsonOf(settings)}};
    writeFile(file, {}, jsonText(json, 2) + '\n');
}

}  // namespace tactus::io
