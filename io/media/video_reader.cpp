#include "io/media/video_reader.h"

#include <algorithm>
#include <optional>

#include "analysis/core/error.h"
#include "io/media/decoder.h"

extern "C" {
#include <libavutil/imgutils.h>
#include <libswscale/swscale.h>
}

namespace tactus::io {
namespace {

/// Up to this far ahead, decoding on is about as quick as starting again from a key frame.
constexpr double decodeAheadSeconds = 1;
/// The coarsest tick to which containers round a frame's time: Matroska's millisecond.
constexpr double coarsestTickSeconds = 1e-3;
/// Keeps a timestamp within 64 bits, whatever time is asked for.
constexpr double latestSeconds = 1e7;

AVStream& pictureOf(const Container& container) {
    if (container.picture() == nullptr) {
        throw InputError(container.path(), tr("This file has sound but no picture."));
    }
    return *container.picture();
}

/// The matrix that the frame names or, as players assume, the usual one for its size.
const int* colourMatrixOf(const AVFrame& frame) {
    constexpr int highDefinitionRows = 720;
    if (frame.colorspace != AVCOL_SPC_UNSPECIFIED) {
        return FFMPEG(sws_getCoefficients)(frame.colorspace);
    }
    return FFMPEG(sws_getCoefficients)(frame.height >= highDefinitionRows ? SWS_CS_ITU709
                                                                          : SWS_CS_ITU601);
}

class RgbConverter {
public:
    /// Empty if the pixel format cannot be converted.
    std::vector<std::uint32_t> convert(const AVFrame& frame) {
        scaler_.reset(FFMPEG(sws_getCachedContext)(
            scaler_.release(), frame.width, frame.height, static_cast<AVPixelFormat>(frame.format),
            frame.width, frame.height, AV_PIX_FMT_RGB32, SWS_BILINEAR, nullptr, nullptr, nullptr));
        if (!scaler_) {
            return {};
        }
        constexpr int unity = 1 << 16;  // of contrast and saturation, in 16.16 fixed point
        const int* matrix = colourMatrixOf(frame);
        FFMPEG(sws_setColorspaceDetails)
        (scaler_.get(), matrix, frame.color_range == AVCOL_RANGE_JPEG ? 1 : 0, matrix, 1, 0, unity,
         unity);
        // The scaler writes past the end of a row, so it gets a padded frame of its own.
        const Owned<AVFrame> rgb = owned(FFMPEG(av_frame_alloc)());
        if (FFMPEG(sws_scale_frame)(scaler_.get(), rgb.get(), &frame) < 0) {
            return {};
        }
        std::vector<std::uint32_t> pixels(static_cast<std::size_t>(frame.width) * frame.height);
        const int rowBytes = frame.width * static_cast<int>(sizeof(std::uint32_t));
        FFMPEG(av_image_copy_plane)
        (reinterpret_cast<std::uint8_t*>(pixels.data()), rowBytes, rgb->data[0], rgb->linesize[0],
         rowBytes, frame.height);
        return pixels;
    }

private:
    std::unique_ptr<SwsContext, void (*)(SwsContext*)> scaler_{nullptr, FFMPEG(sws_freeContext)};
};

}  // namespace

/// A place in the video: the frame on the screen, and the one that will replace it.
class VideoReader::Playhead {
public:
    explicit Playhead(const std::filesystem::path& file)
        : container_(file), stream_(pictureOf(container_)), decoder_(container_, stream_) {}

    [[nodiscard]] MediaInfo info() const { return container_.info(); }

    /// How much later than its true time a frame may be stamped.
    [[nodiscard]] double rounding() const {
        return std::min(av_q2d(stream_.time_base), coarsestTickSeconds) * 0.501;
    }

    /// Whether playing on gets to the time, with no more work than a seek would take.
    [[nodiscard]] bool isJustBefore(double seconds) const {
        if (!shown_.frame) {
            return !hasSought_ && seconds < decodeAheadSeconds;
        }
        if (seconds < shown_.time) {
            return showsFirst_;
        }
        return ended_ || seconds < std::max(shown_.time, upcoming_.time) + decodeAheadSeconds ||
               keyFrameBefore(seconds).value_or(seconds) <= shown_.time;
    }

