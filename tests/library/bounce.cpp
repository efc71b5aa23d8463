#include <analysis/impacts/impacts.h>

int main() {
    const std::vector<double> t{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
    const std::vector<double> y{14, 12, 10, 8, 6, 4, 2, 0, 1, 2, 3, 4, 5, 6, 7};
    const tactus::TrackSet scene{.tracks = {{.name = "puck", .t = t, .axes = {t, y}}}};
    const auto events = tactus::impacts::findImpacts(scene, {}, tactus::Progress()).events;
    return events.size() == 1 && std::abs(events[0].t.value - 7) < 1e-3 ? 0 : 1;
}
