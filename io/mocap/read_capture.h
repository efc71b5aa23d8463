#pragma once

#include <filesystem>

#include "analysis/core/capture.h"
#include "io/table/read_tables.h"

namespace tactus::io {

/// By its extension: BVH, FBX, glTF, TRC or C3D.
bool isCaptureFile(const std::filesystem::path& file);

/// A motion capture file, or a table of joint positions.
Capture readCapture(const std::filesystem::path& file, const ImportOptions& options,
                    const Progress& progress);

}  // namespace tactus::io
