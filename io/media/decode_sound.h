#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/text.h"
#include "analysis/sound/audio_source.h"
#include "io/media/channel_mix.h"

namespace tactus::io {

class Container;

struct DecodedSound {
    std::shared_ptr<const sound::AudioSource> source;
    ChannelSurvey survey;
    std::vector<Text> warnings;
};

/// Decodes the whole sound track to one of its channels or, with none given, to their mean.
DecodedSound decodeSound(Container& container, std::optional<int> channel,
                         const Progress& progress);

}  // namespace tactus::io
