#pragma once

#include "analysis/core/progress.h"
#include "io/table/table_text.h"

namespace tactus::io {

/// The first sheet of an XML spreadsheet (Excel 2003), which Kinovea 0.8 exports.
TableText readXmlSheet(const std::filesystem::path& file, const Progress& progress);

}  // namespace tactus::io
