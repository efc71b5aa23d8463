#pragma once

#include <cstddef>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/track.h"

// Works out what was done to a track between the camera and the file, and undoes it.
namespace tactus::impacts {

/// The mark of a low-pass filter.
struct Smoothing {
    std::size_t samples = 0;  ///< over which the noise is correlated; 0 for no filter
    double noise = 0;         ///< standard deviation of a coordinate, after the filter
};

/// What a track shows of its making. Counts are of rows.
struct TrackHistory {
    std::size_t repeated = 0;      ///< that only repeat the frame before
    double frameRate = missing;    ///< of the frames that differ, where the clock was put right
    std::vector<double> dropped;   ///< the times at which a frame is missing and the clock goes on
    std::size_t interpolated = 0;  ///< on a straight line that fills a gap
    std::size_t clipped = 0;       ///< at turning points that a median filter cut off
    Smoothing smoothing;           ///< which cannot be undone, only allowed for
    std::vector<double> swaps;     ///< the times at which it traded labels with another track
};

/// It has the rows of the original. Those that hold no measurement are gaps.
struct RestoredTrack {
    Track track;
    TrackHistory history;
};

RestoredTrack restoreTrack(const Track& track, const Progress& progress);

/// Also gives back the labels that two tracks swapped.
std::vector<RestoredTrack> restoreTracks(std::vector<Track> tracks, const Progress& progress);

}  // namespace tactus::impacts
