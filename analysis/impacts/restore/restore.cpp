#include "analysis/impacts/restore/restore.h"

#include "analysis/impacts/restore/dropped_frames.h"
#include "analysis/impacts/restore/interpolation.h"
#include "analysis/impacts/restore/low_pass.h"
#include "analysis/impacts/restore/median_filter.h"
#include "analysis/impacts/restore/repeats.h"
#include "analysis/impacts/restore/swaps.h"
#include "analysis/impacts/rows.h"

namespace tactus::impacts {

RestoredTrack restoreTrack(const Track& track, const Progress& progress) {
    RestoredTrack restored = withoutRepeats(track, progress);
    // A median repeats values as well, but never often enough to change the clock.
    if (std::isnan(restored.history.frameRate)) {
        if (const std::vector<std::size_t> clipped = rowsClippedByMedian(track); !clipped.empty()) {
            restored.track = withGapsAt(restored.track, clipped);
            if (2 * clipped.size() > restored.history.repeated) {
                restored.history = {.clipped = clipped.size()};
            }
        }
    }
    const std::vector<std::size_t> interpolated = interpolatedRows(restored.track, progress);
    restored.track = withGapsAt(restored.track, interpolated);
    restored.history.interpolated = interpolated.size();
    if (std::isnan(restored.history.frameRate)) {
        allowForDroppedFrames(restored, progress);
    }
    restored.history.smoothing = smoothingOf(restored.track);
    return restored;
}

std::vector<RestoredTrack> restoreTracks(std::vector<Track> tracks, const Progress& progress) {
    std::vector<std::vector<double>> swaps = undoSwaps(tracks, progress);
    std::vector<RestoredTrack> restored;
    restored.reserve(tracks.size());
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        restored.push_back(restoreTrack(tracks[i], progress));
        restored.back().history.swaps = std::move(swaps[i]);
    }
    return restored;
}

}  // namespace tactus::impacts
