#pragma once

#include "analysis/sound/waveform/meter.h"

namespace tactus::sound {

/// Correlates the rises around some points in steps of a millisecond. The lowest value is 0.
CorrelationCurve correlateOnsets(const Pairing& pair, const std::vector<DelayPoint>& points);

/// The uncertainty is the width of the peak, which grows where sounds swell or an echo rivals them.
Shift peakOfOnsets(const CorrelationCurve& curve);

}  // namespace tactus::sound
