#pragma once

#include <vector>

#include "analysis/sound/links/arrangement.h"

// Offsets must close round every loop of links, so all recordings together choose among rivals.
namespace tactus::sound {

/// Moves each link that the others contradict to the rival that they agree with, or drops it.
/// Firm links stay as they are. `links` come best first.
void settleRivals(std::vector<Link>& links, const std::vector<Edits>& edits,
                  const Recordings& recordings, const Progress& progress);

/// For each recording, the other offsets from the first of its group that all links together allow.
std::vector<std::vector<Rival>> jointRivals(const std::vector<Link>& links,
                                            const std::vector<Edits>& edits);

}  // namespace tactus::sound
