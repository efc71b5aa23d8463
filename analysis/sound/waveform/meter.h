#pragma once

#include <span>
#include <vector>

#include "analysis/core/fft.h"
#include "analysis/sound/delays.h"
#include "analysis/sound/recording.h"
#include "analysis/sound/waveform/stepped_line.h"

// GCC-PHAT between two recordings that are already lined up to a few frames.
namespace tactus::sound {

/// Waveforms are searched this many seconds to either side of the expected lag.
inline constexpr double waveformReach = 0.05;
/// A peak of this many times the root mean square of a correlation is no noise.
inline constexpr double leastSharpness = 5.5;
/// Above this coherence, most of what two microphones hear is the direct sound.
inline constexpr double dryCoherence = 0.5;
/// Enough windows to show a peak even for sound that is far below the noise.
inline constexpr std::size_t stackedWindows = 32;

/// A correction to a lag, in seconds.
struct Shift {
    double size = 0;
    double sigma = 0;
};

/// Two recordings, read side by side.
struct Pairing {
    const Recording& a;
    const Recording& b;
    double pace = 1;      ///< seconds in b for each second in a
    bool isHigh = false;  ///< what they share lies above the coarse rate's band

    [[nodiscard]] const Resampler& audioOf(const Recording& recording) const {
        return isHigh ? recording.fine : recording.coarse;
    }
    [[nodiscard]] int rate() const { return audioOf(a).rate(); }
};

/// Reads at the coarse rate, unless most of what begins together around the points lies higher.
Pairing pairingFor(const Recording& a, const Recording& b, double pace,
                   const std::vector<DelayPoint>& points);

/// The phase of the cross-spectrum in each bin, weighted by how far both recordings rise above
/// their backgrounds there. Hum, hiss and a recorder's own ticks then count for little.
struct Phasors {
    Spectrum<float> bins;
    double weight = 0;  ///< the sum of their magnitudes

    Phasors& operator+=(const Phasors& other);
    /// The correlation at the expected lag itself, not divided by the weight.
    [[nodiscard]] double agreement() const;
    [[nodiscard]] double coherence() const { return weight > 0 ? agreement() / weight : 0; }
};

struct Weighting {
    Range hertz;
    /// What a recording's bins count that do not rise above the noise. At 1, all weigh alike.
    float leastGain = 0.1F;
};

/// Of a window of `seconds` around a point.
Phasors phasorsAt(const Pairing& pair, const DelayPoint& point, double seconds,
                  Weighting weighting = {});

/// The sum for several points.
Phasors stackAt(const Pairing& pair, std::span<const DelayPoint> points, double seconds,
                const Progress& progress, Weighting weighting = {});

/// The correlation within `reach` seconds of the expected lag, at twice the rate. For a stack, that
/// is the room's response between the two microphones.
CorrelationCurve curveOf(const Phasors& phasors, double rate, double reach = waveformReach);

/// The peak of a correlation that is likeliest to be the direct sound.
struct DirectPeak {
    double shift = 0;
    double noiseSigma = 0;
    /// What no number of windows averages out: another peak may be the direct sound.
    double echoSigma = 0;
    double coherence = 0;
    double sharpness = 0;  ///< the peak over the root mean square of the curve
    int polarity = 1;      ///< -1 where one microphone is wired the other way round

    [[nodiscard]] double sigma() const { return std::hypot(noiseSigma, echoSigma); }
};

/// `expected` and `sigma` say where the onsets put it.
DirectPeak directPeakOf(const CorrelationCurve& curve, double expected = 0,
                        double sigma = waveformReach);

/// The echoes in the response around some points, whose lags are those of its direct peak, measured
/// twice: from the even and from the odd points.
struct Echoes {
    Eigen::VectorXd even;
    Eigen::VectorXd odd;
    double share = 0;  ///< of the energy of the direct peak

    [[nodiscard]] double clarity() const { return even.normalized().dot(odd.normalized()); }
    /// Noise alone stays below that clarity, and the ripple of filters below that share.
    [[nodiscard]] bool areThere() const { return clarity() > 0.2 && share > 0.02; }
};

/// Leaves out what comes within `soonest` seconds of the direct sound.
Echoes echoesAt(const Pairing& pair, std::span<const DelayPoint> points, double soonest,
                const Progress& progress);

/// The agreement in each frame of 20 ms from a point on.
std::vector<double> agreementByFrame(const Pairing& pair, DelayPoint from, double seconds,
                                     const Progress& progress);

}  // namespace tactus::sound
