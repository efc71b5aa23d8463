#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "io/table/formats.h"
#include "io/table/read_tables.h"

namespace tactus::io {

inline constexpr std::size_t noColumn = static_cast<std::size_t>(-1);

/// The columns of one track, or the column of one channel.
struct ColumnGroup {
    std::string name;
    std::vector<std::size_t> values;  ///< by axis; noColumn stands for zeros
    std::vector<std::size_t> boxSizes;
    std::size_t clock = noColumn;  ///< without one, rows are counted
    std::size_t visibility = noColumn;
    std::size_t confidence = noColumn;
};

/// Turns a column into seconds, or into the table's unit of length. Dividing keeps 10 ms the
/// very number that 0.01 s is.
struct ColumnScale {
    double times = 1;
    double over = 1;

    [[nodiscard]] double operator()(double value) const { return value * times / over; }
    bool operator==(const ColumnScale&) const = default;
};

/// The symbols name two units of the same kind.
ColumnScale scaleBetween(const std::string& from, const std::string& to);

/// All that is decided about a table before its rows are read.
struct TablePlan {
    enum class Wants : char { Tracks, Channels };

    TableHead head;
    const TableFormat* format = nullptr;
    std::vector<TableColumn> columns;
    std::vector<ColumnGroup> groups;
    std::vector<ColumnScale> scales;  ///< one for each column
    ColumnScale rowScale;             ///< for a clock that counts rows
    std::optional<double> fps;
    double minLikelihood = 0;
    Provenance source;
};

/// The columns and their groups, as far as the file and the options tell.
TablePlan draftPlan(const TableText& text, const ImportOptions& options, TablePlan::Wants wants);

/// The same with clocks and units. Throws AmbiguousInput where the options must say more.
TablePlan planTable(const TableText& text, const ImportOptions& options, TablePlan::Wants wants);

}  // namespace tactus::io
