#pragma once

#include <filesystem>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/sound/audio_source.h"

namespace tactus::io {

/// Writes 32-bit floating-point samples, which never clip, through writeFile() and in constant
/// memory. Past 4 GB the file is RF64.
void writeWav(const std::filesystem::path& target, const std::vector<std::filesystem::path>& inputs,
              const sound::AudioSource& sound, const Progress& progress);

}  // namespace tactus::io
