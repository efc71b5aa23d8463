#pragma once

#include <optional>
#include <vector>

#include "analysis/sound/rhythm/course.h"
#include "analysis/sound/waveform/arrivals.h"
#include "analysis/sound/waveform/meter.h"

namespace tactus::sound {

/// More windows would add little to a drift, and their cost should not grow with the recordings.
inline constexpr std::size_t mostFollowedWindows = 360;

/// What the waveforms add to a course.
struct WaveformTrack {
    bool isHigh = false;  ///< as in Pairing
    /// The lag in the clearest few seconds, from the waveform if it shows a peak and else from
    /// the onsets.
    DelayPoint anchor;
    Range clearest;
    DirectPeak peak;
    std::vector<DelayPoint> points;  ///< each window in which the anchor's response returns
    SteppedLine line;
    Arrivals arrivals;
    bool isShared = false;  ///< the waveforms agree for too long to be chance
};

/// Stacks the clearest windows of `run` into the response between the two microphones, echoes and
/// all, and then finds that response in each window of the course.
WaveformTrack followWaveform(const Recording& a, const Recording& b, const Course& course,
                             const Run& run, const Progress& progress);

/// A course from the waveforms of two short recordings alone, for sound too faint to shape their
/// rises. Nothing unless one lag stands out; whether it is chance is for followWaveform() to say.
std::optional<Course> courseByWaveform(const Recording& a, const Recording& b);

}  // namespace tactus::sound