    /// Goes to a frame at or before the time. Key frames are indexed by when they are decoded, or
    /// not at all, so a seek can land late: then it is tried from further back.
    bool seekBefore(double seconds, const Progress& progress) {
        for (double margin = 0; margin < seconds; margin = (2 * margin) + decodeAheadSeconds) {
            shown_ = {};
            upcoming_ = {};
            ended_ = false;
            hasSought_ = true;
            showsFirst_ = false;
            if (!decoder_.seek(seconds - margin)) {
                return false;
            }
            shown_ = decodeNext(progress);
            if (shown_.frame && shown_.time <= seconds) {
                return true;
            }
        }
        return false;
    }

    void playTo(double seconds, const Progress& progress) {
        while (!ended_) {
            if (!upcoming_.frame) {
                upcoming_ = decodeNext(progress);
                ended_ = !upcoming_.frame;
            } else if (shown_.frame && upcoming_.time > seconds) {
                return;
            } else {
                showsFirst_ = !shown_.frame;
                shown_ = std::exchange(upcoming_, {});
            }
        }
    }

    VideoFrame shownFrame(int rotation) {
        if (shown_.frame && !shown_.pixels) {
            shown_.pixels = std::make_shared<const std::vector<std::uint32_t>>(
                converter_.convert(*shown_.frame));
        }
        if (!shown_.pixels || shown_.pixels->empty()) {
            throw InputError(container_.path(), tr("The video is damaged: it cannot be decoded."));
        }
        const AVRational aspect = FFMPEG(av_guess_sample_aspect_ratio)(
            &container_.format(), &stream_, shown_.frame.get());
        return {.width = shown_.frame->width,
                .height = shown_.frame->height,
                .pixels = shown_.pixels,
                .time = shown_.time,
                .rotation = rotation,
                .pixelAspect = aspect.num > 0 ? av_q2d(aspect) : 1};
    }

private:
    struct Decoded {
        Owned<AVFrame> frame;
        double time = 0;
        std::shared_ptr<const std::vector<std::uint32_t>> pixels;
    };

    [[nodiscard]] std::optional<double> keyFrameBefore(double seconds) const {
        // Other containers index a key frame only once they have read it.
        if (stream_.nb_frames == 0) {
            return std::nullopt;
        }
        const AVIndexEntry* entry = FFMPEG(avformat_index_get_entry_from_timestamp)(
            &stream_, container_.stampAt(stream_, seconds), AVSEEK_FLAG_BACKWARD);
        return entry == nullptr ? std::nullopt
                                : std::optional(container_.secondsAt(stream_, entry->timestamp));
    }

    Decoded decodeNext(const Progress& progress) {
        Decoded next{.frame = decoder_.next(progress)};
        if (next.frame && next.frame->best_effort_timestamp != AV_NOPTS_VALUE) {
            next.time = container_.secondsAt(stream_, next.frame->best_effort_timestamp);
        } else if (next.frame && shown_.frame && stream_.r_frame_rate.num > 0) {
            next.time = shown_.time + av_q2d(av_inv_q(stream_.r_frame_rate));
        }
        return next;
    }

    Container container_;
    AVStream& stream_;
    Decoder decoder_;
    RgbConverter converter_;
    Decoded shown_;
    Decoded upcoming_;
    bool hasSought_ = false;
    bool showsFirst_ = false;
    bool ended_ = false;
};

VideoReader::VideoReader(const std::filesystem::path& file)
    : file_(file), playhead_(std::make_unique<Playhead>(file)), info_(playhead_->info()) {}

VideoReader::~VideoReader() = default;

VideoFrame VideoReader::frameAt(double seconds, const Progress& progress) {
    const double time =
        (seconds > 0 ? std::min(seconds, latestSeconds) : 0) + playhead_->rounding();
    const double withinVideo = std::min(time, info_.duration.value_or(time));
    if (!playhead_->isJustBefore(time) && !playhead_->seekBefore(withinVideo, progress)) {
        // Not every container can seek to its very first frame.
        playhead_ = std::make_unique<Playhead>(file_);
    }
    playhead_->playTo(time, progress);
    return playhead_->shownFrame(info_.picture->rotation);
}

}  // namespace tactus::io
