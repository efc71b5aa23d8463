#include "io/table/one_clock.h"

#include <algorithm>

#include "analysis/core/error.h"
#include "io/table/limits.h"

namespace tactus::io {

TrackSet onOneClock(TrackSet set, const std::filesystem::path& file) {
    if (std::ranges::all_of(set.tracks, [&](const Track& track) {
            const Series& first = set.tracks.front().t;
            return track.t.isSameAs(first) || std::ranges::equal(track.t, first);
        })) {
        return set;
    }
    std::vector<double> times;
    std::size_t axes = 0;
    for (const Track& track : set.tracks) {
        times.insert(times.end(), track.t.begin(), track.t.end());
        axes += track.dimensions();
    }
    // Tracks that hardly ever share a time would fill memory with gaps.
    constexpr std::size_t mostGapsPerSample = 100;
    const std::size_t limit = std::min(mostNumbers, mebibyte + (mostGapsPerSample * times.size()));
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    if (axes * times.size() > limit) {
        throw InputError(file, tr("The tracks share too few times to be put on one clock."));
    }
    const Series clock = std::move(times);
    for (Track& track : set.tracks) {
        for (Series& axis : track.axes) {
            std::vector<double> values(clock.size(), missing);
            for (std::size_t row = 0; row < track.size(); ++row) {
                values[std::ranges::lower_bound(clock, track.t[row]) - clock.begin()] = axis[row];
            }
            axis = std::move(values);
        }
        track.t = clock;
    }
    return set;
}

}  // namespace tactus::io
