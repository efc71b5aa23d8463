#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tactus::io {

/// By its extension: sound or video in one of the containers that Tactus opens.
bool isMediaFile(const std::filesystem::path& file);

struct SoundInfo {
    std::string codec;
    int rate = 0;  ///< samples a second
    int channels = 0;
};

struct PictureInfo {
    std::string codec;
    int width = 0;  ///< as stored, before any rotation
    int height = 0;
    std::optional<double> frameRate;  ///< the mean, where it varies
    int rotation = 0;                 ///< 0, 90, 180 or 270 degrees clockwise to show it upright
};

struct MediaInfo {
    std::string format;
    std::optional<double> duration;  ///< seconds, as the container states or estimates it
    std::optional<SoundInfo> sound;
    std::optional<PictureInfo> picture;  ///< cover art does not count
};

/// Reads little more than the headers. Throws InputError.
MediaInfo probeMedia(const std::filesystem::path& file);

}  // namespace tactus::io
