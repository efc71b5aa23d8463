#pragma once

#include <filesystem>
#include <vector>

#include "analysis/core/capture.h"
#include "analysis/core/progress.h"

// Both go through writeFile(), and throw InputError.
namespace tactus::io {

void writeBvh(const std::filesystem::path& target, const std::vector<std::filesystem::path>& inputs,
              const Rig& rig, const Progress& progress);

/// Tracks with three axes on one clock, in `set.source.unit`. A gap is three empty cells.
void writeTrc(const std::filesystem::path& target, const std::vector<std::filesystem::path>& inputs,
              const TrackSet& set, const Progress& progress);

}  // namespace tactus::io
