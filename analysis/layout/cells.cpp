#include "analysis/layout/cells.h"

#include <algorithm>
#include <cmath>

namespace tactus::layout {

Text textOf(const Cell& cell, const Column& column) {
    if (const auto* number = std::get_if<double>(&cell)) {
        if (std::isnan(*number)) {
            return Text::verbatim("–");
        }
        return column.decimals < 0 ? Text::number(*number) : Text::fixed(*number, column.decimals);
    }
    if (const auto* name = std::get_if<std::string>(&cell)) {
        return Text::verbatim(*name);
    }
    const auto* words = std::get_if<Text>(&cell);
    return words ? *words : Text();
}

Text withUnit(const Text& title, const std::string& unit) {
    return unit.empty() ? title : Text::joined({title, Text::verbatim("(" + unit + ")")}, " ");
}

bool isNumeric(const Table& table, std::size_t column) {
    const auto filled = std::ranges::find_if(
        table.rows, [&](const Row& row) { return row.cells.at(column).index() != 0; });
    return filled != table.rows.end() && std::holds_alternative<double>(filled->cells[column]);
}

}  // namespace tactus::layout
