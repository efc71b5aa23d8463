#include "io/media/container.h"

#include <cmath>
#include <limits>
#include <mutex>
#include <span>

#include "analysis/core/error.h"
#include "io/input_file.h"

extern "C" {
#include <libavutil/display.h>
#include <libavutil/opt.h>
}

namespace tactus::io {
namespace {

constexpr int readBufferBytes = 1 << 16;

/// Formats that hold their own data. Playlists, scripts and image sequences are not among them.
constexpr const char* selfContainedFormats =
    "aac,ac3,aiff,amr,ape,asf,au,avi,caf,dv,eac3,flac,flv,matroska,mov,mp3,mpeg,mpegts,mxf,ogg,"
    "w64,wav,wv";

int readBytes(void* file, std::uint8_t* buffer, int size) {
    const qint64 count = static_cast<QFile*>(file)->read(reinterpret_cast<char*>(buffer), size);
    if (count < 0) {
        return AVERROR(EIO);
    }
    return count == 0 ? AVERROR_EOF : static_cast<int>(count);
}

/// FFmpeg turns every other kind of seek into one of these two.
std::int64_t seekBytes(void* opaque, std::int64_t offset, int whence) {
    auto* file = static_cast<QFile*>(opaque);
    if (whence == AVSEEK_SIZE) {
        return file->size();
    }
    return whence == SEEK_SET && offset >= 0 && file->seek(offset) ? offset : AVERROR(EINVAL);
}

int refuseToOpen(AVFormatContext* /*format*/, AVIOContext** /*bytes*/, const char* /*url*/,
                 int /*flags*/, AVDictionary** /*options*/) {
    return AVERROR(EPERM);
}

AVStream* bestStream(AVFormatContext& format, AVMediaType type) {
    const int index = FFMPEG(av_find_best_stream)(&format, type, -1, -1, nullptr, 0);
    return index < 0 ? nullptr : format.streams[index];
}

AVStream* movingPicture(AVFormatContext& format) {
    for (AVStream* stream : std::span(format.streams, format.nb_streams)) {
        const bool isCoverArt = (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0;
        if (stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO && !isCoverArt) {
            return stream;
        }
    }
    return nullptr;
}

int clockwiseRotation(const AVStream& picture) {
    const std::uint8_t* matrix =
        FFMPEG(av_stream_get_side_data)(&picture, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
    if (matrix == nullptr) {
        return 0;
    }
    const double anticlockwise =
        FFMPEG(av_display_rotation_get)(reinterpret_cast<const std::int32_t*>(matrix));
    const long quarterTurns = std::isnan(anticlockwise) ? 0 : std::lround(-anticlockwise / 90);
    return static_cast<int>((quarterTurns + 4) % 4) * 90;
}

}  // namespace

Container::Container(const std::filesystem::path& file) : path_(file) {
    static std::once_flag silenced;
    std::call_once(silenced, FFMPEG(av_log_set_level), AV_LOG_QUIET);

    checkedFileSize(file, std::numeric_limits<std::size_t>::max());
    // Absolute, because Qt takes a name that starts with a colon for a resource.
    file_.setFileName(std::filesystem::absolute(file));
    if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw InputError(file,
                         tr("Cannot read the file: %1").arg(file_.errorString().toStdString()));
    }
    openFormat();
    sound_ = bestStream(*format_, AVMEDIA_TYPE_AUDIO);
    picture_ = movingPicture(*format_);
    if (sound_ == nullptr && picture_ == nullptr) {
        throw InputError(file, tr("The file holds no sound or picture that can be read."));
    }
}

void Container::openFormat() {
    bytes_ = owned(
        FFMPEG(avio_alloc_context)(static_cast<unsigned char*>(FFMPEG(av_malloc)(readBufferBytes)),
                                   readBufferBytes, 0, &file_, readBytes, nullptr, seekBytes));
    AVFormatContext* format = owned(FFMPEG(avformat_alloc_context)()).release();
    format->pb = bytes_.get();
    format->io_open = refuseToOpen;
    FFMPEG(av_opt_set)(format, "format_whitelist", selfContainedFormats, 0);
    FFMPEG(av_opt_set)(format, "protocol_whitelist", "none", 0);

    // FFmpeg gets the extension, which helps it to recognise raw streams, but never the name.
    const std::string hint = "media" + path_.extension().string();
    if (FFMPEG(avformat_open_input)(&format, hint.c_str(), nullptr, nullptr) < 0) {
        throw InputError(path_, tr("This is not a sound or video file, or it is damaged or "
                                   "unfinished. Playlists are not followed."));
    }
    format_.reset(format);
    if (FFMPEG(avformat_find_stream_info)(format, nullptr) < 0) {
        throw InputError(path_, tr("The file is damaged: its tracks cannot be read."));
    }
}

MediaInfo Container::info() const {
    MediaInfo info{.format = format_->iformat->long_name};
    if (format_->duration > 0) {
        info.duration = static_cast<double>(format_->duration) / AV_TIME_BASE;
    }
    if (sound_ != nullptr) {
        const AVCodecParameters& codec = *sound_->codecpar;
        info.sound = {.codec = FFMPEG(avcodec_get_name)(codec.codec_id),
                      .rate = codec.sample_rate,
                      .channels = codec.ch_layout.nb_channels};
    }
    if (picture_ != nullptr) {
        const AVCodecParameters& codec = *picture_->codecpar;
        info.picture = {.codec = FFMPEG(avcodec_get_name)(codec.codec_id),
                        .width = codec.width,
                        .height = codec.height,
                        .rotation = clockwiseRotation(*picture_)};
        if (picture_->avg_frame_rate.num > 0 && picture_->avg_frame_rate.den > 0) {
            info.picture->frameRate = av_q2d(picture_->avg_frame_rate);
        }
    }
    return info;
}

double Container::shareRead() const {
    return static_cast<double>(file_.pos()) / static_cast<double>(std::max(file_.size(), 1LL));
}

double Container::firstPictureSeconds() const {
    if (picture_ == nullptr || picture_->start_time == AV_NOPTS_VALUE) {
        return 0;
    }
    return static_cast<double>(picture_->start_time) * av_q2d(picture_->time_base);
}

double Container::secondsAt(const AVStream& stream, std::int64_t stamp) const {
    return (static_cast<double>(stamp) * av_q2d(stream.time_base)) - firstPictureSeconds();
}

std::int64_t Container::stampAt(const AVStream& stream, double seconds) const {
    return std::llround((seconds + firstPictureSeconds()) / av_q2d(stream.time_base));
}

}  // namespace tactus::io
