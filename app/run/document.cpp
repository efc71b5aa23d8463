#include "app/run/document.h"

#include <nlohmann/json.hpp>

#include "io/project/settings_json.h"

namespace tactus::app {

const char* productVersion() {
    return TACTUS_VERSION;
}

Json provenanceOf(const Request& request, const std::vector<io::FileRecord>& inputs) {
    Json json{{"schema", "tactus." + request.analysis->command + "/1"},
              {"version", productVersion()},
              {"settings", io::jsonOf(request.settings)},
              {"inputs", Json::array()}};
    for (const io::FileRecord& input : inputs) {
        json["inputs"].push_back({{"file", input.path.string()},
                                  {"sha256", input.sha256.empty() ? Json() : Json(input.sha256)}});
    }
    return json;
}

Json documentOf(const Result& result) {
    Json json = provenanceOf(result.request, result.inputs);
    json["warnings"] = Json::array();
    for (const Text& warning : result.outcome->warnings()) {
        json["warnings"].push_back(warning.str());
    }
    Json own = result.outcome->document();
    // Growing an ordered object copies its values, which here may be thousands of events.
    json.get_ref<Json::object_t&>().reserve(json.size() + own.size());
    for (const auto& entry : own.items()) {
        json[entry.key()] = std::move(entry.value());
    }
    return json;
}

std::string documentText(const Result& result, bool onOneLine) {
    return io::jsonText(documentOf(result), onOneLine ? -1 : 2);
}

}  // namespace tactus::app
