#pragma once

#include <vector>

#include "io/table/column_names.h"
#include "io/table/table_head.h"

// The columns of a table that comes from no particular tool.
namespace tactus::io {

/// The row above the data that names the columns best; null if there is none.
const HeadRow* headerOf(const TableHead& head);

/// The row on the line directly above the header, which may name groups of columns; or null.
const HeadRow* rowAboveHeader(const TableHead& head);

/// Gives a unit to each column that lacks one, from a row of units below the header.
void readUnitsRow(const TableHead& head, const HeadRow& header, std::vector<TableColumn>& columns);

/// From the header, a row of track names above it and a row of units below it; or, without a
/// header, from the shape of the numbers.
std::vector<TableColumn> plainColumns(const TableHead& head);

}  // namespace tactus::io
