#include "app/run/document.h"

#include <iterator>
#include <nlohmann/json.hpp>
#include <ostream>
#include <utility>

#include "app/analyses/long_lists.h"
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

/// All but the long lists.
Json headOf(const Result& result) {
    Json json = provenanceOf(result.request, result.inputs);
    json["warnings"] = Json::array();
    for (const Text& warning : result.outcome->warnings()) {
        json["warnings"].push_back(warning.str());
    }
    Json own = result.outcome->document();
    // Growing an ordered object copies its values, which here may be thousands of spans.
    json.get_ref<Json::object_t&>().reserve(json.size() + own.size());
    for (const auto& entry : own.items()) {
        json[entry.key()] = std::move(entry.value());
    }
    return json;
}

/// The threads each make the text of a block, a few blocks ahead of the printing.
void printList(const LongList& list, std::ostream& out, const Progress& progress) {
    constexpr std::size_t blockSize = 64;
    constexpr std::size_t blocksAtOnce = 64;
    out << ',' << io::jsonText(list.key) << ":[";
    for (std::size_t first = 0; first < list.size; first += blockSize * blocksAtOnce) {
        std::vector<std::string> blocks(
            std::min(blocksAtOnce, (list.size - first + blockSize - 1) / blockSize));
        parallelFor(blocks.size(), progress, [&](std::size_t block) {
            const std::size_t begin = first + (block * blockSize);
            for (std::size_t i = begin; i < std::min(begin + blockSize, list.size); ++i) {
                blocks[block].append(i > 0 ? "," : "").append(io::jsonText(list.elementAt(i)));
            }
        });
        std::ranges::copy(blocks, std::ostream_iterator<std::string>(out));
    }
    out << ']';
}

}  // namespace

void printDocument(const Result& result, std::ostream& out, const Progress& progress) {
    const Json head = headOf(result);
    char opening = '{';
    for (const auto& [key, value] : head.get_ref<const Json::object_t&>()) {
        out << std::exchange(opening, ',') << io::jsonText(key) << ':' << io::jsonText(value);
    }
    for (const LongList& list : result.outcome->longLists()) {
        printList(list, out, progress);
    }
    out << "}\n";
}

std::string documentText(const Result& result, bool onOneLine) {
    return io::jsonText(withLongLists(headOf(result), *result.outcome), onOneLine ? -1 : 2) + '\n';
}

}  // namespace tactus::app
