#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analysis/contacts/take/take.h"

// Making the tracks of a take.
namespace tactus::contacts {

/// Asks for the rows in order.
Track trackOf(std::string name, const Series& t,
              const std::function<Vector3(std::size_t row)>& position);

/// The mean of some of a capture's tracks. Where only a few of them are seen, each stands in for
/// the mean by its offset before and after, so the mean neither jumps nor has a gap.
Track meanOf(const Capture& capture, const std::vector<int>& group);

/// Gaps are bridged by straight lines, and the ends are held. One that is never seen stays so.
Track withoutGaps(const Track& track);

/// Every joint, sole point and hand tip that the take has.
std::vector<Track*> tracksOf(Take& take);

}  // namespace tactus::contacts
