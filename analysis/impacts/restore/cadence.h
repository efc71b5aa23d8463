#pragma once

#include <optional>
#include <vector>

#include "analysis/impacts/restore/restore.h"

// Video that was converted to another frame rate repeats or drops frames in a pattern.
namespace tactus::impacts {

/// What the step to a row shows. An odd frame is one that repeats, or one after a dropped frame.
enum class Frame : char { Unknown, Plain, Odd };

/// Where the object is too slow to tell, fills in the pattern that the odd frames follow.
/// Empty if they follow none.
std::optional<std::vector<Frame>> completedByCadence(const std::vector<Frame>& frames);

/// If odd frames are as common as a conversion makes them, moves the rows to the clock that makes
/// the motion smoothest. An odd frame advances the film by `oddAdvance` frames.
void evenOutClock(RestoredTrack& restored, const std::vector<Frame>& frames, double oddAdvance,
                  const Progress& progress);

}  // namespace tactus::impacts
