#pragma once

#include <QFile>
#include <filesystem>

#include "io/media/ffmpeg.h"
#include "io/media/media_file.h"

namespace tactus::io {

/// A media file, opened so that FFmpeg sees its bytes and nothing else: a playlist or a reference
/// inside it reaches neither the network nor another file.
class Container {
public:
    /// Throws InputError.
    explicit Container(const std::filesystem::path& file);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] AVFormatContext& format() const { return *format_; }
    /// The track that a player would choose, or null.
    [[nodiscard]] AVStream* sound() const { return sound_; }
    [[nodiscard]] AVStream* picture() const { return picture_; }
    [[nodiscard]] MediaInfo info() const;
    /// The share of the file's bytes that lies before the reading position.
    [[nodiscard]] double shareRead() const;

    /// A stream's timestamp as seconds since the first picture, which is the clock of a video.
    [[nodiscard]] double secondsAt(const AVStream& stream, std::int64_t stamp) const;
    [[nodiscard]] std::int64_t stampAt(const AVStream& stream, double seconds) const;

private:
    void openFormat();
    [[nodiscard]] double firstPictureSeconds() const;

    std::filesystem::path path_;
    QFile file_;
    Owned<AVIOContext> bytes_;
    Owned<AVFormatContext> format_;
    AVStream* sound_ = nullptr;
    AVStream* picture_ = nullptr;
};

}  // namespace tactus::io
