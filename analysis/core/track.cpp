#include "analysis/core/track.h"

#include <algorithm>

#include "analysis/core/statistics.h"

namespace tactus {
namespace {

Series rowsWithin(const Series& column, const Series& t, Range range) {
    const double* first = std::lower_bound(t.begin(), t.end(), range.from);
    const double* last = std::upper_bound(first, t.end(), range.to);
    return column.slice(static_cast<std::size_t>(first - t.begin()),
                        static_cast<std::size_t>(last - first));
}

}  // namespace

double typicalStep(const Series& t) {
    constexpr std::size_t enoughSteps = 10'007;
    const std::size_t stride = (t.size() / enoughSteps) | 1U;
    std::vector<double> steps;
    for (std::size_t i = 1; i < t.size(); i += stride) {
        steps.push_back(t[i] - t[i - 1]);
    }
    return median(std::move(steps));
}

Track within(const Track& track, Range range) {
    Track result{.name = track.name, .t = rowsWithin(track.t, track.t, range)};
    for (const Series& axis : track.axes) {
        result.axes.push_back(rowsWithin(axis, track.t, range));
    }
    return result;
}

TrackSet within(TrackSet set, Range range) {
    for (Track& track : set.tracks) {
        track = within(track, range);
    }
    return set;
}

ChannelSet within(ChannelSet set, Range range) {
    for (Channel& channel : set.channels) {
        channel.values = rowsWithin(channel.values, set.t, range);
    }
    set.t = rowsWithin(set.t, set.t, range);
    return set;
}

}  // namespace tactus
