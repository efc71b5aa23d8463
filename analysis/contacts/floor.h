#pragma once

#include "analysis/contacts/effectors.h"
#include "analysis/contacts/probes.h"

namespace tactus::contacts {

/// m at referenceStature: the most that a hand's, knee's or pelvis's joint lies above the floor
/// that it rests on.
double restingHeightOf(Effector::Part part);

/// Adds the pace, the belt, a probe for each foot, and one for each hand, knee or pelvis that
/// comes down to the floor.
void addFloorProbes(Probes& probes, const Take& take, const Progress& progress);

}  // namespace tactus::contacts
