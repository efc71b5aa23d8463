#pragma once

#include <vector>

#include "analysis/contacts/probes.h"
#include "analysis/contacts/signals.h"

namespace tactus::contacts {

/// A span's rows: one stretch, or two when it wraps.
std::vector<Rows> rowsOf(const Span& span, const Series& t);

/// How far along the body's axis a point lies: 0 at the hips, 1 at the neck. Without a trunk the
/// body is taken to stand.
double bodyLevelOf(const Vector3& point, const Take& take, std::size_t row);
Range bodyLevelsOf(HeightRel height);

/// Where the take shows a span's effector. Empty when the take lacks that effector.
Envelope envelopeOf(const Span& span, const Take& take, const Probes& probes, const Rod* rod);

/// The continuous alternative to a contact: 1 nearer than 5 % of the stature, and 0 beyond 15 %.
/// On the floor the ramp runs from 1 % to 3 %.
double proximityWeight(double distance, Surface surface, double scale);
Series proximityOf(const Probe& probe, double scale);

}  // namespace tactus::contacts
