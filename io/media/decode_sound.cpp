#include "io/media/decode_sound.h"

#include "analysis/core/error.h"
#include "io/media/decoder.h"
#include "io/media/samples.h"
#include "io/media/sound_timeline.h"

namespace tactus::io {
namespace {

/// 8 GB in the cache folder at 48 kHz.
constexpr int longestHours = 24;
constexpr double secondsPerHour = 3600;

template <class Sample>
void interleaveAs(const AVFrame& frame, std::span<float> interleaved) {
    const bool isPlanar =
        FFMPEG(av_sample_fmt_is_planar)(static_cast<AVSampleFormat>(frame.format)) != 0;
    const std::size_t planes = isPlanar ? frame.ch_layout.nb_channels : 1;
    const std::size_t count = interleaved.size() / planes;
    for (std::size_t plane = 0; plane < planes; ++plane) {
        const auto* samples = reinterpret_cast<const Sample*>(frame.extended_data[plane]);
        for (std::size_t i = 0; i < count; ++i) {
            interleaved[(i * planes) + plane] = sampleValue(samples[i]);
        }
    }
}

void interleave(const AVFrame& frame, std::vector<float>& interleaved) {
    interleaved.resize(static_cast<std::size_t>(frame.nb_samples) * frame.ch_layout.nb_channels);
    switch (FFMPEG(av_get_packed_sample_fmt)(static_cast<AVSampleFormat>(frame.format))) {
        case AV_SAMPLE_FMT_U8:
            return interleaveAs<std::uint8_t>(frame, interleaved);
        case AV_SAMPLE_FMT_S16:
            return interleaveAs<std::int16_t>(frame, interleaved);
        case AV_SAMPLE_FMT_S32:
            return interleaveAs<std::int32_t>(frame, interleaved);
        case AV_SAMPLE_FMT_S64:
            return interleaveAs<std::int64_t>(frame, interleaved);
        case AV_SAMPLE_FMT_DBL:
            return interleaveAs<double>(frame, interleaved);
        default:
            return interleaveAs<float>(frame, interleaved);
    }
}

void checkDuration(const Container& container, double seconds) {
    if (seconds > longestHours * secondsPerHour) {
        throw InputError(container.path(),
                         tr("Compressed sound may last %1 hours at most.").arg(longestHours));
    }
}

/// A damaged frame can claim any rate; this many in a row mean that the rate has changed.
constexpr std::size_t framesOfNewRate = 20;

}  // namespace

DecodedSound decodeSound(Container& container, std::optional<int> channel,
                         const Progress& progress) {
    const MediaInfo info = container.info();
    checkDuration(container, info.duration.value_or(0));
    Decoder decoder(container, *container.sound());
    const auto spool = std::make_shared<SpooledAudio>(info.sound->rate);
    SoundTimeline timeline(*spool, info.picture.has_value());
    ChannelSurvey survey(info.sound->channels);

    std::vector<float> interleaved;
    std::size_t strayFrames = 0;
    std::size_t strayInARow = 0;
    while (const Owned<AVFrame> frame = decoder.next(progress)) {
        if (frame->sample_rate != spool->rate()) {
            ++strayFrames;
            if (++strayInARow == framesOfNewRate) {
                throw InputError(container.path(),
                                 tr("The sample rate changes between %1 and %2 Hz within the file.")
                                     .arg(spool->rate())
                                     .arg(frame->sample_rate));
            }
            continue;
        }
        strayInARow = 0;
        interleave(*frame, interleaved);
        survey.add(interleaved, frame->ch_layout.nb_channels);
        std::vector<float> mono(frame->nb_samples);
        mixToMono(interleaved, channel, mono);
        const std::int64_t stamp = frame->best_effort_timestamp;
        timeline.add(std::move(mono), stamp == AV_NOPTS_VALUE ? std::nullopt
                                                              : std::optional(container.secondsAt(
                                                                    *container.sound(), stamp)));
        checkDuration(container, spool->duration());
        progress.report(container.shareRead());
    }

    std::vector<Text> warnings = timeline.finish();
    if (const std::size_t damaged = decoder.damaged() + strayFrames; damaged > 0) {
        warnings.push_back(counted(damaged, tr("One damaged piece of sound is left out."),
                                   tr("%1 damaged pieces of sound are left out.")));
    }
    return {.source = spool, .survey = std::move(survey), .warnings = std::move(warnings)};
}

}  // namespace tactus::io
