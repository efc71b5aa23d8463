#include "analysis/impacts/compare.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace tactus::impacts {
namespace {

bool involves(const Event& event, std::size_t track) {
    return event.jump.track == track ||
           (event.kind == EventKind::Pair && event.encounter->other.track == track);
}

/// The delay and the two indices of every couple of events that could be one.
std::vector<std::tuple<double, std::size_t, std::size_t>> closeEvents(
    const std::vector<Event>& first, const std::vector<Event>& second, const SceneScan& scans) {
    constexpr double matchSteps = 3;
    std::vector<std::tuple<double, std::size_t, std::size_t>> close;
    for (std::size_t i = 0; i < first.size(); ++i) {
        const Event& event = first[i];
        const double reach = matchSteps * scans.tracks[event.jump.track]->step;
        auto other = std::ranges::lower_bound(second, event.t.value - reach, {},
                                              [](const Event& each) { return each.t.value; });
        for (; other != second.end() && other->t.value <= event.t.value + reach; ++other) {
            if (involves(event, other->jump.track) || involves(*other, event.jump.track)) {
                close.emplace_back(std::abs(other->t.value - event.t.value), i,
                                   other - second.begin());
            }
        }
    }
    std::ranges::sort(close);
    return close;
}

}  // namespace

std::vector<Agreement> compareEvents(const ImpactResult& first, const ImpactResult& second,
                                     const SceneScan& scans) {
    std::vector<Agreement> list(first.events.size());
    std::vector<bool> matched(second.events.size());
    for (std::size_t i = 0; i < list.size(); ++i) {
        list[i].first = i;
    }
    for (const auto& [delay, i, j] : closeEvents(first.events, second.events, scans)) {
        if (!list[i].second && !matched[j]) {
            list[i].second = j;
            matched[j] = true;
        }
    }
    for (std::size_t j = 0; j < matched.size(); ++j) {
        if (!matched[j]) {
            list.push_back({.second = j});
        }
    }
    std::ranges::stable_sort(list, {}, [&](const Agreement& each) {
        return (each.first ? first.events[*each.first] : second.events[*each.second]).t.value;
    });
    return list;
}

}  // namespace tactus::impacts
