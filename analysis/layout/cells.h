#pragma once

#include "analysis/layout/layout.h"

namespace tactus::layout {

/// "Time (s)", or just the title when there is no unit.
Text withUnit(const Text& title, const std::string& unit);

/// Whether a column holds numbers, and so is aligned to the right.
bool isNumeric(const Table& table, std::size_t column);

/// Some of a table's columns, by rising index.
Table columnsOf(Table table, const std::vector<std::size_t>& kept);

/// A copy that no longer refers to the result which it was computed from.
Table firstRowsOf(const Table& table, std::size_t count);

/// For screens and paper, where width is scarce.
Table withoutEmptyColumns(Table table);

}  // namespace tactus::layout
