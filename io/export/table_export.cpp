#include "io/export/table_export.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/layout/cells.h"
#include "io/csv_text.h"

namespace tactus::io {
namespace {

using layout::Cell;
using layout::Column;
using layout::Table;

std::string spreadsheetCell(const Table& table, std::size_t row, std::size_t column,
                            const Language& language) {
    constexpr int digitsOfADouble = 15;
    const Cell cell = table.rows.cell(row, column);
    if (const auto* number = std::get_if<double>(&cell)) {
        return std::isfinite(*number) ? Text::number(*number, digitsOfADouble).str(language) : "";
    }
    return csvText(table.textAt(row, column).str(language));
}

std::string delimited(const Table& table, const char* separator, const Language& language,
                      const std::function<Text(const Column&)>& heading) {
    std::vector<std::string> cells;
    cells.reserve(table.columns.size());
    for (const Column& column : table.columns) {
        cells.push_back(csvText(layout::withUnit(heading(column), column.unit).str(language)));
    }
    std::string text = fmt::format("{}\n", fmt::join(cells, separator));
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            cells[i] = spreadsheetCell(table, row, i, language);
        }
        text += fmt::format("{}\n", fmt::join(cells, separator));
    }
    return text;
}

std::size_t characterCount(const std::string& utf8) {
    return static_cast<std::size_t>(
        std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

void appendColumn(std::vector<std::string>& lines, const Table& table, std::size_t index,
                  const Language& language) {
    const Column& column = table.columns[index];
    std::vector<std::string> cells{layout::withUnit(column.title, column.unit).str(language)};
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        cells.push_back(table.textAt(row, index).str(language));
    }
    const std::size_t width = characterCount(std::ranges::max(cells, {}, characterCount));
    const bool toTheRight = layout::isNumeric(table, index);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::string padding(width - characterCount(cells[i]), ' ');
        lines[i] += "  " + (toTheRight ? padding + cells[i] : cells[i] + padding);
    }
}

std::string aligned(const Table& table, const Language& language) {
    std::vector<std::string> lines(table.rows.size() + 1);
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        appendColumn(lines, table, i, language);
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

}  // namespace

std::string csvOf(const Table& table) {
    return delimited(table, ",", {}, [](const Column& each) { return Text::verbatim(each.id); });
}

std::string clipboardTextOf(const Table& table, const Language& language) {
    return delimited(table, "\t", language, &Column::title);
}

std::string terminalTextOf(const layout::Layout& layout, const Language& language) {
    std::string text = layout.answer.str(language) + '\n';
    for (const Text& note : layout.notes) {
        text += note.str(language) + '\n';
    }
    for (const Table& table : layout.tables) {
        if (!table.rows.empty()) {
            text += '\n' + table.title.str(language) + '\n' +
                    aligned(layout::withoutEmptyColumns(table), language);
        }
    }
    return printable(std::move(text));
}

std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char byte) { return (byte < ' ' && byte != '\n') || byte == 0x7F; }, ' ');
    return text;
}

}  // namespace tactus::io
