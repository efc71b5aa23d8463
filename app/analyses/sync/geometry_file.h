#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "analysis/sound/geometry/scene.h"

namespace tactus::app {

struct Geometry {
    std::map<std::string, sound::Position> devices;  ///< by file name
    sound::Positions sources;                        ///< in the order of the sounds
};

/// Reads {"devices": {"a.wav": [x, y, z]}, "sources": [[x, y, z], null]}. Throws InputError.
Geometry readGeometry(const std::filesystem::path& file);

}  // namespace tactus::app
