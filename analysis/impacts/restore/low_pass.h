#pragma once

#include "analysis/impacts/restore/restore.h"

namespace tactus::impacts {

/// White noise gives the same third differences at every lag. A low-pass filter empties the top of
/// the spectrum, so they rise with the lag until they level off at the filter's width. Smooth
/// motion makes them rise too, but without end.
Smoothing smoothingOf(const Track& track);

}  // namespace tactus::impacts
