#pragma once

#include <filesystem>

#include "analysis/core/track.h"

namespace tactus::io {

/// Every track on the union of their clocks, with gaps at the times that it lacks. Throws
/// InputError, naming `file`, if that would pass the limit on numbers.
TrackSet onOneClock(TrackSet set, const std::filesystem::path& file);

}  // namespace tactus::io
