#include "analysis/impacts/encounter.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/impacts/contact.h"
#include "analysis/impacts/rows.h"

namespace tactus::impacts {
namespace {

/// Each criterion allows this many standard deviations on top of its own tolerance.
constexpr double criterionSigmas = 3;
/// Of the sum of the radii: balls flatten, and a tracked point is seldom the true centre.
constexpr double touchTolerance = 0.1;

double factOf(const std::map<std::string, double>& facts, const SceneScan& scans,
              std::size_t track) {
    const auto found = facts.find(scans.tracks[track]->track.name);
    return found == facts.end() ? missing : found->second;
}

/// The two times, weighted by their precision.
Estimate sharedTime(const Kink& a, const Kink& b) {
    const double spread = std::hypot(a.tSigma, b.tSigma);
    if (!(spread > 0)) {
        return {.value = a.t, .sigma = a.tSigma};
    }
    return {.value = std::lerp(a.t, b.t, std::pow(a.tSigma / spread, 2)),
            .sigma = a.tSigma * b.tSigma / spread};
}

/// From the second body's centre to the first's, at their shared time.
Vector3 lineOfCentres(const Kink& a, const Kink& b) {
    const double t = sharedTime(a, b).value;
    return a.position + a.before.velocity * (t - a.t) - b.position - b.before.velocity * (t - b.t);
}

/// The tracks through which a blow passes from one body to another, each touching the next.
std::vector<std::size_t> chainBetween(const Jump& first, const Jump& second, const SceneScan& scans,
                                      const SceneFacts& facts, double slack) {
    const auto touch = [&](std::size_t a, const Vector3& atA, std::size_t b, const Vector3& atB) {
        const double reach = factOf(facts.radii, scans, a) + factOf(facts.radii, scans, b);
        return std::abs((atA - atB).norm() - reach) <= (touchTolerance * reach) + slack;
    };
    std::vector<std::size_t> chain;
    std::size_t link = first.track;
    Vector3 here = first.kink.position;
    const Vector3& goal = second.kink.position;
    while (!touch(link, here, second.track, goal)) {
        const std::size_t previous = link;
        for (std::size_t next = 0; next < scans.tracks.size() && link == previous; ++next) {
            const auto there = placeAt(*scans.tracks[next], first.kink.t);
            if (there && next != link && next != second.track &&
                (*there - goal).norm() < (here - goal).norm() && touch(link, here, next, *there)) {
                link = next;
                here = *there;
            }
        }
        if (link == previous) {
            return {};
        }
        chain.push_back(link);
    }
    return chain;
}

void testProximity(const Jump& first, Encounter& encounter, const SceneScan& scans,
                   const SceneFacts& facts) {
    const Jump& second = encounter.other;
    const double reach =
        factOf(facts.radii, scans, first.track) + factOf(facts.radii, scans, second.track);
    if (std::isnan(reach)) {
        return;
    }
    const double closing = (first.kink.before.velocity - second.kink.before.velocity).norm();
    const double slack =
        criterionSigmas * std::hypot(scans.tracks[first.track]->noise,
                                     scans.tracks[second.track]->noise,
                                     closing * std::fmax(first.kink.tSigma, second.kink.tSigma));
    encounter.touching = std::abs(encounter.distance - reach) <= (touchTolerance * reach) + slack;
    if (!*encounter.touching && encounter.opposite && encounter.approaching) {
        encounter.via = chainBetween(first, second, scans, facts, slack);
        encounter.touching = !encounter.via.empty();
    }
}

/// Kinetic energy after over before, for masses `ratio` to 1.
Estimate energyKept(const Kink& a, const Kink& b, Estimate ratio) {
    const double before =
        (ratio.value * a.before.velocity.squaredNorm()) + b.before.velocity.squaredNorm();
    const double kept =
        ((ratio.value * a.after.velocity.squaredNorm()) + b.after.velocity.squaredNorm()) / before;
    const auto varianceFrom = [&](const Kink& kink, double mass) {
        Eigen::Matrix<double, 6, 1> gradient;
        gradient << -kept * kink.before.velocity, kink.after.velocity;
        gradient *= 2 * mass / before;
        return gradient.dot(kink.covariance * gradient);
    };
    const double byRatio =
        (a.after.velocity.squaredNorm() - (kept * a.before.velocity.squaredNorm())) / before;
    return {.value = kept,
            .sigma = std::sqrt(varianceFrom(a, ratio.value) + varianceFrom(b, 1) +
                               std::pow(byRatio * ratio.sigma, 2))};
}

void weigh(const Jump& first, Encounter& encounter, const Vector3& push, double givenRatio) {
    constexpr double momentumTolerance = 0.1;  // friction of a table or rail takes a few percent
    const Jump& second = encounter.other;
    const double gained = first.impulse().dot(push);
    const double lost = -second.impulse().dot(push);
    const double gainedSigma = jumpSigmaAlong(first.kink, push);
    const double lostSigma = jumpSigmaAlong(second.kink, push);
    const double ratio = lost / gained;
    encounter.massRatio = {.value = ratio,
                           .sigma = ratio * std::hypot(gainedSigma / gained, lostSigma / lost)};
    if (std::isnan(givenRatio)) {
        encounter.energyKept = energyKept(first.kink, second.kink, encounter.massRatio);
        return;
    }
    const double exchanged = ((givenRatio * gained) + lost) / 2;
    const Estimate balance{
        .value = (givenRatio * first.impulse() + second.impulse()).norm() / exchanged,
        .sigma = std::hypot(givenRatio * gainedSigma, lostSigma) / exchanged};
    encounter.momentumBalance = balance;
    encounter.momentumConserved =
        balance.value <= momentumTolerance + (criterionSigmas * balance.sigma);
    encounter.energyKept = energyKept(first.kink, second.kink, {.value = givenRatio, .sigma = 0});
}

/// The standard deviation of a jump's direction, in radians.
double directionSigma(const Jump& jump) {
    return std::sqrt(jumpCovariance(jump.kink.covariance).trace() / 2) / jump.impulse().norm();
}

}  // namespace

std::optional<Vector3> placeAt(const TrackScan& scan, double t) {
    if (scan.condition == TrackScan::Condition::TooShort) {
        return std::nullopt;
    }
    constexpr double nearSteps = 3;
    const Rows near = rowsDuring(
        scan.track.t, {.from = t - (nearSteps * scan.step), .to = t + (nearSteps * scan.step)});
    std::optional<std::size_t> best;
    for (std::size_t row = near.first; row < near.end; ++row) {
        if (scan.track.isSeen(row) &&
            (!best || std::abs(scan.track.t[row] - t) < std::abs(scan.track.t[*best] - t))) {
            best = row;
        }
    }
    return best ? std::optional(positionAt(scan.track, *best)) : std::nullopt;
}

Encounter encounterOf(const Jump& first, const Jump& second, const SceneScan& scans,
                      const SceneFacts& facts) {
    // A marker off the centre of a body that starts to spin turns its jump by this much.
    constexpr double angleTolerance = 20 * std::numbers::pi / 180;
    constexpr double widestAngle = std::numbers::pi / 3;
    const Vector3 centres = lineOfCentres(first.kink, second.kink);
    const Vector3 push = (first.impulse() - second.impulse()).normalized();
    Encounter encounter{.other = second,
                        .delay = second.kink.t - first.kink.t,
                        .distance = centres.norm(),
                        .misalignment = angleBetween(first.impulse(), -second.impulse())};
    const double angleSigma = std::hypot(directionSigma(first), directionSigma(second));
    encounter.opposite = encounter.misalignment <=
                         std::fmin(angleTolerance + (criterionSigmas * angleSigma), widestAngle);
    encounter.approaching =
        (first.kink.before.velocity - second.kink.before.velocity).dot(push) < 0 &&
        angleBetween(centres, push) < widestAngle;
    testProximity(first, encounter, scans, facts);
    if (encounter.isContact()) {
        weigh(first, encounter, push,
              factOf(facts.masses, scans, first.track) / factOf(facts.masses, scans, second.track));
    }
    return encounter;
}

Event pairEvent(const Jump& first, Encounter encounter, const SceneScan& scans,
                const SceneFacts& facts) {
    const Kink& a = first.kink;
    const Kink& b = encounter.other.kink;
    const RelativeMotion motion{.before = a.before.velocity - b.before.velocity,
                                .after = a.after.velocity - b.after.velocity,
                                .covariance = a.covariance + b.covariance};
    Event event{.kind = EventKind::Pair, .t = sharedTime(a, b), .jump = first};
    // Only radii that match show that the tracked points are the centres of round bodies.
    std::optional<KnownNormal> normal;
    if (encounter.touching) {
        const Vector3 centres = lineOfCentres(a, b);
        const double passing =
            motion.before.norm() * std::sin(angleBetween(motion.before, centres));
        const double offset =
            std::hypot(scans.tracks[first.track]->noise, scans.tracks[encounter.other.track]->noise,
                       passing * event.t.sigma);
        normal = {.direction = centres,
                  .sigma = offset / encounter.distance,
                  .source = NormalSource::Centres};
    }
    event.contact = measureContact(motion, normal, facts);
    event.jump.manual |= encounter.other.manual;
    event.jump.rejected |= encounter.other.rejected;
    if (event.jump.note.empty()) {
        event.jump.note = encounter.other.note;
    }
    event.encounter = std::make_shared<const Encounter>(std::move(encounter));
    return event;
}

}  // namespace tactus::impacts
