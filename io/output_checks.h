#pragma once

#include <filesystem>

// What can be known of an output before the work that fills it. The checks leave nothing behind,
// and throw InputError with the system's reason.

namespace tactus::io {

/// Whether two names lead to one file, which need not exist yet.
bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other);

/// A device or a pipe, which is written into, since a file must not take its place.
bool isStream(const std::filesystem::path& target);

void checkWritableFile(const std::filesystem::path& target);

/// For a folder that will be made, with its parents, if it is missing.
void checkWritableFolder(const std::filesystem::path& folder);

}  // namespace tactus::io
