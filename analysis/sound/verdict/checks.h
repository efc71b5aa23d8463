#pragma once

#include "analysis/sound/verdict/verdict.h"

// The checks that a verdict rests on. docs/sync.md explains each.
namespace tactus::sound {

Check checkSharedSound(const Evidence& evidence);
Check checkSingleAlignment(const Evidence& evidence);
Check checkSameSound(const Evidence& evidence);
Check checkIndependence(const Evidence& evidence);
Check checkBands(const Evidence& evidence);
Check checkTriangles(const Evidence& evidence);

Check checkSpeed(const Evidence& evidence);
Check checkReplacement(const Evidence& evidence);

Check checkContinuity(const Evidence& evidence);
Check checkIntervals(const Evidence& evidence);

/// A finding that two recordings cannot settle between them, with what would settle it.
Text withoutWitness(const Evidence& evidence, const Text& finding);

/// What the last two could have seen in each recording.
std::vector<Verdict::Watch> watchesOf(const Evidence& evidence);

}  // namespace tactus::sound
