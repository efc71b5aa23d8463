#pragma once

#include <filesystem>
#include <string_view>

namespace tactus::io {

/// Refuses what assimp would not survive: it recurses once for each level of nesting, and never
/// returns from a compressed array that is damaged. Throws InputError.
void checkFbx(std::string_view bytes, const std::filesystem::path& file);

}  // namespace tactus::io
