#include "io/media/decoder.h"

#include <span>

#include "analysis/core/error.h"

namespace tactus::io {
namespace {

/// Twice an 8K picture. It keeps a damaged header from claiming all of the memory.
constexpr std::int64_t maxPixels = 8192 * 8192;

}  // namespace

Decoder::Decoder(Container& container, AVStream& stream) : container_(container), stream_(stream) {
    const AVCodec* codec = FFMPEG(avcodec_find_decoder)(stream.codecpar->codec_id);
    codec_ = owned(FFMPEG(avcodec_alloc_context3)(codec));
    // With the time base, the decoder moves timestamps past the priming samples that it drops.
    codec_->pkt_timebase = stream.time_base;
    codec_->max_pixels = maxPixels;
    codec_->thread_count = stream.codecpar->codec_type == AVMEDIA_TYPE_VIDEO ? 0 : 1;
    if (codec == nullptr ||
        FFMPEG(avcodec_parameters_to_context)(codec_.get(), stream.codecpar) < 0 ||
        FFMPEG(avcodec_open2)(codec_.get(), codec, nullptr) < 0) {
        throw InputError(container.path(),
                         tr("Its track of the kind \"%1\" cannot be decoded.")
                             .arg(FFMPEG(avcodec_get_name)(stream.codecpar->codec_id)));
    }
    for (AVStream* other : std::span(container.format().streams, container.format().nb_streams)) {
        other->discard = other == &stream ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
    }
}

Owned<AVFrame> Decoder::next(const Progress& progress) {
    Owned<AVFrame> frame = owned(FFMPEG(av_frame_alloc)());
    while (true) {
        progress.check();
        const int status = FFMPEG(avcodec_receive_frame)(codec_.get(), frame.get());
        if (status >= 0) {
            return frame;
        }
        if (status == AVERROR_EOF || draining_) {
            return nullptr;
        }
        if (status == AVERROR(EAGAIN)) {
            sendPacket();
        } else {
            ++damaged_;
        }
    }
}

void Decoder::sendPacket() {
    const int status = FFMPEG(av_read_frame)(&container_.format(), packet_.get());
    if (status < 0) {
        damaged_ += status == AVERROR_EOF ? 0 : 1;
        draining_ = true;
        FFMPEG(avcodec_send_packet)(codec_.get(), nullptr);
        return;
    }
    const bool isKey = (packet_->flags & AV_PKT_FLAG_KEY) != 0;
    if (packet_->stream_index == stream_.index && packet_->size > 0 &&
        (isKey || !awaitsKeyFrame_)) {
        awaitsKeyFrame_ = false;
        damaged_ += FFMPEG(avcodec_send_packet)(codec_.get(), packet_.get()) < 0 ? 1 : 0;
    }
    FFMPEG(av_packet_unref)(packet_.get());
}

bool Decoder::seek(double seconds) {
    if (FFMPEG(av_seek_frame)(&container_.format(), stream_.index,
                              container_.stampAt(stream_, seconds), AVSEEK_FLAG_BACKWARD) < 0) {
        return false;
    }
    FFMPEG(avcodec_flush_buffers)(codec_.get());
    draining_ = false;
    awaitsKeyFrame_ = true;
    return true;
}

}  // namespace tactus::io
