#pragma once

#include <optional>
#include <vector>

#include "analysis/sound/links/link.h"

namespace tactus::sound {

/// A stretch in which a recording holds other sound than one that it otherwise follows.
struct Mismatch {
    std::size_t recording = 0;
    Range stretch;  ///< on its own clock
    /// Without a third recording, this one may be the odd one instead.
    std::optional<std::size_t> orIn;
    /// It lacks what the others hear. Noise close to a microphone only adds, and hides nothing
    /// that is louder than itself.
    bool isReplaced = false;
};

std::vector<Mismatch> findMismatches(const Recordings& recordings, const std::vector<Link>& links,
                                     const Progress& progress);

}  // namespace tactus::sound
