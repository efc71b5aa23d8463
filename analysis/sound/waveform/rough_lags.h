#pragma once

#include <vector>

#include "analysis/core/fft.h"
#include "analysis/sound/recording.h"

// Where a stretch of one recording, a, may lie in another, b. A lag is time in b minus time in a.
namespace tactus::sound {

struct RoughLag {
    double lag = 0;         ///< seconds, to a frame or two
    double prominence = 0;  ///< its envelope score over the root mean square of all; 0 if none
};

/// The longest stretch that can be searched for. A drift of 1000 ppm smears it by one frame.
inline constexpr double probeSeconds = 12;

/// Normalised correlation of band envelopes with the whole of a recording.
class EnvelopeSearch {
public:
    explicit EnvelopeSearch(const Recording& b);

    /// The best lag, then those that score nearly as well.
    [[nodiscard]] std::vector<RoughLag> find(const Recording& a, Range stretch) const;

private:
    using BandSpectra = std::array<Spectrum<float>, envelopeBands>;

    std::size_t size_;
    std::vector<BandSpectra> blocks_;  ///< overlapping by one probe
    std::vector<double> energy_;       ///< summed up to each frame
};

/// From the waveforms of two short recordings, which finds sound too faint to shape an envelope.
/// Empty for longer ones.
std::vector<RoughLag> waveformLags(const Recording& a, const Recording& b);

/// The part of `stretch`, at most `seconds` long, in which the envelopes agree best at this lag.
Range bestAgreement(const Recording& a, const Recording& b, Range stretch, double lag,
                    double seconds);

/// About the root of the number of separate sounds whose envelopes agree at this lag.
double envelopeSignificance(const Recording& a, const Recording& b, Range stretch, double lag);

}  // namespace tactus::sound
