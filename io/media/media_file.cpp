#include "io/media/media_file.h"

#include <QString>
#include <QStringList>

#include "io/media/container.h"

namespace tactus::io {

bool isMediaFile(const std::filesystem::path& file) {
    static const QStringList extensions =
        QStringLiteral(
            ".3g2 .3gp .aac .ac3 .aif .aifc .aiff .amr .ape .asf .au .avi .bwf .caf .dv .eac3 "
            ".flac .flv .m2ts .m4a .m4b .m4v .mka .mkv .mov .mp2 .mp3 .mp4 .mpeg .mpg .mts .mxf "
            ".oga .ogg .ogv .opus .rf64 .ts .vob .w64 .wav .wave .webm .wma .wmv .wv")
            .split(' ');
    return extensions.contains(QString::fromStdU16String(file.extension().u16string()),
                               Qt::CaseInsensitive);
}

MediaInfo probeMedia(const std::filesystem::path& file) {
    return Container(file).info();
}

}  // namespace tactus::io
