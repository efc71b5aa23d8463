#pragma once

#include <vector>

#include "analysis/contacts/triggers.h"

namespace tactus::contacts {

/// s. No limb leaves a surface and comes back sooner.
inline constexpr double shortestRelease = 0.1;
/// s. No contact that bears anything is shorter; a sprinter's lasts 0.08 s.
inline constexpr double shortestContact = 0.05;

/// One probe's contacts in time order, with their uncertainties. Those on the floor are all plants.
std::vector<Span> detectSpans(const Probe& probe, const Probes& probes, const Trigger& trigger,
                              Method method, const Progress& progress);

/// Whether the probe was seen just before and after this time, so that the recording did not
/// make a span end there.
bool isSeenAround(const Probe& probe, const Probes& probes, double t);

}  // namespace tactus::contacts
