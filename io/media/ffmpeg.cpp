#include "io/media/ffmpeg.h"

#include <QLibrary>

#include "analysis/core/error.h"

extern "C" {
#include <libswscale/version.h>
}

namespace tactus::io {

AnyFunction ffmpegFunction(const char* name) {
    for (const auto& [library, version] : {std::pair{"avutil", LIBAVUTIL_VERSION_MAJOR},
                                           {"avcodec", LIBAVCODEC_VERSION_MAJOR},
                                           {"avformat", LIBAVFORMAT_VERSION_MAJOR},
                                           {"swscale", LIBSWSCALE_VERSION_MAJOR}}) {
        if (const AnyFunction found = QLibrary::resolve(library, version, name)) {
            return found;
        }
    }
    throw InputError(tr("Sound and video need FFmpeg's libraries, and those that Tactus was built "
                        "with cannot be loaded (%1).")
                         .arg(std::string(name)));
}

}  // namespace tactus::io
