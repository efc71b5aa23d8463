#pragma once

#include <span>

#include "analysis/impacts/result.h"
#include "analysis/impacts/scan.h"

namespace tactus::impacts {

/// The last contact of a run of bounces looks dead, because the hops after it are too small to see
/// and its outgoing arc is fitted to the rest. This takes away the figures that rest on that arc.
/// `events` are those of one track, in order of time.
void doubtUnseenHops(std::span<Event* const> events, const TrackScan& scan);

}  // namespace tactus::impacts
