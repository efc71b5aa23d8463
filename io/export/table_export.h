#pragma once

#include <string>

#include "analysis/layout/layout.h"

namespace tactus::io {

/// CSV that is the same in every language: the columns' ids, and numbers in full.
std::string csvOf(const layout::Table& table);

/// Tab-separated cells for pasting into a spreadsheet of the user's language.
std::string clipboardTextOf(const layout::Table& table, const Language& language);

/// The answer, its notes and each table in aligned columns.
std::string terminalTextOf(const layout::Layout& layout, const Language& language);

/// Without control characters, so that a name in a file cannot drive the terminal.
std::string printable(std::string text);

}  // namespace tactus::io
