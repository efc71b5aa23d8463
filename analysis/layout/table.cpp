#include "analysis/layout/table.h"

#include <cmath>

namespace tactus::layout {
namespace {

/// A rounded value keeps its last zeros, so that 2.310 lines up under 2.961. An exact one needs
/// none.
Text withFourDigits(double value) {
    constexpr Range plainSizes{1e-4, 1e4};
    if (!plainSizes.contains(std::abs(value))) {
        return Text::number(value);
    }
    const int decimals = std::max(0, 3 - static_cast<int>(std::floor(std::log10(std::abs(value)))));
    const double units = value * std::pow(10.0, decimals);
    return std::abs(units - std::round(units)) < 1e-9 ? Text::number(value)
                                                      : Text::fixed(value, decimals);
}

}  // namespace

Rows::Rows(std::size_t count, CellAt cellAt, KeyAt keyAt)
    : computed_(count), cellAt_(std::move(cellAt)), keyAt_(std::move(keyAt)) {}

Cell Rows::cell(std::size_t row, std::size_t column) const {
    if (row < computed_) {
        return cellAt_(row, column);
    }
    const std::vector<Cell>& cells = stored_.at(row - computed_).cells;
    return column < cells.size() ? cells[column] : Cell();
}

Key Rows::key(std::size_t row) const {
    return row < computed_ ? keyAt_(row) : stored_.at(row - computed_).key;
}

std::optional<std::size_t> Rows::find(const Key& wanted) const {
    for (std::size_t row = 0; !wanted.empty() && row < size(); ++row) {
        if (key(row) == wanted) {
            return row;
        }
    }
    return std::nullopt;
}

Text Table::textAt(std::size_t row, std::size_t column) const {
    Cell cell = rows.cell(row, column);
    if (const auto* number = std::get_if<double>(&cell)) {
        if (std::isnan(*number)) {
            return Text::verbatim("–");
        }
        const int decimals = columns[column].decimals;
        return decimals < 0 ? withFourDigits(*number) : Text::fixed(*number, decimals);
    }
    if (auto* name = std::get_if<std::string>(&cell)) {
        return Text::verbatim(std::move(*name));
    }
    auto* words = std::get_if<Text>(&cell);
    return words ? std::move(*words) : Text();
}

Row Table::rowAt(std::size_t row) const {
    Row whole{.cells = std::vector<Cell>(columns.size()), .key = rows.key(row)};
    for (std::size_t column = 0; column < columns.size(); ++column) {
        whole.cells[column] = rows.cell(row, column);
    }
    return whole;
}

}  // namespace tactus::layout
