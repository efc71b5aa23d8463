#include "app/run/document.h"

#include <nlohmann/json.hpp>
#include <ostream>
#include <utility>

#include "io/project/settings_json.h"
#include "io/version.h"

namespace tactus::app {

Json provenanceOf(const Request& request, const std::vector<io::FileRecord>& inputs) {
    Json json{{"schema", "tactus." + request.analysis->command + "/1"},
              {"version", io::productVersion()},
              {"settings", io::jsonOf(request.settings)},
              {"inputs", Json::array()}};
    for (const io::FileRecord& input : inputs) {
        json["inputs"].push_back({{"file", input.path.string()},
                                  {"sha256", input.sha256.empty() ? Json() : Json(input.sha256)}});
    }
    return json;
}

namespace {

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

std::string compactText(const Json& json) {
    std::string text = io::jsonText(json, -1);
    text.pop_back();
    return text;
}

}  // namespace

void printDocument(const Result& result, std::ostream& out) {
    const Json document = documentOf(result);
    char opening = '{';
    for (const auto& [key, value] : document.get_ref<const Json::object_t&>()) {
        out << std::exchange(opening, ',') << compactText(key) << ':';
        if (value.is_array() && !value.empty()) {
            for (const Json& element : value) {
                out << (&element == &value.front() ? '[' : ',') << compactText(element);
            }
            out << ']';
        } else {
            out << compactText(value);
        }
    }
    out << "}\n";
}

std::string documentText(const Result& result, bool onOneLine) {
    return io::jsonText(documentOf(result), onOneLine ? -1 : 2);
}

}  // namespace tactus::app
