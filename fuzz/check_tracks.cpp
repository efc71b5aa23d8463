#include "fuzz/check_tracks.h"

#include <cstdio>
#include <cstdlib>

namespace tactus::fuzz {
namespace {

void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "Broken promise: %s\n", promise);
        std::abort();
    }
}

void checkClock(const Series& t) {
    for (std::size_t row = 0; row < t.size(); ++row) {
        require(std::isfinite(t[row]), "times are finite");
        require(row == 0 || t[row - 1] < t[row], "times rise strictly");
    }
}

}  // namespace

void checkTracks(const TrackSet& set) {
    for (const Track& track : set.tracks) {
        checkClock(track.t);
        require(track.dimensions() == 2 || track.dimensions() == 3, "there are two or three axes");
        for (const Series& axis : track.axes) {
            require(axis.size() == track.size(), "each axis is as long as the clock");
            for (std::size_t row = 0; row < track.size(); ++row) {
                require(track.isSeen(row) ? std::isfinite(axis[row]) : std::isnan(axis[row]),
                        "a position is finite, or a gap on every axis");
            }
        }
    }
}

void checkChannels(const ChannelSet& set) {
    checkClock(set.t);
    for (const Channel& channel : set.channels) {
        require(channel.values.size() == set.t.size(), "each channel is as long as the clock");
    }
}

}  // namespace tactus::fuzz
