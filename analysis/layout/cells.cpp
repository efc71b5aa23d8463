#include "analysis/layout/cells.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

namespace tactus::layout {
namespace {

bool saysNothing(const Cell& cell) {
    if (const auto* number = std::get_if<double>(&cell)) {
        return std::isnan(*number);
    }
    return cell.index() == 0 || cell == Cell(std::string()) || cell == Cell(Text());
}

}  // namespace

Text withUnit(const Text& title, const std::string& unit) {
    return unit.empty() ? title : Text::joined({title, Text::verbatim("(" + unit + ")")}, " ");
}

bool isNumeric(const Table& table, std::size_t column) {
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (const Cell cell = table.rows.cell(row, column); cell.index() != 0) {
            return std::holds_alternative<double>(cell);
        }
    }
    return false;
}

Table columnsOf(Table table, const std::vector<std::size_t>& kept) {
    Table narrow{.id = table.id, .title = table.title};
    for (const std::size_t column : kept) {
        narrow.columns.push_back(table.columns[column]);
    }
    const auto rows = std::make_shared<const Rows>(std::move(table.rows));
    narrow.rows = Rows(
        rows->size(),
        [rows, kept](std::size_t row, std::size_t column) { return rows->cell(row, kept[column]); },
        [rows](std::size_t row) { return rows->key(row); });
    return narrow;
}

Table firstRowsOf(const Table& table, std::size_t count) {
    Table copy{.id = table.id, .title = table.title, .columns = table.columns};
    for (std::size_t row = 0; row < std::min(count, table.rows.size()); ++row) {
        copy.rows.add(table.rowAt(row));
    }
    return copy;
}

Table withoutEmptyColumns(Table table) {
    std::vector<std::size_t> all(table.columns.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<std::size_t> empty = all;
    for (std::size_t row = 0; row < table.rows.size() && !empty.empty(); ++row) {
        std::erase_if(
            empty, [&](std::size_t column) { return !saysNothing(table.rows.cell(row, column)); });
    }
    if (empty.empty() || table.rows.empty()) {
        return table;
    }
    std::vector<std::size_t> filled;
    std::ranges::set_difference(all, empty, std::back_inserter(filled));
    return columnsOf(std::move(table), filled);
}

}  // namespace tactus::layout
