#include "analysis/impacts/last_bounce.h"

#include "analysis/core/statistics.h"
#include "analysis/impacts/jitter.h"
#include "analysis/impacts/rows.h"

namespace tactus::impacts {
namespace {

/// Whether a hop with this restitution would be lost between the samples or in their noise, or is
/// there although the arcs missed it.
bool mayHideHop(const Event& event, double flightBefore, double restitution,
                const TrackScan& scan) {
    constexpr std::size_t fewestSteps = 8;
    constexpr double fewestSigmas = 10;
    const double duration = restitution * flightBefore;
    const double height = restitution * event.contact.approachSpeed.value * duration / 4;
    const Kink& kink = event.jump.kink;
    const Rows hop =
        rowsDuring(scan.track.t, {kink.t + (duration / 4), kink.t + (3 * duration / 4)});
    std::vector<double> rises;
    for (const std::size_t row : spreadRows(scan.track, hop, fewestSteps)) {
        rises.push_back((positionAt(scan.track, row) - kink.position).dot(event.contact.normal));
    }
    // Half the restitution gives a quarter of the height.
    return median(rises) > height / 4 || duration < fewestSteps * scan.step ||
           height < fewestSigmas * scan.noise;
}

}  // namespace

void doubtUnseenHops(std::span<Event* const> events, const TrackScan& scan) {
    constexpr double clearSigmas = 4;
    double usual = missing;  // the latest restitution that is clearly above zero
    for (std::size_t i = 0; i < events.size(); ++i) {
        Event& event = *events[i];
        ContactFigures& contact = event.contact;
        const Estimate e = contact.restitution;
        if (event.kind != EventKind::Impact) {
            usual = missing;
        } else if (e.value < usual / 2 &&
                   mayHideHop(event, event.t.value - events[i - 1]->t.value, usual, scan)) {
            contact.doubt = Doubt::Unresolved;
            contact.restitution = contact.tangentialJump = contact.friction = {};
            contact.slip = Slip::Unknown;
        } else if (contact.doubt == Doubt::None && e.value > clearSigmas * e.sigma) {
            usual = e.value;
        }
    }
}

}  // namespace tactus::impacts
