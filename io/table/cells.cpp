#include "io/table/cells.h"

#include <QString>
#include <algorithm>

#include "io/table/cell_values.h"

namespace tactus::io {
namespace {

constexpr auto nowhere = std::string_view::npos;
/// A quote that stays open for longer is an inch sign or a slip, and is taken literally.
constexpr std::size_t longestQuotedCell = 4096;

bool isPadding(char character) {
    return character == ' ' || character == '\t' || character == '\r' || character == '\0';
}

std::size_t closingQuote(std::string_view text, std::size_t opening) {
    text = text.substr(0, opening + longestQuotedCell);
    for (std::size_t at = text.find('"', opening + 1); at != nowhere; at = text.find('"', at + 2)) {
        if (at + 1 == text.size() || text[at + 1] != '"') {
            return at;
        }
    }
    return nowhere;
}

/// Calls `visit(opening, closing)` for each quoted cell that holds a line break.
template <class Visit>
void forEachFoldedCell(std::string_view text, const Visit& visit) {
    constexpr std::string_view borders = ",;|\t\r\n ";
    for (std::size_t at = text.find('"'); at != nowhere; at = text.find('"', at + 1)) {
        const bool opens = at == 0 || borders.find(text[at - 1]) != nowhere;
        const std::size_t end = opens ? closingQuote(text, at) : nowhere;
        if (end == nowhere || (end + 1 < text.size() && borders.find(text[end + 1]) == nowhere)) {
            continue;
        }
        if (text.substr(at, end - at).find('\n') != nowhere) {
            visit(at, end);
        }
        at = end;
    }
}

std::size_t endOfCell(std::string_view line, std::size_t from, char delimiter) {
    while (from < line.size() && line[from] != delimiter &&
           (delimiter != blanks || line[from] != '\t')) {
        ++from;
    }
    return from;
}

}  // namespace

std::string_view trimmedCell(std::string_view text) {
    while (!text.empty() && isPadding(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isPadding(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view takeLine(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) {
        line.remove_suffix(1);
    }
    return line;
}

void unfoldQuotedLines(std::string& text) {
    std::vector<std::size_t> folds;
    forEachFoldedCell(text, [&](std::size_t opening, std::size_t closing) {
        for (std::size_t at = opening; at < closing; ++at) {
            if (text[at] == '\n') {
                folds.push_back(at);
            }
        }
    });
    std::size_t written = folds.empty() ? text.size() : folds.front();
    std::size_t owed = 0;
    auto fold = folds.begin();
    for (std::size_t at = written; at < text.size(); ++at) {
        if (fold != folds.end() && *fold == at) {
            ++fold;
            ++owed;
            continue;
        }
        text[written++] = text[at];
        for (; owed > 0 && (text[at] == '\n' || at + 1 == text.size()); --owed) {
            text[written++] = '\n';
        }
    }
}

std::size_t wholeRecordsIn(std::string_view text) {
    // A quote that opens after this point may close beyond the text.
    std::size_t end = text.size() > longestQuotedCell ? text.size() - longestQuotedCell : 0;
    std::vector<std::pair<std::size_t, std::size_t>> folded;
    forEachFoldedCell(text, [&](std::size_t opening, std::size_t closing) {
        folded.emplace_back(opening, closing);
    });
    end = text.rfind('\n', end);
    for (; end != nowhere && !folded.empty() && folded.back().second > end; folded.pop_back()) {
        end = text.rfind('\n', std::min(end, folded.back().first));
    }
    return end == nowhere ? 0 : end + 1;
}

void splitCells(std::string_view line, char delimiter, std::vector<std::string_view>& cells) {
    cells.clear();
    if (delimiter == blanks) {
        line = trimmedCell(line);
    }
    for (std::size_t at = 0; at <= line.size();) {
        while (at < line.size() && (line[at] == ' ' || (delimiter == blanks && line[at] == '\t'))) {
            ++at;
        }
        const bool opens = at < line.size() && line[at] == '"';
        const std::size_t closing = opens ? closingQuote(line, at) : nowhere;
        const std::size_t end = endOfCell(line, closing == nowhere ? at : closing, delimiter);
        std::string_view cell = trimmedCell(line.substr(at, end - at));
        if (closing != nowhere && cell.size() == closing + 1 - at) {
            cell = trimmedCell(cell.substr(1, cell.size() - 2));
        }
        cells.push_back(cell);
        at = end + 1;
    }
}

std::size_t commentMarkOf(std::string_view line) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    line.remove_prefix(indent);
    if (line.starts_with("//")) {
        return indent + 2;
    }
    const bool isMarked = line.starts_with('#') || line.starts_with('%');
    return isMarked && !isSpreadsheetError(line.substr(0, line.find_first_of(",;|\t ")))
               ? indent + 1
               : 0;
}

std::string cellText(std::string_view cell) {
    if (cell.size() > 1 && cell[0] == '\'' && std::string_view("=+-@").find(cell[1]) != nowhere) {
        cell.remove_prefix(1);
    }
    return QString::fromUtf8(cell)
        .replace(u"\"\""_qs, u"\""_qs)
        .normalized(QString::NormalizationForm_C)
        .simplified()
        .toStdString();
}

std::string cellExcerpt(std::string_view cell) {
    constexpr std::size_t longest = 40;
    return cellText(cell.substr(0, longest)) + (cell.size() > longest ? "…" : "");
}

std::string tabbedCell(std::string text) {
    std::ranges::replace_if(
        text, [](char character) { return character == '\n' || isPadding(character); }, ' ');
    std::ranges::replace(text, '"', '\'');
    return text;
}

}  // namespace tactus::io
