#include "analysis/contacts/false_flights.h"

#include <algorithm>

#include "analysis/contacts/holds.h"
#include "analysis/contacts/signals.h"
#include "analysis/contacts/timelines.h"

namespace tactus::contacts {
namespace {

constexpr double gravity = 9.81;  // m/s²
/// s. In less, a free fall bends the hips' path by under 5 cm, which is too little to judge.
constexpr double shortestJudgedFlight = 0.2;
/// m at referenceStature: about as high as a foot gets on tiptoe.
constexpr double highestTiptoe = 0.1;
/// s that the foot may be off the floor beyond the flight. A step takes longer.
constexpr double longestOverhang = 0.15;

/// The span of a foot that ends as the flight starts, if the foot stays low until its next one.
std::vector<Span>::iterator spanBeforeTiptoe(std::vector<Span>& lane, const Probe& foot,
                                             const Probes& probes, Range flight) {
    const auto next = std::ranges::lower_bound(lane, flight.to, {}, &Span::t0);
    if (next == lane.begin() || next == lane.end()) {
        return lane.end();
    }
    const Range away{(next - 1)->t1, next->t0};
    const Rows rows = rowsWithin(probes.t, away);
    const auto isLow = [&](double height) { return height < highestTiptoe * probes.scale(); };
    const bool staysDown =
        away.length() < flight.length() + longestOverhang &&
        std::all_of(foot.distance.begin() + rows.begin, foot.distance.begin() + rows.end, isLow);
    return staysDown ? next - 1 : lane.end();
}

}  // namespace

FlightArch archOver(Range flight, const Probes& probes) {
    const Rows rows = rowsWithin(probes.t, flight);
    const Series& height = probes.hipsHeight;
    if (height.empty() || rows.size() < 3 || flight.length() < shortestJudgedFlight) {
        return {};
    }
    const double duration = rows.timeOn(probes.t).length();
    const double freeFall = gravity * duration * duration / 8;
    return {.height = height[(rows.begin + rows.last()) / 2] -
                      (height[rows.begin] + height[rows.last()]) / 2,
            .least = freeFall / 2};
}

void closeFalseFlights(std::vector<std::vector<Span>>& lanes, const Probes& probes) {
    std::vector<Span> spans;
    for (const auto& lane : lanes) {
        spans.insert(spans.end(), lane.begin(), lane.end());
    }
    for (const auto& [time, bearers] : weightOf(spans, probes.time())) {
        if (!bearers.empty() || time.length() > longestFlight ||
            !archOver(time, probes).defiesGravity()) {
            continue;
        }
        for (std::size_t index = 0; index < lanes.size(); ++index) {
            if (!probes.all[index].isFootOfTake()) {
                continue;
            }
            auto& lane = lanes[index];
            if (const auto before = spanBeforeTiptoe(lane, probes.all[index], probes, time);
                before != lane.end()) {
                before->t1 = before[1].t1;
                before->t1Sigma = before[1].t1Sigma;
                lane.erase(before + 1);
                break;
            }
        }
    }
}

}  // namespace tactus::contacts
