#include "io/media/read_audio.h"

#include "analysis/core/error.h"
#include "io/media/channel_mix.h"
#include "io/media/container.h"
#include "io/media/decode_sound.h"
#include "io/media/pcm_audio.h"

namespace tactus::io {
namespace {

constexpr int lowestRate = 1000;
/// Twice the rate of recorders for bats.
constexpr int highestRate = 1'536'000;
constexpr int mostChannels = 512;

void checkSound(const std::filesystem::path& file, const MediaInfo& info,
                std::optional<int> channel) {
    if (!info.sound) {
        throw InputError(file, tr("This video has no sound track."));
    }
    const auto& [codec, rate, channels] = *info.sound;
    if (rate <= 0 || channels <= 0) {
        throw InputError(file, tr("This is not a sound file, or its sound is damaged."));
    }
    if (rate < lowestRate || rate > highestRate || channels > mostChannels) {
        throw InputError(file, tr("The sound has %1 channels at %2 Hz. The limits are %3 channels, "
                                  "and %4 to %5 Hz.")
                                   .arg(channels)
                                   .arg(rate)
                                   .arg(mostChannels)
                                   .arg(lowestRate)
                                   .arg(highestRate));
    }
    if (channel && (*channel < 0 || *channel >= channels)) {
        throw InputError(
            file, tr("There is no channel %1: the file has %2.").arg(*channel + 1).arg(channels));
    }
}

/// Each of these returns the channel that it used, or nothing for their mean.
std::optional<int> openInPlace(const std::filesystem::path& file, const PcmLayout& layout,
                               std::optional<int> channel, const Progress& progress,
                               OpenedAudio& audio) {
    if (!channel && layout.channels > 1) {
        channel = surveyPcm(file, layout, progress).channelToUse();
    }
    audio.source = pcmAudio(file, layout, channel);
    if (layout.isCutShort) {
        audio.warnings.push_back(tr("The file is unfinished. Its sound ends at %1 s.")
                                     .arg(Text::fixed(audio.source->duration(), 3)));
    }
    return channel;
}

std::optional<int> openDecoded(Container& container, std::optional<int> given,
                               const Progress& progress, OpenedAudio& audio) {
    // What suits nearly every file, so that a second pass is rare.
    std::optional<int> channel =
        given || audio.info.sound->channels <= 2 ? given : std::optional(0);
    DecodedSound decoded = decodeSound(container, channel, progress);
    if (!given && decoded.survey.channelToUse() != channel) {
        channel = decoded.survey.channelToUse();
        decoded.source.reset();
        Container again(container.path());
        decoded = decodeSound(again, channel, progress);
    }
    audio.source = std::move(decoded.source);
    audio.warnings = std::move(decoded.warnings);
    return channel;
}

}  // namespace

OpenedAudio openAudio(const std::filesystem::path& file, const Progress& progress,
                      std::optional<int> channel) {
    Container container(file);
    OpenedAudio audio{.info = container.info()};
    checkSound(file, audio.info, channel);

    const std::optional<PcmLayout> layout = pcmLayoutOf(container);
    const std::optional<int> used = layout ? openInPlace(file, *layout, channel, progress, audio)
                                           : openDecoded(container, channel, progress, audio);
    if (audio.source->length() == 0) {
        throw InputError(file, tr("The sound track is empty, or too damaged to decode."));
    }
    if (used && !channel) {
        const int channels = audio.info.sound->channels;
        audio.warnings.push_back(
            channels == 2
                ? tr("Its two channels cancel each other, so channel %1 is used.").arg(*used + 1)
                : tr("Channel %1 of its %2 is used.").arg(*used + 1).arg(channels));
    }
    for (Text& warning : audio.warnings) {
        warning = Text::joined({Text::verbatim(file.filename().string()), warning}, ": ");
    }
    progress.report(1);
    return audio;
}

}  // namespace tactus::io
