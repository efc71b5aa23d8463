#pragma once

#include <utility>
#include <vector>

#include "analysis/sound/waveform/link.h"

namespace tactus::sound {

/// Two recordings, the lower index first.
using RecordingPair = std::pair<std::size_t, std::size_t>;

/// The edits of each recording. A step belongs to the recording that also steps against a third
/// one; where a third one steps differently at that moment, the sound has moved and nobody has cut.
std::vector<Edits> attributeSteps(std::size_t recordingCount, const std::vector<Link>& links,
                                  const std::vector<RecordingPair>& copies);

/// Whether two edits of one recording may be the same edit.
bool atSameMoment(const Edit& a, const Edit& b);

/// Any longer cut within the link's checked stretch would have been listed as an edit.
double smallestVisibleCut(const Link& link);

}  // namespace tactus::sound
