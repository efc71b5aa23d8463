#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

// The one way that Tactus reads a file's bytes. Files are read and never mapped: a mapped file
// that another program shortens would end the process. Every function throws InputError.
namespace tactus::io {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;
inline constexpr std::size_t gibibyte = std::size_t{1} << 30U;

/// The size of a readable, ordinary file that is neither empty nor larger than `limit` bytes.
/// Call it before a library opens the file itself.
std::size_t checkedFileSize(const std::filesystem::path& file, std::size_t limit);

/// All of a file that passes checkedFileSize().
std::string readFile(const std::filesystem::path& file, std::size_t limit);

/// `count` bytes from `offset`, or fewer where the file ends.
std::string readFilePart(const std::filesystem::path& file, std::size_t offset, std::size_t count);

}  // namespace tactus::io
