#pragma once

#include <vector>

#include "analysis/sound/waveform/copies.h"

namespace tactus::sound {

/// What sound that lasts (speech, music, birds, a copy's noise) tells about a set of recordings.
struct WaveformAlignment {
    std::vector<Link> links;  ///< best first
    std::vector<Edits> edits;
    std::vector<NoiseLikeness> backgrounds;

    [[nodiscard]] std::vector<Tie> ties() const;
    /// The links that place the recordings; the others close a loop.
    [[nodiscard]] std::vector<const Link*> placingLinks() const;
    [[nodiscard]] std::vector<RecordingPair> copies() const;
};

WaveformAlignment alignByWaveform(const Recordings& recordings, const Progress& progress);

}  // namespace tactus::sound
