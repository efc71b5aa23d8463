#pragma once

#include "io/table/table_plan.h"

namespace tactus::io {

/// One Track for each of the plan's groups and, in a long table, for each label. A channel is a
/// track with one axis. A track that nothing names has an empty name.
struct TableSeries {
    TrackSet set;
    std::vector<std::size_t> groups;  ///< that each track comes from
};

TableSeries readSeries(const TablePlan& plan, const TableText& text, const Progress& progress);

}  // namespace tactus::io
