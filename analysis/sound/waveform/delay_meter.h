#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "analysis/core/fft.h"
#include "analysis/sound/waveform/anchor.h"
#include "analysis/sound/waveform/stepped_line.h"

namespace tactus::sound {

/// How far from the expected lag a window is searched, in seconds.
inline constexpr double windowReach = 0.1;

/// GCC-PHAT in short windows of two recordings.
class DelayMeter {
public:
    /// Weighs all frequencies alike, and takes its pace and polarity from `anchor`.
    DelayMeter(const Recording& a, const Recording& b, const Anchor& anchor, double windowSeconds);

    /// Weighs each band by how well its phases agreed over the anchor's stretch.
    void favourCoherentBands();

    /// The delay in the window around `time`, if a peak stands out of the noise.
    [[nodiscard]] std::optional<DelayPoint> measure(double time, double expectedLag) const;

    /// Follows the delay outwards from the anchor in windows `spacing` seconds apart. It gives up
    /// after several misses in a row at times for which `isExplained` holds.
    [[nodiscard]] std::vector<DelayPoint> follow(double spacing,
                                                 const std::function<bool(double)>& isExplained,
                                                 const Progress& progress) const;

    /// The middles of the windows that lie wholly inside both recordings.
    [[nodiscard]] Range measurableAt(double lag) const;

private:
    [[nodiscard]] Spectrum<float> phasors(double time, double lag) const;

    const Recording& a_;
    const Recording& b_;
    const Anchor& anchor_;
    std::size_t size_;
    std::vector<float> window_;
    std::vector<float> weights_;  ///< of each bin
};

}  // namespace tactus::sound
