#include "io/media/ffmpeg.h"

#include <QLibrary>
#include <array>
#include <mutex>

#include "analysis/core/error.h"

extern "C" {
#include <libswscale/version.h>
}

namespace tactus::io {

AnyFunction ffmpegFunction(const char* name) {
    // Qt leaks when two threads load one library at once.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static std::array libraries{QLibrary("avutil", LIBAVUTIL_VERSION_MAJOR),
                                QLibrary("avcodec", LIBAVCODEC_VERSION_MAJOR),
                                QLibrary("avformat", LIBAVFORMAT_VERSION_MAJOR),
                                QLibrary("swscale", LIBSWSCALE_VERSION_MAJOR)};
    for (QLibrary& library : libraries) {
        if (const AnyFunction found = library.resolve(name)) {
            return found;
        }
    }
    throw InputError(tr("Sound and video need FFmpeg's libraries, and those that Tactus was built "
                        "with cannot be loaded (%1).")
                         .arg(std::string(name)));
}

}  // namespace tactus::io
