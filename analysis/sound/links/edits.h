#pragma once

#include <vector>

#include "analysis/sound/links/link.h"

namespace tactus::sound {

/// The edits of each recording. A step belongs to the recording that also steps against a third
/// one; where a third one steps differently at that moment, the sound has moved and nobody has cut.
std::vector<Edits> attributeSteps(std::size_t recordingCount, const std::vector<Link>& links,
                                  const std::vector<RecordingPair>& copies);

/// Whether a step of a link is among the edits of either of its recordings.
bool isListed(const Step& step, const Link& link, const std::vector<Edits>& edits);

}  // namespace tactus::sound
