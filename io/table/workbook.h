#pragma once

#include <string>

#include "analysis/core/progress.h"
#include "io/table/table_text.h"
#include "io/table/zip_archive.h"

namespace tactus::io {

/// The sheet of an xlsx workbook with this name or, by default, the first that holds a table of
/// numbers. Its lines are the sheet's rows. Formulas give the values that were saved with them.
TableText readSheet(const ZipArchive& workbook, const std::string& name, const Progress& progress);

}  // namespace tactus::io
