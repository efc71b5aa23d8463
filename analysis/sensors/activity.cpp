#include "analysis/sensors/activity.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tactus::sensors {
namespace {

/// Standard deviations above the largest value that noise is expected to reach.
constexpr double burstMargin = 0.8;
/// The quiet kept round a passage, in values, unless the passage itself is longer.
constexpr double quietValues = 256;

/// Keeps each transform short. No pulse takes anything like this many values to cross.
std::vector<Range> inPieces(const std::vector<Range>& passages) {
    constexpr double longest = 1 << 17;
    std::vector<Range> pieces;
    for (const Range& passage : passages) {
        const double count = passage.length() + 1;
        const double length = std::ceil(count / std::ceil(count / longest));
        for (double from = passage.from; from <= passage.to; from += length) {
            pieces.push_back({from, std::min(from + length - 1, passage.to)});
        }
    }
    return pieces;
}

void extendOrAdd(std::vector<Range>& bursts, Range next) {
    if (!bursts.empty() && next.from <= bursts.back().to + swingValues) {
        bursts.back().to = std::max(bursts.back().to, next.to);
    } else {
        bursts.push_back(next);
    }
}

}  // namespace

Activity::Activity(const Traces& traces, double leastHeight)
    : last_(static_cast<double>(traces.size() - 1)) {
    for (const Trace& trace : traces.sensors) {
        const double threshold =
            std::max(trace.noise * (largestOfNoise(last_) + burstMargin), leastHeight * trace.peak);
        thresholds_.push_back(threshold);
        std::vector<Range>& bursts = bursts_.emplace_back();
        for (std::size_t i = 0; i < trace.values.size(); ++i) {
            if (std::abs(trace.values[i]) > threshold) {
                extendOrAdd(bursts, {static_cast<double>(i), static_cast<double>(i)});
            }
        }
    }
}

std::span<const Range> Activity::burstsOf(std::size_t sensor, Range within) const {
    const std::vector<Range>& bursts = bursts_[sensor];
    const auto first = std::ranges::lower_bound(bursts, within.from, {}, &Range::to);
    return {first, std::ranges::upper_bound(first, bursts.end(), within.to, {}, &Range::from)};
}

Range Activity::span(Range within) const {
    Range span{.from = last_, .to = -1};
    for (std::size_t sensor = 0; sensor < bursts_.size(); ++sensor) {
        if (const auto bursts = burstsOf(sensor, within); !bursts.empty()) {
            span = {std::min(span.from, bursts.front().from), std::max(span.to, bursts.back().to)};
        }
    }
    return span;
}

std::size_t Activity::sensorsActive(Range within) const {
    std::size_t active = 0;
    for (std::size_t sensor = 0; sensor < bursts_.size(); ++sensor) {
        active += isActive(sensor, within) ? 1 : 0;
    }
    return active;
}

Range Activity::clearAround(std::size_t sensor, Range pulse) const {
    const std::vector<Range>& bursts = bursts_[sensor];
    const auto own = std::ranges::lower_bound(bursts, pulse.from, {}, &Range::to);
    const auto next = std::ranges::upper_bound(bursts, pulse.to, {}, &Range::from);
    Range clear;
    if (own != bursts.begin()) {
        clear.from = std::midpoint(std::prev(own)->to, pulse.from);
    }
    if (next != bursts.end()) {
        clear.to = std::midpoint(pulse.to, next->from);
    }
    return clear;
}

std::vector<Range> Activity::passages() const {
    std::vector<Range> all;
    for (const std::vector<Range>& bursts : bursts_) {
        all.insert(all.end(), bursts.begin(), bursts.end());
    }
    if (all.empty()) {
        return {{0, last_}};
    }
    std::ranges::sort(all, {}, &Range::from);
    std::vector<Range> busy;
    for (const Range& burst : all) {
        extendOrAdd(busy, burst);
    }

    // A slow pulse leaves rests between sensors too. Such a rest is told apart by how few sensors
    // are active within its own length before and after it.
    std::vector<Range> passages{{0, last_}};
    for (std::size_t i = 1; i < busy.size(); ++i) {
        const Range rest{busy[i - 1].to, busy[i].from};
        if (2 * sensorsActive({rest.from - rest.length(), rest.from}) > bursts_.size() &&
            2 * sensorsActive({rest.to, rest.to + rest.length()}) > bursts_.size()) {
            passages.back().to = std::floor(std::midpoint(rest.from, rest.to));
            passages.push_back({passages.back().to + 1, last_});
        }
    }
    // Where only a few sensors stand out, the others' pulses may be anywhere in the passage.
    for (Range& passage : passages) {
        if (sensorsActive(passage) >= sensorsNeeded(bursts_.size())) {
            const Range active = span(passage);
            const double quiet = std::max(quietValues, active.length());
            passage = {std::max(passage.from, active.from - quiet),
                       std::min(passage.to, active.to + quiet)};
        }
    }
    return inPieces(passages);
}

std::size_t sensorsNeeded(std::size_t sensors) {
    return std::min((sensors / 2) + 1, std::max<std::size_t>(5, sensors / 3));
}

}  // namespace tactus::sensors
