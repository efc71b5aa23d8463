#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/contacts/take/joints.h"

namespace tactus::contacts {

/// A joint's or marker's name without its spelling. "mixamorig:LeftUpLeg", "Bip01 L UpLeg" and
/// "up_leg.L" all have the side Left and the part "upleg".
struct PointName {
    std::string subject;  ///< before the last colon
    std::optional<Side> side;
    std::string part;  ///< in lower case, with no separators
    /// With no side: all of it, so that "lhee" can still be a left "hee" and "lumbar" itself.
    [[nodiscard]] std::optional<std::string_view> partOn(Side wanted) const;
};

/// A prefix that most of the names share, such as "Anna_", is left out too.
std::vector<PointName> parseNames(const std::vector<std::string>& names);

/// What a point may be called. Choices are separated by spaces, the best first. The parts of one
/// choice are joined by +, and the points that the file has of them are averaged. * stands for
/// any start or ending. Points of both sides count for a joint of the trunk.
struct KnownNames {
    std::string_view role;  ///< a joint's name without its side, or Heel, Toe, Midfoot, HandTip
    std::string_view inSkeletons;
    std::string_view inMarkerSets;
};

const KnownNames& knownNames(std::string_view role);

/// Parts that only marker sets have, joined by +.
std::string_view markerOnlyNames();

}  // namespace tactus::contacts
