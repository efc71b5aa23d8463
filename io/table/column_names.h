#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tactus::io {

/// What one column of a table holds.
struct TableColumn {
    enum class Role : char {
        Ignored,
        Value,  ///< a channel, or a number that tracks have no use for
        Time,
        Frame,
        Index,  ///< numbers the rows; stands in for frames where there is no clock
        Track,  ///< says whose row this is
        Label,  ///< may say so: it is used only if the rows clash without it
        Coordinate,
        BoxSize,     ///< the coordinate is a box's corner, and this its width or height
        Visibility,  ///< 0 marks a gap
        Confidence,
    };

    Role role = Role::Ignored;
    std::string title;  ///< the header without its unit
    std::string track;  ///< that the header names, if it does
    std::size_t axis = 0;
    std::string unit;
    bool guessed = false;  ///< the file does not say so
};

/// Reads a header such as "Time (ms)", "ball_x" or "X Wrist [cm]".
TableColumn columnNamed(std::string_view header);

/// Reads a row of headers, in which each sheds light on the others: beside x and y, a_x and a_y
/// are an acceleration and not a second track.
std::vector<TableColumn> columnsNamed(const std::vector<std::string>& headers);

/// A header that columnNamed() reads as this column: its word in --columns.
std::string columnWord(const TableColumn& column);

}  // namespace tactus::io
