#pragma once

#include "analysis/core/track.h"

namespace tactus::fuzz {

/// Ends the process unless the tracks keep every promise that analyses rely on.
void checkTracks(const TrackSet& set);
void checkChannels(const ChannelSet& set);

}  // namespace tactus::fuzz
