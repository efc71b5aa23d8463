#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "io/input_file.h"

namespace tactus::io {

inline constexpr std::size_t largestJson = 256 * mebibyte;
/// Walking a document recurses, so its depth is bounded by the stack.
inline constexpr std::size_t deepestJsonNesting = 64;

/// A JSON file, nested at most 64 deep, with its keys in their order.
/// Throws InputError, with the line where there is one.
nlohmann::ordered_json readJson(const std::filesystem::path& file);

/// The same for text that is already in memory. `file` is named in errors.
nlohmann::ordered_json parseJson(std::string_view text, const std::filesystem::path& file);

}  // namespace tactus::io
