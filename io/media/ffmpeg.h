#pragma once

#include <memory>
#include <new>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

/// One of FFmpeg's functions. Its libraries are loaded by the first call, because they take twice
/// as long to load as all the others together, and most runs read no sound or video.
#define FFMPEG(name)                                                                          \
    ([] {                                                                                     \
        static const auto found = reinterpret_cast<decltype(&(name))>(ffmpegFunction(#name)); \
        return found;                                                                         \
    }())

// FFmpeg's headers, and owners for its objects. Only the sources of io/media include this.
namespace tactus::io {

using AnyFunction = void (*)();

/// Throws InputError when the libraries are not installed.
AnyFunction ffmpegFunction(const char* name);

struct FfmpegDeleter {
    void operator()(AVCodecContext* codec) const { FFMPEG(avcodec_free_context)(&codec); }
    void operator()(AVFormatContext* format) const { FFMPEG(avformat_close_input)(&format); }
    void operator()(AVFrame* frame) const { FFMPEG(av_frame_free)(&frame); }
    void operator()(AVPacket* packet) const { FFMPEG(av_packet_free)(&packet); }
    void operator()(AVIOContext* bytes) const {
        FFMPEG(av_freep)(static_cast<void*>(&bytes->buffer));
        FFMPEG(avio_context_free)(&bytes);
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
