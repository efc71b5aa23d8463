#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/sound/band_powers.h"
#include "analysis/sound/impulses/onsets.h"

namespace tactus::sound {

inline constexpr std::size_t mostRecordings = 32;
inline constexpr int lowestSampleRate = 1000;
inline constexpr double longestRecordingHours = 24;

/// Frame f is centred on f / frameRate seconds.
inline constexpr int frameRate = 100;
/// Recordings are compared in windows of this many frames: a few syllables or beats.
inline constexpr int windowFrames = 50;
inline constexpr double windowSeconds = static_cast<double>(windowFrames) / frameRate;

inline double middleOfWindow(std::integral auto window) {
    return (static_cast<double>(window) + 0.5) * windowSeconds;
}

/// A source, and what one pass over it has found: 3.6 kB for each second of sound.
struct Recording {
    std::shared_ptr<const AudioSource> source;
    Resampler coarse;  ///< at up to 16 kHz, for lasting sound; all recordings share the rate
    Resampler fine;    ///< at up to 48 kHz, for impulses and high sounds; likewise

    /// Of each band and frame, in half decibels.
    Eigen::Array<std::uint8_t, bandCount, Eigen::Dynamic> levels;
    Eigen::Array<std::uint8_t, bandCount, Eigen::Dynamic> rises;  ///< read them with risesOf()
    Bands background;  ///< the power of each band where little happens
    /// For each of the 256 levels, its heightOver() the background.
    BandFrames heights;
    /// For each window, from 0 where nothing begins to 1 among the recording's clearer sounds.
    std::vector<float> salience;
    Eigen::Index padding = 0;   ///< the frames of digital silence before its background begins
    double meanRiseEnergy = 0;  ///< of a frame, summed over its bands
    std::vector<float> peaks;   ///< the largest magnitude from each frame to the next
    std::vector<Onset> onsets;  ///< in time order
    double snrDb = missing;     ///< the loudest frame over the background

    [[nodiscard]] double duration() const { return source->duration(); }
    [[nodiscard]] Eigen::Index frames() const { return levels.cols(); }
    /// The power of each band in a frame.
    [[nodiscard]] Bands powersAt(Eigen::Index frame) const;
    /// Whether a frame is digital silence, which is no background.
    [[nodiscard]] bool isSilent(Eigen::Index frame) const;
    /// The summed salience of the windows whose middles lie in a stretch: about how many sounds.
    [[nodiscard]] double soundsIn(Range stretch) const;
};

using Recordings = std::vector<Recording>;

/// Two recordings, the lower index first.
using RecordingPair = std::pair<std::size_t, std::size_t>;

/// Each throws InputError beyond the limits above.
void checkRecordingCount(std::size_t count);
void checkLimitsOf(const AudioSource& source);

/// Checks the limits, then reads each source once, in blocks.
Recordings survey(const AudioSources& sources, const Progress& progress);

}  // namespace tactus::sound
