#pragma once

#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "analysis/core/series.h"
#include "analysis/core/text.h"

namespace tactus {

/// The positions of one point. Times rise strictly; a gap is `missing` on every axis.
struct Track {
    std::string name;
    Series t;
    std::vector<Series> axes;  ///< x, y and perhaps z, each as long as t

    [[nodiscard]] std::size_t size() const { return t.size(); }
    [[nodiscard]] std::size_t dimensions() const { return axes.size(); }
    [[nodiscard]] bool isSeen(std::size_t row) const { return !std::isnan(axes[0][row]); }
};

/// What a reader understood about a file, beside its numbers.
struct Provenance {
    std::string format;     ///< such as "Tracker" or "C3D"
    std::string unit;       ///< of length: "m", "cm", "mm", "px", ..., or empty when not stated
    bool yDown = false;     ///< image coordinates
    bool inFrames = false;  ///< the file has no clock, so times count frames
    std::vector<Text> warnings;
};

/// Tracks in the file's own unit and axes. Times are seconds, unless `source.inFrames`.
struct TrackSet {
    std::vector<Track> tracks;
    Provenance source;
};

/// One quantity over time, such as a distance or a sensor's reading.
struct Channel {
    std::string name;
    std::string unit;  ///< from the header, or empty
    Series values;
};

/// Channels on one strictly rising clock.
struct ChannelSet {
    Series t;
    std::vector<Channel> channels;
    Provenance source;
};

/// The median step of a clock; `missing` for fewer than two samples.
double typicalStep(const Series& t);

/// The samples within a time range. Storage is shared.
Track within(const Track& track, Range range);
TrackSet within(TrackSet set, Range range);
ChannelSet within(ChannelSet set, Range range);

}  // namespace tactus
