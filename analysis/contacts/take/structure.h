#pragma once

#include <vector>

#include "analysis/contacts/take/mapping.h"
#include "analysis/contacts/take/names.h"

// What a skeleton's hierarchy tells, where names do not.
namespace tactus::contacts {

/// Finds limbs whose bones are only numbered, such as leg_joint_L_1 to 5: of the bones with a
/// limb's word and side, the two longest in a row.
void findNumberedLimbs(Mapping& mapping, const Capture& capture,
                       const std::vector<PointName>& names);

/// The hips are where the legs meet, and the chest is where the arms do.
void findTrunk(Mapping& mapping, const Capture& capture, const std::vector<PointName>& names);

/// Toes are whatever hangs from a foot, and knuckles from a hand.
void findExtremities(Mapping& mapping, const Capture& capture, const std::vector<PointName>& names);

/// Whether `ancestor` is `bone` or lies above it.
bool hangsFrom(const std::vector<int>& parents, int bone, int ancestor);

/// -1 when the two are in different trees.
int commonAncestor(const std::vector<int>& parents, int first, int second);

}  // namespace tactus::contacts
