#pragma once

#include <vector>

#include "analysis/sound/links/arrangement.h"

namespace tactus::sound {

/// Two recordings cannot tell a weak direct sound in one from an echo in the other. More can: the
/// links must agree round every loop, and what all of a recording's links show before their peak is
/// its own direct sound. Moves the ties accordingly, widens their uncertainty by what stays in
/// doubt, and puts those that had to move last.
void settleDirectSound(std::vector<Link>& links, const std::vector<Edits>& edits);

}  // namespace tactus::sound
