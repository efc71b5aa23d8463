#pragma once

#include <cstddef>

#include "analysis/core/progress.h"
#include "io/media/container.h"

namespace tactus::io {

/// The frames of one track, in the order in which they are played. Damaged ones are left out.
class Decoder {
public:
    /// The container must outlive the decoder, and serves no other. Throws InputError.
    Decoder(Container& container, AVStream& stream);

    /// Null at the end.
    Owned<AVFrame> next(const Progress& progress);
    /// Goes to a key frame near or before the time. False if the container cannot.
    bool seek(double seconds);

    /// Packets that could not be read or decoded so far.
    [[nodiscard]] std::size_t damaged() const { return damaged_; }

private:
    void sendPacket();

    Container& container_;
    AVStream& stream_;
    Owned<AVCodecContext> codec_;
    Owned<AVPacket> packet_ = owned(FFMPEG(av_packet_alloc)());
    std::size_t damaged_ = 0;
    bool draining_ = false;
    bool awaitsKeyFrame_ = false;
};

}  // namespace tactus::io
