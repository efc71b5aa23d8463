#pragma once

#include "io/table/table_body.h"

namespace tactus::io {

/// Brings clocks to seconds and lengths to one unit, moves box corners to their centres, and
/// makes a gap on every axis wherever a point was not seen.
void cleanColumns(const TablePlan& plan, TableBody& body);

}  // namespace tactus::io
