#pragma once

#include <vector>

#include "analysis/contacts/script.h"
#include "analysis/contacts/take/take.h"

// What a script says about the whole body.
namespace tactus::contacts {

/// Who bears the weight at each moment of `time`. The floor outranks everything else, and a
/// contact on Surface::Other bears nothing.
std::vector<WeightInterval> weightOf(const std::vector<Span>& spans, Range time);

/// While the floor bears the weight.
std::vector<Range> groundedIn(const std::vector<WeightInterval>& weight);

/// The joint that, with the hips, gives the body's long axis. Nothing without a trunk.
std::optional<Joint> topOfTrunk(const Take& take);

/// While the trunk points down and no foot is on the floor, which leaves out a bow.
std::vector<Range> invertedIn(const Take& take, const std::vector<Span>& spans);

/// The hips at 4 Hz round an upright.
std::vector<TimedRodPoint> hipsRound(const Rod& upright, const Take& take);

/// The azimuth that equals `degrees` and is nearest to `near`, if that is not missing.
double unwrappedDeg(double degrees, double near);

}  // namespace tactus::contacts
