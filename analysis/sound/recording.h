#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/sound/onsets.h"

namespace tactus::sound {

inline constexpr std::size_t mostRecordings = 32;
inline constexpr int lowestSampleRate = 1000;
inline constexpr double longestRecordingHours = 24;

/// Envelopes have a value every hundredth of a second.
inline constexpr int frameRate = 100;
inline constexpr std::size_t envelopeBands = 8;

/// A source, and what one pass over it has found: 1.6 kB for each second of sound.
struct Recording {
    std::shared_ptr<const AudioSource> source;
    Resampler coarse;  ///< at up to 16 kHz, for lasting sound; all recordings share the rate
    Resampler fine;    ///< at up to 48 kHz, for impulses; likewise

    /// In each band, how far each frame's level stands above that of the frames around it.
    std::array<std::vector<std::int8_t>, envelopeBands> envelopes;
    std::vector<float> peaks;     ///< the largest magnitude in each frame
    std::vector<float> powers;    ///< the mean square of each frame
    std::vector<Onset> onsets;    ///< in time order
    std::vector<float> levelled;  ///< all of a short recording; see levelling.h
    double snrDb = missing;       ///< the loudest frame over the background

    [[nodiscard]] double duration() const { return source->duration(); }
    [[nodiscard]] std::size_t frames() const { return powers.size(); }
};

using Recordings = std::vector<Recording>;

/// Each throws InputError beyond the limits above.
void checkRecordingCount(std::size_t count);
void checkLimitsOf(const AudioSource& source);

/// Checks the limits, then reads each source once, in blocks.
Recordings survey(const AudioSources& sources, const Progress& progress);

}  // namespace tactus::sound
