#pragma once

#include <filesystem>
#include <vector>

#include "analysis/core/progress.h"
#include "io/table/table_text.h"

namespace tactus::io {

/// The tables in a JSON or JSON Lines file: lists of records, objects of columns and lists of
/// rows, at any depth. Throws InputError if there is none.
std::vector<TableText> readJsonTables(const std::filesystem::path& file, const Progress& progress);

}  // namespace tactus::io
