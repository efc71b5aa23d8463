#include "analysis/impacts/restore/swaps.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "analysis/impacts/jitter.h"

namespace tactus::impacts {
namespace {

// A track leaps when it misses its own heading by this many standard deviations of its noise,
constexpr double leapSigmas = 15;
// and by more than any collision explains: a rebound misses it by two steps.
constexpr double leapSteps = 2.5;
// The other track must come this many times closer to that heading.
constexpr double closerRatio = 4;

Vector3 headingOf(const Track& track, std::size_t row) {
    const double share = (track.t[row] - track.t[row - 2]) / (track.t[row - 1] - track.t[row - 2]);
    return positionAt(track, row - 2) +
           share * (positionAt(track, row - 1) - positionAt(track, row - 2));
}

/// For each row, the tracks that leap there.
std::map<std::size_t, std::vector<std::size_t>> leapsOf(const std::vector<Track>& tracks,
                                                        const Progress& progress) {
    std::map<std::size_t, std::vector<std::size_t>> leaps;
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        progress.check();
        const Track& track = tracks[i];
        const double least = leapSigmas * jitterOf(track);
        for (std::size_t row = 2; row < track.size(); ++row) {
            const Vector3 heading = headingOf(track, row);
            const double miss = (positionAt(track, row) - heading).norm();
            if (miss > least && miss > leapSteps * (heading - positionAt(track, row - 1)).norm()) {
                leaps[row].push_back(i);
            }
        }
    }
    return leaps;
}

bool tradePlaces(const Track& a, const Track& b, std::size_t row) {
    const auto takesOver = [row](const Track& from, const Track& to) {
        const Vector3 heading = headingOf(from, row);
        return closerRatio * (positionAt(to, row) - heading).norm() <
               (positionAt(from, row) - heading).norm();
    };
    return a.size() == b.size() && a.dimensions() == b.dimensions() && a.t[row] == b.t[row] &&
           takesOver(a, b) && takesOver(b, a);
}

/// From `row` on, an object is found in the track `label`.
struct Relabelling {
    std::size_t row;
    std::size_t label;
};

Track pieced(Track track, const std::vector<Relabelling>& pieces,
             const std::vector<Track>& labels) {
    for (std::size_t axis = 0; axis < track.dimensions(); ++axis) {
        std::vector<double> values(track.axes[axis].begin(), track.axes[axis].end());
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            const Series& source = labels[pieces[i].label].axes[axis];
            const std::size_t end = i + 1 < pieces.size() ? pieces[i + 1].row : values.size();
            std::copy(source.begin() + pieces[i].row, source.begin() + end, &values[pieces[i].row]);
        }
        track.axes[axis] = std::move(values);
    }
    return track;
}

}  // namespace

std::vector<std::vector<double>> undoSwaps(std::vector<Track>& tracks, const Progress& progress) {
    std::vector<std::vector<double>> times(tracks.size());
    if (tracks.size() < 2) {
        return times;
    }
    const std::vector<Track> labels = tracks;
    std::vector<std::size_t> objectIn(tracks.size());
    std::iota(objectIn.begin(), objectIn.end(), 0);
    std::vector<std::vector<Relabelling>> pieces(tracks.size());
    for (auto& [row, leaping] : leapsOf(labels, progress)) {
        while (leaping.size() > 1) {
            progress.check();
            const std::size_t a = leaping.back();
            leaping.pop_back();
            const auto b = std::ranges::find_if(leaping, [&, at = row](std::size_t other) {
                return tradePlaces(labels[a], labels[other], at);
            });
            if (b == leaping.end()) {
                continue;
            }
            std::swap(objectIn[a], objectIn[*b]);
            for (const std::size_t label : {a, *b}) {
                pieces[objectIn[label]].push_back({row, label});
                times[objectIn[label]].push_back(labels[label].t[row]);
            }
            leaping.erase(b);
        }
    }
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        if (!pieces[i].empty()) {
            tracks[i] = pieced(labels[i], pieces[i], labels);
        }
    }
    return times;
}

}  // namespace tactus::impacts
