#pragma once

#include "io/table/table_plan.h"

namespace tactus::io {

/// Pairs x with y and z, and those with their visibility, confidence and box.
std::vector<ColumnGroup> trackGroups(const std::vector<TableColumn>& columns);

/// One for each column of numbers that is not a clock.
std::vector<ColumnGroup> channelGroups(const TablePlan& plan);

/// Gives each group its own time or frame column where it has one, and else the table's.
void assignClocks(TablePlan& plan, bool prefersFrames);

}  // namespace tactus::io
