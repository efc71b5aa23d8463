#include "app/analyses/impacts/marks.h"

#include <algorithm>
#include <array>

namespace tactus::app::impact {

using layout::Colour;
using layout::Marker;

layout::Style trackStyle(std::size_t track) {
    // Orange and red are kept for events and thresholds.
    constexpr std::array colours{Colour::Blue, Colour::Green,  Colour::Purple,
                                 Colour::Sky,  Colour::Yellow, Colour::Muted};
    constexpr std::array markers{Marker::Dot,      Marker::Square, Marker::Diamond,
                                 Marker::Triangle, Marker::Ring,   Marker::Cross};
    return {.colour = colours.at(track % colours.size()),
            .marker = markers.at(track % markers.size())};
}

layout::Style eventStyle(const impacts::Event& event) {
    constexpr std::array markers{Marker::Dot, Marker::Diamond, Marker::Triangle};
    if (event.jump.rejected) {
        return {.colour = Colour::Muted, .marker = Marker::Cross};
    }
    return {.colour = Colour::Orange,
            .marker = event.jump.manual ? Marker::Square
                                        : markers.at(static_cast<std::size_t>(event.kind))};
}

impacts::Rows eventsDuring(const std::vector<impacts::Event>& events, Range time) {
    const auto timeOf = [](const impacts::Event& event) { return event.t.value; };
    return {.first = static_cast<std::size_t>(
                std::ranges::lower_bound(events, time.from, {}, timeOf) - events.begin()),
            .end = static_cast<std::size_t>(std::ranges::upper_bound(events, time.to, {}, timeOf) -
                                            events.begin())};
}

impacts::Rows plottedTracks(const Viewing& viewing) {
    const std::size_t count = viewing.study.scene.tracks.size();
    const std::size_t end = std::min(count, viewing.selection.track() + mostPlottedTracks);
    return {.first = end - std::min(end, mostPlottedTracks), .end = end};
}

std::vector<const impacts::Jump*> jumpsOf(const impacts::Event& event) {
    if (event.kind == impacts::EventKind::Pair) {
        return {&event.jump, &event.encounter->other};
    }
    return {&event.jump};
}

Vector3 fittedPosition(const impacts::Kink& kink, double t) {
    return (t < kink.t ? kink.before : kink.after).positionAfter(t - kink.t);
}

Range fittedSpan(const impacts::Kink& kink, const Track& track) {
    return {.from = std::min(kink.t, track.t[kink.before.rows.first]),
            .to = std::max(kink.t, track.t[kink.after.rows.end - 1])};
}

std::vector<double> arcTimes(const impacts::Kink& kink, const Track& track) {
    constexpr int steps = 32;
    const Range span = fittedSpan(kink, track);
    std::vector<double> times;
    for (int step = 0; step <= steps; ++step) {
        times.push_back(std::lerp(span.from, std::nextafter(kink.t, span.from),
                                  static_cast<double>(step) / steps));
    }
    times.push_back(missing);
    for (int step = 0; step <= steps; ++step) {
        times.push_back(std::lerp(kink.t, span.to, static_cast<double>(step) / steps));
    }
    return times;
}

}  // namespace tactus::app::impact
