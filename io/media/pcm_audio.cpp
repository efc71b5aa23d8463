#include "io/media/pcm_audio.h"

#include <QFile>
#include <QtEndian>
#include <array>
#include <mutex>
#include <string_view>

#include "analysis/core/error.h"
#include "io/media/container.h"
#include "io/media/samples.h"

namespace tactus::io {
namespace {

/// Samples of all channels that are converted at a time, so that they stay in the cache.
constexpr std::int64_t pcmBlockValues = 1 << 15;
/// A survey of this many blocks takes about 30 ms, and covers all of 90 s of stereo.
constexpr std::int64_t surveyedBlocks = 256;

template <class Sample, bool bigEndian>
void convertPcm(const char* bytes, std::span<float> samples) {
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const char* sample = bytes + (i * sizeof(Sample));
        samples[i] = sampleValue(bigEndian ? qFromBigEndian<Sample>(sample)
                                           : qFromLittleEndian<Sample>(sample));
    }
}

template <bool bigEndian>
void convertPcm24(const char* bytes, std::span<float> samples) {
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const auto byte = [&](int significance) -> std::uint32_t {
            return static_cast<std::uint8_t>(
                bytes[(3 * i) + (bigEndian ? 2 - significance : significance)]);
        };
        samples[i] = sampleValue(
            static_cast<std::int32_t>((byte(2) << 24U) | (byte(1) << 16U) | (byte(0) << 8U)));
    }
}

struct PcmCoding {
    AVCodecID codec;
    int sampleBytes;
    decltype(PcmLayout::convert) convert;
};

constexpr std::array pcmCodings{
    PcmCoding{AV_CODEC_ID_PCM_U8, 1, convertPcm<std::uint8_t, false>},
    PcmCoding{AV_CODEC_ID_PCM_S16LE, 2, convertPcm<std::int16_t, false>},
    PcmCoding{AV_CODEC_ID_PCM_S16BE, 2, convertPcm<std::int16_t, true>},
    PcmCoding{AV_CODEC_ID_PCM_S24LE, 3, convertPcm24<false>},
    PcmCoding{AV_CODEC_ID_PCM_S24BE, 3, convertPcm24<true>},
    PcmCoding{AV_CODEC_ID_PCM_S32LE, 4, convertPcm<std::int32_t, false>},
    PcmCoding{AV_CODEC_ID_PCM_S32BE, 4, convertPcm<std::int32_t, true>},
    PcmCoding{AV_CODEC_ID_PCM_F32LE, 4, convertPcm<float, false>},
    PcmCoding{AV_CODEC_ID_PCM_F64LE, 8, convertPcm<double, false>},
};

class PcmAudio : public sound::AudioSource {
public:
    PcmAudio(const std::filesystem::path& file, const PcmLayout& layout, std::optional<int> channel)
        : path_(file), layout_(layout), channel_(channel), file_(std::filesystem::absolute(file)) {
        // A failure shows at the first read.
        file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    }

    [[nodiscard]] int rate() const override { return layout_.rate; }
    [[nodiscard]] std::int64_t length() const override { return layout_.length; }
    [[nodiscard]] std::int64_t blockLength() const { return pcmBlockValues / layout_.channels; }

    void read(std::int64_t first, std::span<float> samples) const override {
        clipToRecording(first, samples, length());
        std::vector<char> bytes;
        std::vector<float> interleaved;
        for (std::int64_t done = 0; done < std::ssize(samples); done += blockLength()) {
            const auto block =
                samples.subspan(done, std::min(blockLength(), std::ssize(samples) - done));
            if (layout_.channels == 1) {
                readInterleaved(first + done, block, bytes);
            } else {
                interleaved.resize(block.size() * layout_.channels);
                readInterleaved(first + done, interleaved, bytes);
                mixToMono(interleaved, channel_, block);
            }
        }
    }

    void readInterleaved(std::int64_t first, std::span<float> values,
                         std::vector<char>& bytes) const {
        bytes.resize(values.size() * layout_.sampleBytes);
        {
            const std::scoped_lock lock(mutex_);
            if (!file_.isOpen() ||
                !file_.seek(layout_.offset + (first * layout_.channels * layout_.sampleBytes)) ||
                file_.read(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)) {
                throw InputError(path_, tr("The file has changed, or can no longer be read."));
            }
        }
        layout_.convert(bytes.data(), values);
    }

private:
    std::filesystem::path path_;
    PcmLayout layout_;
    std::optional<int> channel_;
    mutable std::mutex mutex_;
    mutable QFile file_;
};

}  // namespace

std::optional<PcmLayout> pcmLayoutOf(Container& container) {
    const AVStream& stream = *container.sound();
    const AVCodecParameters& codec = *stream.codecpar;
    const std::string_view format = container.format().iformat->name;
    const auto* coding = std::ranges::find(pcmCodings, codec.codec_id, &PcmCoding::codec);
    const int channels = codec.ch_layout.nb_channels;
    if ((format != "wav" && format != "aiff") || coding == pcmCodings.end() ||
        codec.block_align != coding->sampleBytes * channels || container.picture() != nullptr) {
        return std::nullopt;
    }
    PcmLayout layout{.rate = codec.sample_rate,
                     .channels = channels,
                     .sampleBytes = coding->sampleBytes,
                     .convert = coding->convert};

    const Owned<AVPacket> packet = owned(FFMPEG(av_packet_alloc)());
    do {  // cover art comes first
        FFMPEG(av_packet_unref)(packet.get());
        if (FFMPEG(av_read_frame)(&container.format(), packet.get()) < 0) {
            return layout;
        }
    } while (packet->stream_index != stream.index);

    layout.offset = packet->pos;
    const std::int64_t present =
        (FFMPEG(avio_size)(container.format().pb) - layout.offset) / codec.block_align;
    const bool isStated =
        container.format().duration_estimation_method == AVFMT_DURATION_FROM_STREAM;
    layout.length = isStated && stream.duration > 0 ? std::min(stream.duration, present) : present;
    layout.isCutShort = !isStated || stream.duration > present;
    return layout;
}

ChannelSurvey surveyPcm(const std::filesystem::path& file, const PcmLayout& layout,
                        const Progress& progress) {
    const PcmAudio audio(file, layout, std::nullopt);
    const std::int64_t stride = std::max(audio.blockLength(), layout.length / surveyedBlocks);
    ChannelSurvey survey(layout.channels);
    std::vector<char> bytes;
    std::vector<float> interleaved;
    for (std::int64_t first = 0; first < layout.length; first += stride) {
        progress.check();
        interleaved.resize(std::min(audio.blockLength(), layout.length - first) * layout.channels);
        audio.readInterleaved(first, interleaved, bytes);
        survey.add(interleaved, layout.channels);
    }
    return survey;
}

std::shared_ptr<const sound::AudioSource> pcmAudio(const std::filesystem::path& file,
                                                   const PcmLayout& layout,
                                                   std::optional<int> channel) {
    return std::make_shared<const PcmAudio>(file, layout, channel);
}

}  // namespace tactus::io
