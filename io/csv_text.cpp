#include "io/csv_text.h"

namespace tactus::io {

std::string csvText(std::string_view text) {
    const auto firstVisible = text.find_first_not_of(" \t\r\n");
    const bool looksLikeFormula =
        firstVisible != std::string_view::npos && text.find_first_of("=+-@") == firstVisible;
    // Spreadsheets split at any of these, whichever one the writer meant.
    const bool needsQuotes = text.find_first_of(",;\t\"\r\n") != std::string_view::npos;

    std::string cell = needsQuotes ? "\"" : "";
    cell += looksLikeFormula ? "'" : "";
    for (const char character : text) {
        cell.append(character == '"' ? 2 : 1, character);
    }
    return needsQuotes ? cell + '"' : cell;
}

}  // namespace tactus::io
