#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/text.h"
#include "analysis/sound/audio_source.h"
#include "io/media/media_file.h"

namespace tactus::io {

struct OpenedAudio {
    std::shared_ptr<const sound::AudioSource> source;
    MediaInfo info;
    std::vector<Text> warnings;  ///< each names the file
};

/// The sound of a file as mono, at its own rate, exact to the sample wherever it is read.
///
/// Plain PCM is read in place. Anything else is decoded now, into a temporary file. In a video,
/// sample 0 lies at the first picture. Stereo is averaged; where that would cancel it, and from
/// three channels on, one channel is used, or the one given (counted from 0).
/// Throws InputError, also for a video with no sound track.
OpenedAudio openAudio(const std::filesystem::path& file, const Progress& progress,
                      std::optional<int> channel = {});

}  // namespace tactus::io
