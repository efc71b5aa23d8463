#include "io/media/write_wav.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>
#include <algorithm>
#include <limits>

#include "io/output_file.h"

namespace tactus::io {
namespace {

constexpr std::int64_t wavBlockSamples = 1 << 16;
constexpr quint16 ieeeFloatTag = 3;
constexpr quint16 floatBytes = sizeof(float);

/// The layout of EBU Tech 3306: a JUNK chunk keeps the place of RF64's ds64, with its long sizes.
void writeWavHeader(QIODevice& file, const sound::AudioSource& sound) {
    constexpr quint32 longSizesBytes = 28;
    constexpr quint32 formatBytes = 18;
    constexpr quint32 factBytes = 4;
    constexpr quint32 chunkHeaderBytes = 8;
    constexpr quint64 largestShortSize = std::numeric_limits<quint32>::max();
    const auto samples = static_cast<quint64>(sound.length());
    const quint64 dataBytes = samples * floatBytes;
    const quint64 riffBytes =
        4 + (4 * chunkHeaderBytes) + longSizesBytes + formatBytes + factBytes + dataBytes;
    const bool isLong = riffBytes > largestShortSize;
    const auto shortSize = [&](quint64 size) {
        return static_cast<quint32>(isLong ? largestShortSize : size);
    };

    QDataStream out(&file);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto tag = [&](const char* name) -> QDataStream& {
        out.writeRawData(name, 4);
        return out;
    };
    tag(isLong ? "RF64" : "RIFF") << shortSize(riffBytes);
    tag("WAVE");
    tag(isLong ? "ds64" : "JUNK") << longSizesBytes << riffBytes << dataBytes << samples << 0U;
    tag("fmt ") << formatBytes << ieeeFloatTag << quint16{1} << quint32(sound.rate())
                << quint32(sound.rate() * floatBytes) << floatBytes << quint16{8 * floatBytes}
                << quint16{0};
    tag("fact") << factBytes << shortSize(samples);
    tag("data") << shortSize(dataBytes);
}

}  // namespace

void writeWav(const std::filesystem::path& target, const std::vector<std::filesystem::path>& inputs,
              const sound::AudioSource& sound, const Progress& progress) {
    writeFile(target, inputs, [&](QIODevice& file) {
        writeWavHeader(file, sound);
        std::vector<float> block;
        for (std::int64_t first = 0; first < sound.length(); first += wavBlockSamples) {
            progress.report(static_cast<double>(first) / static_cast<double>(sound.length()));
            const std::int64_t count = std::min(wavBlockSamples, sound.length() - first);
            block.resize(count);
            sound.read(first, block);
            qToLittleEndian<float>(block.data(), count, block.data());
            if (file.write(reinterpret_cast<const char*>(block.data()), count * floatBytes) < 0) {
                return;  // writeFile reports the device's error
            }
        }
    });
}

}  // namespace tactus::io
