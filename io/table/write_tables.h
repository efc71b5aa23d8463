#pragma once

#include <filesystem>
#include <vector>

#include "analysis/core/track.h"

// CSV that readChannels() and readTracks() read back exactly. Both go through writeFile().
namespace tactus::io {

/// The columns `t` (or `frame`) and one for each channel, as "name (unit)" where it has a unit.
/// A gap is an empty cell.
void writeChannels(const std::filesystem::path& target,
                   const std::vector<std::filesystem::path>& inputs, const ChannelSet& set);

/// The columns `t,a_x,a_y,b_x,b_y`, on the union of the tracks' clocks. `set.source.unit`, unless
/// it is empty, follows each name in brackets.
void writeTracks(const std::filesystem::path& target,
                 const std::vector<std::filesystem::path>& inputs, const TrackSet& set);

}  // namespace tactus::io
