#include "analysis/impacts/fit/samples.h"

#include <algorithm>
#include <array>
#include <limits>

#include "analysis/core/error.h"
#include "analysis/core/statistics.h"

namespace tactus::impacts::fit {

Samples::Samples(const RestoredTrack& restored, const Progress& progress)
    : track_(restored.track), history_(restored.history) {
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

Rows Samples::inReach(double t, Rows span) const {
    constexpr double farthestSteps = 1024;
    if (span.size() < 2) {
        return span;
    }
    const double reach = farthestSteps * stepNear(firstAfter(t, span));
    // A parabola and one sample to check it, or else no samples, as at the drop itself.
    const double step = reach / farthestSteps;
    const auto isTooNear = [&](double drop) {
        return std::abs(drop - t) < 4 * step && std::abs(drop - t) > step;
    };
    Range time{t - reach, t + reach};
    for (auto drop = std::ranges::lower_bound(history_.dropped, time.from);
         drop != history_.dropped.end() && *drop < time.to; ++drop) {
        if (!isTooNear(*drop)) {
            (*drop < t ? time.from : time.to) = *drop;
        }
    }
    return {firstAfter(time.from, span), firstAfter(time.to, span)};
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

void Samples::measureTopSpeed() {
    constexpr std::size_t enoughSpeeds = 1024;
    constexpr std::size_t steps = 4;
    constexpr double share = 0.95;
    std::vector<double> speeds{0};
    for (std::size_t index = 0; index + steps < size(); index += 1 + (size() / enoughSpeeds)) {
        speeds.push_back(velocity(index, index + steps).norm());
    }
    topSpeed_ = quantile(std::move(speeds), share);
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
