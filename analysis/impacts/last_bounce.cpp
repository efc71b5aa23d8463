#include "analysis/impacts/last_bounce.h"

namespace tactus::impacts {
namespace {

/// Whether a hop with this restitution would be lost between the samples or in their noise.
bool wouldBeUnseen(const Event& event, double flightBefore, double restitution,
                   const TrackScan& scan) {
    constexpr double fewestSteps = 8;
    constexpr double fewestSigmas = 10;
    const double duration = restitution * flightBefore;
    const double height = restitution * event.contact.approachSpeed.value * duration / 4;
    return duration < fewestSteps * scan.step || height < fewestSigmas * scan.noise;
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
                   wouldBeUnseen(event, event.t.value - events[i - 1]->t.value, usual, scan)) {
            contact.doubt = Doubt::Unresolved;
            contact.restitution = contact.tangentialJump = contact.friction = {};
            contact.slip = Slip::Unknown;
        } else if (contact.doubt == Doubt::None && e.value > clearSigmas * e.sigma) {
            usual = e.value;
        }
    }
}

}  // namespace tactus::impacts
