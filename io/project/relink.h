#pragma once

#include "io/project/project_file.h"

namespace tactus::io {

/// Points each missing input at a file under `folder` that has the same content and either the
/// same name or the same extension. Returns how many were found.
std::size_t relinkMissing(Project& project, const std::filesystem::path& folder,
                          const Progress& progress);

}  // namespace tactus::io
