#pragma once

#include <vector>

#include "analysis/sound/links/copies.h"
#include "analysis/sound/links/edits.h"
#include "analysis/sound/links/replacements.h"
#include "analysis/sound/links/rivals.h"

namespace tactus::sound {

/// How a set of recordings lines up, and what that shows of each.
struct Alignment {
    std::vector<Link> links;  ///< best first
    std::vector<Edits> edits;
    std::vector<std::vector<Rival>> rivals;  ///< see jointRivals()
    std::vector<Mismatch> mismatches;
    std::vector<NoiseLikeness> backgrounds;

    [[nodiscard]] std::vector<Tie> ties() const { return tiesOf(links); }
    /// The links that place the recordings; the others close a loop.
    [[nodiscard]] std::vector<const Link*> placingLinks() const;
    [[nodiscard]] std::vector<RecordingPair> copies() const;
    /// Whether any proven link holds a recording.
    [[nodiscard]] bool isProven(std::size_t recording) const;
};

Alignment align(const Recordings& recordings, const Progress& progress);

}  // namespace tactus::sound
