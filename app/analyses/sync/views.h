#pragma once

#include <vector>

#include "app/analyses/sync/selection.h"

// The parts of a sync's layout.
namespace tactus::app {

inline constexpr double millisecondsPerSecond = 1e3;
inline constexpr double microsecondsPerSecond = 1e6;

std::vector<layout::Table> syncTables(const SyncResult& result, const SyncSelection& selection,
                                      bool withFigures);

/// The delays of the selected sound, as the quantity that --matrix names.
layout::Matrix syncMatrix(const SyncResult& result, const SyncSelection& selection);
Text matrixTitle(const SyncResult& result, const SyncSelection& selection);

/// The matrix, a pair's correlation, the time between sounds and the map.
std::vector<layout::Figure> syncSceneFigures(const SyncResult& result,
                                             const SyncSelection& selection);

/// Waveforms, ringing traces and the spectrogram, in as much detail as `visible` can show.
std::vector<layout::Figure> syncWaveFigures(const SyncResult& result,
                                            const SyncSelection& selection, Range visible,
                                            const Progress& progress);

/// Delay against time.
std::vector<layout::Figure> syncDelayFigures(const SyncResult& result);

/// An axis with a lane for each recording.
layout::Axis recordingLanes(const SyncResult& result);

/// The settings once the selected sound's arrival in the selected recording is at `time` on the
/// timeline.
std::function<void(Settings&, double time)> arrivalMover(const SyncResult& result,
                                                         const SyncSelection& selection);

}  // namespace tactus::app
