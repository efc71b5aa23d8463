#pragma once

#include "analysis/impacts/fit/evidence.h"

namespace tactus::impacts::fit {

/// A true kink shows in windows of every size. Lowers the statistic if narrower windows find the
/// corner rounded, or if wider ones find that the jump was a wobble that did not last.
Evidence checkedAcrossScales(const Samples& samples, const Evidence& kink);

}  // namespace tactus::impacts::fit
