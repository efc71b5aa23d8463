#pragma once

#include <filesystem>

#include "analysis/core/capture.h"
#include "analysis/core/progress.h"

struct aiScene;

namespace tactus::io {

/// The skeleton of a scene that assimp has read, with its fullest animation sampled at even
/// times. A scene with no animation gives one frame.
Capture captureOfScene(const aiScene& scene, const std::filesystem::path& file,
                       const Progress& progress);

}  // namespace tactus::io
