#pragma once

#include <cstddef>
#include <vector>

#include "app/analyses/conversions.h"
#include "app/analyses/impacts/views.h"

// What the figures draw alike.
namespace tactus::app::impact {

/// Past this many in view, events and regimes are drawn in bulk and cannot be clicked.
inline constexpr std::size_t mostMarks = 400;
/// Plots against time show no more tracks than can be told apart, from the selected one on.
inline constexpr std::size_t mostPlottedTracks = 6;

layout::Style trackStyle(std::size_t track);
layout::Style eventStyle(const impacts::Event& event);

/// The indices of the events during a time.
impacts::Rows eventsDuring(const std::vector<impacts::Event>& events, Range time);

/// The tracks that plots against time show.
impacts::Rows plottedTracks(const Viewing& viewing);

/// The jump of an event and, for a pair, that of the other track.
std::vector<const impacts::Jump*> jumpsOf(const impacts::Event& event);

/// Where the fitted arcs put the body at a time.
Vector3 fittedPosition(const impacts::Kink& kink, double t);

/// The times of the samples that a kink was measured on.
Range fittedSpan(const impacts::Kink& kink, const Track& track);

/// Even times along both arcs, with one missing time between them.
std::vector<double> arcTimes(const impacts::Kink& kink, const Track& track);

}  // namespace tactus::app::impact
