#include "io/json_file.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"

namespace tactus::io {
namespace {

/// An ordered object searches its keys one by one, so reading it takes quadratic time.
constexpr std::size_t mostKeys = 10'000;

std::size_t lineAtByte(std::string_view text, std::size_t byte) {
    return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, byte), '\n'));
}

/// Looks at the brackets alone, so that a document past the limits is never built.
void checkJsonLimits(std::string_view text, const std::filesystem::path& file) {
    std::vector<std::size_t> keysByLevel;
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (inString) {
            at += character == '\\' ? 1 : 0;
            inString = character != '"';
        } else if (character == '"') {
            inString = true;
        } else if (character == '[' || character == '{') {
            keysByLevel.push_back(0);
            if (keysByLevel.size() > deepestJsonNesting) {
                throw InputError(
                    file, lineAtByte(text, at),
                    tr("The JSON is nested more than %1 deep.").arg(deepestJsonNesting));
            }
        } else if (keysByLevel.empty()) {
            continue;
        } else if (character == ']' || character == '}') {
            keysByLevel.pop_back();
        } else if (character == ':' && ++keysByLevel.back() > mostKeys) {
            throw InputError(file, lineAtByte(text, at),
                             tr("A JSON object has more than %1 keys.").arg(mostKeys));
        }
    }
}

/// The library's message without its own number and position, and without the text last read,
/// which can be of any length and encoding.
Text jsonFault(std::string_view message) {
    for (const std::string_view lead : {"] ", " - "}) {
        if (const std::size_t at = message.find(lead); at != std::string_view::npos) {
            message.remove_prefix(at + lead.size());
        }
    }
    constexpr std::size_t longestCause = 100;
    message = message.substr(0, std::min(message.find("; last read"), longestCause));
    return tr("This is not valid JSON (%1).").arg(std::string(message));
}

}  // namespace

nlohmann::ordered_json readJson(const std::filesystem::path& file) {
    return parseJson(readFile(file, largestJson), file);
}

nlohmann::ordered_json parseJson(std::string_view text, const std::filesystem::path& file) {
    checkJsonLimits(text, file);
    try {
        return nlohmann::ordered_json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        throw InputError(file, lineAtByte(text, error.byte - 1), jsonFault(error.what()));
    } catch (const nlohmann::json::out_of_range& error) {
        throw InputError(file, jsonFault(error.what()));
    }
}

}  // namespace tactus::io
