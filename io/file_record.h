#pragma once

#include <filesystem>
#include <string>

#include "analysis/core/progress.h"

namespace tactus::io {

/// A file and the fingerprint of what it held.
struct FileRecord {
    std::filesystem::path path;
    std::string sha256;  ///< in hexadecimal; empty when the file could not be read

    bool operator==(const FileRecord&) const = default;
};

FileRecord recordOf(const std::filesystem::path& file, const Progress& progress);

}  // namespace tactus::io
