#include "analysis/impacts/fit/samples.h"

#include <algorithm>
#include <array>
#include <limits>

#include "analysis/core/error.h"

namespace tactus::impacts::fit {

Samples::Samples(Track track, const Progress& progress) : track_(std::move(track)) {
    constexpr std::size_t mostRows = std::numeric_limits<std::uint32_t>::max();
    if (track_.size() > mostRows) {
        throw InputError(tr("A track can have at most %1 samples.").arg(mostRows));
    }
    rows_.reserve(track_.size());
    variances_.reserve(track_.size());
    constexpr std::size_t blockRows = 1U << 16U;
    for (std::size_t first = 0; first < track_.size(); first += blockRows) {
        progress.check();
        for (std::size_t row = first; row < std::min(first + blockRows, track_.size()); ++row) {
            if (track_.isSeen(row)) {
                rows_.push_back(static_cast<std::uint32_t>(row));
            }
        }
        variances_.resize(rows_.size(), 1);
    }
}

std::size_t Samples::firstAfter(double t, Rows among) const {
    const auto found = std::partition_point(rows_.begin() + among.first, rows_.begin() + among.end,
                                            [&](std::uint32_t row) { return track_.t[row] <= t; });
    return found - rows_.begin();
}

std::size_t Samples::nextAfter(double t, std::size_t first) const {
    std::size_t span = 1;
    while (first + span < size() && time(first + span) <= t) {
        span *= 2;
    }
    return firstAfter(t, {first + (span / 2), std::min(first + span, size())});
}

Rows Samples::inReach(double t, Rows room) const {
    constexpr double farthestSteps = 1024;
    if (room.size() < 2) {
        return room;
    }
    const double reach = farthestSteps * stepNear(firstAfter(t, room));
    return {firstAfter(t - reach, room), firstAfter(t + reach, room)};
}

double Samples::stepNear(std::size_t index) const {
    constexpr std::size_t reach = 3;
    std::array<double, 2 * reach> steps{};
    std::size_t count = 0;
    for (std::size_t i = std::max(index, reach + 1) - reach; i < std::min(index + reach, size());
         ++i) {
        steps[count++] = time(i) - time(i - 1);
    }
    const std::size_t middle = (count - 1) / 2;
    std::nth_element(steps.begin(), steps.begin() + middle, steps.begin() + count);
    return steps[middle];
}

void Samples::remove(const std::vector<std::size_t>& indices) {
    if (indices.empty()) {
        return;
    }
    std::size_t kept = 0;
    auto next = indices.begin();
    for (std::size_t index = 0; index < size(); ++index) {
        if (next != indices.end() && *next == index) {
            ++next;
            continue;
        }
        rows_[kept] = rows_[index];
        variances_[kept++] = variances_[index];
    }
    rows_.resize(kept);
    variances_.resize(kept);
}

}  // namespace tactus::impacts::fit
