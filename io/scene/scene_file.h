#pragma once

#include <filesystem>
#include <string_view>

#include "analysis/dynamics/scene.h"

namespace tactus::io {

/// A JSON file whose start has the key "bodies".
bool looksLikeScene(const std::filesystem::path& file);

/// Throws InputError with the place, such as bodies[1].mass, and the cause.
dynamics::Scene readScene(const std::filesystem::path& file);

/// The same for text that is already in memory. `file` is named in errors.
dynamics::Scene parseScene(std::string_view text, const std::filesystem::path& file);

}  // namespace tactus::io
