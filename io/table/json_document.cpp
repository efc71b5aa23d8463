#include "io/table/json_document.h"

#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "io/json_file.h"
#include "io/table/cells.h"

namespace tactus::io {
namespace {

/// Python writes a gap as NaN, which JSON does not have.
std::string withNullForNan(std::string text) {
    if (text.find("NaN") == std::string::npos) {
        return text;
    }
    std::string result;
    result.reserve(text.size());
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!inString && text.compare(at, 3, "NaN") == 0) {
            result += "null";
            at += 2;
        } else if (inString && text[at] == '\\') {
            result += text.substr(at++, 2);
        } else {
            inString ^= text[at] == '"';
            result += text[at];
        }
    }
    return result;
}

std::string linesAsList(std::string_view lines) {
    std::string list = "[";
    bool isFirst = true;
    while (!lines.empty()) {
        const std::string_view line = trimmedCell(takeLine(lines));
        list.append(line.empty() || std::exchange(isFirst, false) ? "" : ",").append(line) += '\n';
    }
    return list + ']';
}

}  // namespace

JsonDocument::JsonDocument(const std::filesystem::path& file) {
    std::string text = withNullForNan(readFile(file, largestJson));
    text.erase(0, text.starts_with("\uFEFF") ? std::string_view("\uFEFF").size() : 0);
    const std::size_t firstEnd = text.find('\n');
    const bool hasMoreLines = text.find_first_not_of(" \t\r\n", firstEnd) != std::string::npos;
    if (hasMoreLines && parse(text.substr(0, firstEnd)) == simdjson::SUCCESS) {
        text = linesAsList(text);
    }
    if (const simdjson::error_code error = parse(text); error != simdjson::SUCCESS) {
        parseJson(text, file);  // It knows the line, but lets a few faults pass.
        throw InputError(
            file,
            tr("This is not valid JSON (%1).").arg(std::string(simdjson::error_message(error))));
    }
}

simdjson::error_code JsonDocument::parse(const std::string& text) {
    simdjson::error_code error = parser_.allocate(text.size(), deepestJsonNesting + 1);
    error = error == simdjson::SUCCESS ? parser_.parse(text).get(root_) : error;
    if (error == simdjson::MEMALLOC) {
        throw std::bad_alloc();
    }
    return error;
}

std::size_t sizeOf(JsonNode node) {
    if (node.is_array()) {
        return simdjson::dom::array(node).size();
    }
    return node.is_object() ? simdjson::dom::object(node).size() : 0;
}

JsonNode frontOf(JsonNode node) {
    return node.is_array() ? *simdjson::dom::array(node).begin()
                           : simdjson::dom::object(node).begin().value();
}

bool hasKey(JsonNode node, std::string_view key) {
    return node.at_key(key).error() == simdjson::SUCCESS;
}

}  // namespace tactus::io
