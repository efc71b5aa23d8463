#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "analysis/contacts/take/take.h"

namespace tactus::contacts {

/// Indices of a capture's tracks, whose mean stands for one point of the body.
using PointGroup = std::vector<int>;

/// Which tracks of a capture make each point of a take.
struct Mapping {
    struct Sole {
        SolePoint::Part part;
        int track;
    };

    std::array<PointGroup, jointCount> joints;
    std::array<std::vector<Sole>, 2> soles;
    std::array<PointGroup, 2> handTips;
    bool fromMarkers = false;
    std::vector<std::string> subjects;  ///< of a file with several bodies; the first is mapped

    [[nodiscard]] PointGroup& operator[](Joint joint) { return joints[indexOf(joint)]; }
    [[nodiscard]] const PointGroup& operator[](Joint joint) const { return joints[indexOf(joint)]; }
    [[nodiscard]] bool hasFoot() const { return !soles[0].empty() || !soles[1].empty(); }
};

/// By the table of names, then by the skeleton's structure, with the user's choices over both.
/// Throws UsageError for a choice that names nothing.
Mapping mapPoints(const Capture& capture, const TakeSettings& settings);

/// Whether tracks with these names would give a take.
bool namesAFoot(const std::vector<std::string>& names);

/// What TakeSettings::joints may assign.
std::vector<std::string> assignablePoints();

}  // namespace tactus::contacts
