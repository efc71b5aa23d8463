#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include "analysis/core/progress.h"
#include "io/media/media_file.h"

namespace tactus::io {

struct VideoFrame {
    int width = 0;
    int height = 0;
    /// 0xffRRGGBB, row after row with no padding: QImage::Format_RGB32. Copies share them.
    std::shared_ptr<const std::vector<std::uint32_t>> pixels;
    double time = 0;         ///< when it appears, in seconds
    int rotation = 0;        ///< 0, 90, 180 or 270 degrees clockwise to show it upright
    double pixelAspect = 1;  ///< a pixel's width over its height, before the rotation
};

/// The pictures of a video by time. The first is at 0 s, and openAudio() uses the same clock.
/// One thread at a time may use a reader.
class VideoReader {
public:
    /// Throws InputError, also for a file with no picture.
    explicit VideoReader(const std::filesystem::path& file);
    ~VideoReader();

    [[nodiscard]] const MediaInfo& info() const { return info_; }

    /// The frame on the screen at that time: the first before the start, the last after the end.
    /// Stepping forward decodes each frame once. The reader stays usable after Cancelled.
    VideoFrame frameAt(double seconds, const Progress& progress);

private:
    class Playhead;

    std::filesystem::path file_;
    std::unique_ptr<Playhead> playhead_;
    MediaInfo info_;
};

}  // namespace tactus::io
