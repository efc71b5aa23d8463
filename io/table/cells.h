#pragma once

#include <string>
#include <string_view>
#include <vector>

// Lines and cells of delimited text.
namespace tactus::io {

/// As a delimiter, this stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';

std::string_view trimmedCell(std::string_view text);

/// Removes the first line from `text` and returns it without its line end.
std::string_view takeLine(std::string_view& text);

/// Makes each record one line: a line break between quotes moves to the end of its record,
/// so that later lines keep their numbers and offsets.
void unfoldQuotedLines(std::string& text);

/// The length of the whole records at the start of `text`, which may end anywhere.
std::size_t wholeRecordsIn(std::string_view text);

/// Replaces `cells` with those of the line, trimmed and without their quotes.
void splitCells(std::string_view line, char delimiter, std::vector<std::string_view>& cells);

/// The length of the `#`, `%` or `//` that makes this line a comment; otherwise 0.
std::size_t commentMarkOf(std::string_view line);

/// A cell as a name: valid, composed UTF-8 without doubled quotes or a guard against formulas.
std::string cellText(std::string_view cell);

/// The start of a cell, for a message.
std::string cellExcerpt(std::string_view cell);

/// Any text as one cell of a line with tabs.
std::string tabbedCell(std::string text);

}  // namespace tactus::io
