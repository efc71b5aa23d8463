#include "analysis/contacts/take/tracks.h"

#include <algorithm>

namespace tactus::contacts {

Track trackOf(std::string name, const Series& t,
              const std::function<Vector3(std::size_t row)>& position) {
    std::array<std::vector<double>, 3> axes;
    for (auto& axis : axes) {
        axis.resize(t.size());
    }
    for (std::size_t row = 0; row < t.size(); ++row) {
        const Vector3 point = position(row);
        for (int axis = 0; axis < 3; ++axis) {
            axes[axis][row] = point[axis];
        }
    }
    return {.name = std::move(name),
            .t = t,
            .axes = {std::move(axes[0]), std::move(axes[1]), std::move(axes[2])}};
}

Track meanOf(const Capture& capture, const std::vector<int>& group) {
    const std::vector<Track>& tracks = capture.points.tracks;
    if (group.size() < 2) {
        return group.empty() ? Track() : tracks[group.front()];
    }
    const Series& t = tracks[group.front()].t;
    const Track ofAll = trackOf({}, t, [&](std::size_t row) {
        Vector3 sum = Vector3::Zero();
        for (const int index : group) {
            sum += positionAt(tracks[index], row);
        }
        return Vector3(sum / group.size());
    });
    std::vector<Vector3> sums(t.size(), Vector3::Zero());
    std::vector<int> counts(t.size());
    for (const int index : group) {
        const Track& member = tracks[index];
        const Track offset = withoutGaps(trackOf({}, t, [&](std::size_t row) {
            return Vector3(positionAt(ofAll, row) - positionAt(member, row));
        }));
        for (std::size_t row = 0; row < t.size(); ++row) {
            if (member.isSeen(row)) {
                sums[row] += positionAt(member, row) +
                             (offset.isSeen(row) ? positionAt(offset, row) : Vector3::Zero());
                ++counts[row];
            }
        }
    }
    return trackOf(tracks[group.front()].name, t, [&](std::size_t row) {
        return counts[row] > 0 ? Vector3(sums[row] / counts[row]) : Vector3::Constant(missing);
    });
}

Track withoutGaps(const Track& track) {
    if (std::ranges::none_of(track.axes.front(), [](double x) { return std::isnan(x); })) {
        return track;
    }
    const std::size_t none = track.size();
    std::size_t before = none;
    std::size_t after = 0;
    return trackOf(track.name, track.t, [&](std::size_t row) -> Vector3 {
        before = track.isSeen(row) ? row : before;
        while (after < none && (after < row || !track.isSeen(after))) {
            ++after;
        }
        if (before == none || after == none || before == after) {
            return positionAt(track, std::min({before, after, none - 1}));
        }
        const double share = (track.t[row] - track.t[before]) / (track.t[after] - track.t[before]);
        return (1 - share) * positionAt(track, before) + share * positionAt(track, after);
    });
}

std::vector<Track*> tracksOf(Take& take) {
    std::vector<Track*> tracks;
    tracks.reserve(jointCount);
    for (Track& joint : take.joints) {
        tracks.push_back(&joint);
    }
    for (const Side side : sides) {
        tracks.push_back(&take.handTips[indexOf(side)]);
        for (SolePoint& point : take.soles[indexOf(side)]) {
            tracks.push_back(&point.track);
        }
    }
    std::erase_if(tracks, [](const Track* track) { return track->t.empty(); });
    return tracks;
}

}  // namespace tactus::contacts
