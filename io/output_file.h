#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

class QIODevice;

namespace tactus::io {

/// Throws InputError when `target` is one of `inputs`, under whatever name.
void refuseToReplace(const std::filesystem::path& target,
                     const std::vector<std::filesystem::path>& inputs);

/// The one way that Tactus writes a file. The old file stays whole unless all of the new one
/// reaches the disk, and none of `inputs` is ever replaced. Throws InputError.
void writeFile(const std::filesystem::path& target,
               const std::vector<std::filesystem::path>& inputs,
               const std::function<void(QIODevice&)>& write);

void writeFile(const std::filesystem::path& target,
               const std::vector<std::filesystem::path>& inputs, std::string_view bytes);

}  // namespace tactus::io
