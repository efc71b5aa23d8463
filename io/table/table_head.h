#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/table/cell_values.h"
#include "io/table/table_text.h"

namespace tactus::io {

struct HeadRow {
    std::size_t line = 0;
    bool isComment = false;
    std::vector<std::string> cells;

    /// Empty past the end of the row.
    [[nodiscard]] const std::string& cell(std::size_t index) const;
};

/// What the first rows show of one column.
struct ColumnSample {
    std::vector<double> numbers;
    std::size_t words = 0;
    CellValue::Kind kind = CellValue::Kind::Number;  ///< or that of its clocks
    CellStyle style;

    [[nodiscard]] bool isText() const { return words > numbers.size(); }
    [[nodiscard]] bool isWhole() const;
    /// Rises or falls in nearly every step, as a clock does.
    [[nodiscard]] bool isMonotone() const;
    /// Whole numbers that nearly always step by one.
    [[nodiscard]] bool counts() const;
};

/// The start of a table: its dialect, the rows above the data, and a sample of the data.
struct TableHead {
    char delimiter = ',';
    std::vector<HeadRow> preamble;  ///< without empty rows
    std::vector<HeadRow> rows;      ///< at least one
    std::size_t dataOffset = 0;
    /// One for each column up to the last that the usual row fills.
    std::vector<ColumnSample> samples;
    CellStyle usualStyle;

    /// Of any column, also one that the first rows leave empty.
    [[nodiscard]] ColumnSample sample(std::size_t column) const;
    /// The first row above the data that starts with `words`, also after an empty cell; or null.
    [[nodiscard]] const HeadRow* rowStarting(std::string_view words) const;
    /// The cell after the one that equals `key`, above the data; or empty.
    [[nodiscard]] std::string valueOf(std::string_view key) const;
};

/// Throws InputError if the text does not start like a table of numbers.
TableHead readHead(const TableText& text, std::optional<bool> decimalComma);

}  // namespace tactus::io
