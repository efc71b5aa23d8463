#include "io/table/plain_header.h"

#include <algorithm>
#include <array>
#include <set>

#include "io/table/units.h"

namespace tactus::io {
namespace {

using Role = TableColumn::Role;

std::ptrdiff_t clocksAndAxesIn(const HeadRow& row) {
    return std::ranges::count_if(columnsNamed(row.cells), [](const TableColumn& column) {
        return column.role == Role::Time || column.role == Role::Frame ||
               column.role == Role::Coordinate;
    });
}

std::string unitInCell(const std::string& cell) {
    if (cell.starts_with('(') || cell.starts_with('[')) {
        return columnNamed("x " + cell).unit;
    }
    return unitNamed(cell) ? unitSymbol(cell) : "";
}

std::size_t filledCellsIn(const HeadRow& row) {
    return row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, ""));
}

bool holdsUnits(const HeadRow& row) {
    const auto units = static_cast<std::size_t>(std::ranges::count_if(
        row.cells, [](const std::string& cell) { return !unitInCell(cell).empty(); }));
    return 2 * units > filledCellsIn(row);
}

/// A header may line its names up with two tabs where the rows have one.
std::vector<std::string> headerCells(const TableHead& head, const HeadRow& header) {
    std::vector<std::string> cells = header.cells;
    const std::size_t width = head.samples.size();
    if (head.delimiter == '\t' && filledCellsIn(header) == width && header.cell(1).empty() &&
        cells.size() >= (2 * width) - 1 && head.rows.front().cells.size() <= width + 1) {
        std::erase(cells, "");
    }
    return cells;
}

/// A name stands above a track's first column, or above its clock just before that.
void nameTracksFrom(const HeadRow& names, std::vector<TableColumn>& columns) {
    std::string name;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        name = names.cell(i).empty() ? name : names.cell(i);
        TableColumn& column = columns[i];
        if (column.track.empty() &&
            (column.role == Role::Coordinate || column.role == Role::Confidence ||
             column.role == Role::Visibility)) {
            column.track = name;
        }
    }
}

/// Names that would pull the axes of one track apart are a title instead.
bool namesWholeTracks(const std::vector<TableColumn>& columns) {
    std::array<std::multiset<std::string>, 3> tracksByAxis;
    for (const TableColumn& column : columns) {
        if (column.role == Role::Coordinate) {
            tracksByAxis.at(column.axis).insert(column.track);
        }
    }
    return tracksByAxis[0] == tracksByAxis[1];
}

/// Only the shapes that can hardly mean anything else get axes: x y, and t x y [z].
std::vector<TableColumn> guessedColumns(const TableHead& head) {
    std::vector<TableColumn> columns(head.samples.size());
    std::vector<std::size_t> numeric;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        columns[i].title = "column " + std::to_string(i + 1);
        if (head.samples[i].isText()) {
            columns[i].role = Role::Label;
        } else if (!head.samples[i].numbers.empty()) {
            columns[i].role = Role::Value;
            numeric.push_back(i);
        }
    }
    if (numeric.empty()) {
        return columns;
    }
    const ColumnSample& first = head.samples[numeric.front()];
    const bool hasClock = first.isMonotone();
    if (hasClock) {
        columns[numeric.front()].role = first.counts() ? Role::Frame : Role::Time;
        columns[numeric.front()].guessed = true;
        numeric.erase(numeric.begin());
    }
    // After a count of rows, a rising column may be the clock as well as x.
    const bool isSpace = numeric.size() == 3 && hasClock &&
                         !(first.counts() && head.samples[numeric.front()].isMonotone());
    for (std::size_t axis = 0; axis < numeric.size() && (numeric.size() == 2 || isSpace); ++axis) {
        TableColumn& column = columns[numeric[axis]];
        column.role = Role::Coordinate;
        column.axis = axis;
        column.guessed = true;
    }
    return columns;
}

}  // namespace

const HeadRow* headerOf(const TableHead& head) {
    const HeadRow* best = nullptr;
    std::ptrdiff_t bestScore = 0;
    const std::size_t width = head.samples.size();
    for (const HeadRow& row : head.preamble) {
        const bool fits = row.cells.size() + 1 >= width && row.cells.size() > 1;
        if (row.isComment && (!fits || row.cells.size() > head.rows.front().cells.size())) {
            continue;
        }
        const std::ptrdiff_t score = clocksAndAxesIn(row);

        const bool namesSomething =
            score > 0 ? row.cells.size() > 1 : !row.isComment && fits && filledCellsIn(row) > 1;
        const bool isUnitsRow = best != nullptr && holdsUnits(row);
        if (namesSomething && !isUnitsRow && score >= bestScore) {
            best = &row;
            bestScore = score;
        }
    }
    return best;
}

const HeadRow* rowAboveHeader(const TableHead& head) {
    const HeadRow* header = headerOf(head);
    if (header == nullptr || header == head.preamble.data()) {
        return nullptr;
    }
    const HeadRow* above = header - 1;
    return above->line + 1 == header->line && !above->isComment &&
                   !above->cell(0).starts_with("sep=")
               ? above
               : nullptr;
}

void readUnitsRow(const TableHead& head, const HeadRow& header, std::vector<TableColumn>& columns) {
    const HeadRow& row = head.preamble.back();
    for (std::size_t i = 0; i < columns.size() && &row != &header; ++i) {
        if (columns[i].unit.empty()) {
            columns[i].unit = unitInCell(row.cell(i));
        }
    }
}

std::vector<TableColumn> plainColumns(const TableHead& head) {
    const HeadRow* header = headerOf(head);
    if (header == nullptr) {
        return guessedColumns(head);
    }
    std::vector<TableColumn> columns = columnsNamed(headerCells(head, *header));
    readUnitsRow(head, *header, columns);
    if (const HeadRow* names = rowAboveHeader(head)) {
        std::vector<TableColumn> named = columns;
        nameTracksFrom(*names, named);
        columns = namesWholeTracks(named) ? named : columns;
    }
    // R leaves its row names out of the header.
    if (columns.size() + 1 == head.samples.size() && !head.samples.back().isText() &&
        columns.front().role != Role::Frame && head.samples.front().counts()) {
        columns.insert(columns.begin(), {.role = Role::Index});
    }
    return columns;
}

}  // namespace tactus::io
