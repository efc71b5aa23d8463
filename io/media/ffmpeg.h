#pragma once

#include <memory>
#include <new>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

// FFmpeg's headers, and owners for its objects. Only the sources of io/media include this.
namespace tactus::io {

struct FfmpegDeleter {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVFormatContext* format) const { avformat_close_input(&format); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(AVIOContext* bytes) const {
        av_freep(static_cast<void*>(&bytes->buffer));
        avio_context_free(&bytes);
    }
};

template <class Object>
using Owned = std::unique_ptr<Object, FfmpegDeleter>;

/// Takes what one of FFmpeg's allocators returned.
template <class Object>
Owned<Object> owned(Object* object) {
    if (object == nullptr) {
        throw std::bad_alloc();
    }
    return Owned<Object>(object);
}

}  // namespace tactus::io
