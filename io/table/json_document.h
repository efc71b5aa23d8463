#pragma once

#include <simdjson.h>

#include <filesystem>

// JSON that may hold millions of numbers, for which the parser of json_file.h is too slow.
namespace tactus::io {

using JsonNode = simdjson::dom::element;

class JsonDocument {
public:
    /// Takes Python's NaN as null, and JSON Lines as one list. Throws InputError.
    explicit JsonDocument(const std::filesystem::path& file);

    /// Lives as long as the document.
    [[nodiscard]] JsonNode root() const { return root_; }

private:
    simdjson::error_code parse(const std::string& text);

    simdjson::dom::parser parser_;
    JsonNode root_;
};

inline bool isPrimitive(JsonNode node) {
    return !node.is_array() && !node.is_object();
}

/// The number of elements or members; 0 for a primitive.
std::size_t sizeOf(JsonNode node);
/// The first element or member, which must exist.
JsonNode frontOf(JsonNode node);
bool hasKey(JsonNode node, std::string_view key);

/// Calls `visit` with each element of an array, or the value of each member of an object.
template <class Visit>
void forEachValue(JsonNode node, Visit visit) {
    if (node.is_array()) {
        for (const JsonNode element : simdjson::dom::array(node)) {
            visit(element);
        }
    } else if (node.is_object()) {
        for (const auto& member : simdjson::dom::object(node)) {
            visit(member.value);
        }
    }
}

/// Calls `visit` with the key and the value of each member of an object.
template <class Visit>
void forEachMember(JsonNode object, const Visit& visit) {
    for (const auto& member : simdjson::dom::object(object)) {
        visit(std::string(member.key), member.value);
    }
}

}  // namespace tactus::io
