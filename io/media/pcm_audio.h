#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>

#include "analysis/core/progress.h"
#include "analysis/sound/audio_source.h"
#include "io/media/channel_mix.h"

// Uncompressed sound, which is read where it lies.
namespace tactus::io {

class Container;

struct PcmLayout {
    int rate = 0;
    int channels = 0;
    int sampleBytes = 0;
    void (*convert)(const char* bytes, std::span<float> samples) = nullptr;
    std::int64_t offset = 0;  ///< of the first sample, in bytes
    std::int64_t length = 0;  ///< in samples of one channel
    bool isCutShort = false;  ///< the file ends before its header says
};

/// Nothing unless the samples lie in one plain run. Only then is the container read any further.
std::optional<PcmLayout> pcmLayoutOf(Container& container);

/// Looks at blocks from all over the file; at all of them in a short one.
ChannelSurvey surveyPcm(const std::filesystem::path& file, const PcmLayout& layout,
                        const Progress& progress);

std::shared_ptr<const sound::AudioSource> pcmAudio(const std::filesystem::path& file,
                                                   const PcmLayout& layout,
                                                   std::optional<int> channel);

}  // namespace tactus::io
