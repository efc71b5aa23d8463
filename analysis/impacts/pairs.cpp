#include "analysis/impacts/pairs.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/impacts/appearance.h"
#include "analysis/impacts/contact.h"
#include "analysis/impacts/encounter.h"

namespace tactus::impacts {
namespace {

/// How far a jump's time may be from the collision's.
double timeSlack(const Jump& jump, const SceneScan& scans) {
    constexpr double leastSteps = 0.8;  // v2 can put the two peaks on neighbouring samples
    constexpr double mostSteps = 10;
    constexpr double sigmas = 3;
    const double step = scans.tracks[jump.track]->step;
    return (jump.kink.duration / 2) +
           std::fmin(std::fmax(leastSteps * step, sigmas * jump.kink.tSigma), mostSteps * step);
}

class Pairing {
public:
    Pairing(const JumpsByTrack& jumps, const SceneScan& scans, const SceneFacts& facts)
        : jumps_(jumps), scans_(scans), facts_(facts) {}

    /// Joins simultaneous jumps, the closest bodies first.
    void joinSimultaneous(const Progress& progress) {
        std::vector<Match> contacts;
        for (const auto& [first, second] : simultaneous(progress)) {
            progress.check();
            Encounter encounter = encounterOf(*first, *second, scans_, facts_);
            if (encounter.isContact()) {
                contacts.push_back({first, second, std::move(encounter)});
            } else if (encounter.touching.value_or(false) ||
                       (encounter.opposite && encounter.approaching)) {
                nearMisses_.emplace(first, std::make_shared<const Encounter>(std::move(encounter)));
            }
        }
        std::ranges::stable_sort(contacts, {},
                                 [](const Match& match) { return match.encounter.distance; });
        for (const Match& match : contacts) {
            if (!paired_.contains(match.first) && !paired_.contains(match.second)) {
                paired_.insert({match.first, match.second});
                events_.push_back(collisionOf(match, progress));
            }
        }
    }

    /// A heavy body's jump can stay below the threshold. Once its time and direction are known
    /// from the light body, much less evidence is enough.
    void joinFaintPartners(const Progress& progress) {
        std::vector<std::vector<const Jump*>> suspects(jumps_.size());
        for (const auto& ofTrack : jumps_) {
            for (const Jump& jump : ofTrack) {
                progress.check();
                const auto partner = paired_.contains(&jump) ? std::nullopt : bodyBehind(jump);
                if (partner && !joinIfAppearing(jump, *partner)) {
                    suspects[*partner].push_back(&jump);
                }
            }
        }
        for (std::size_t track = 0; track < suspects.size(); ++track) {
            if (!suspects[track].empty()) {
                lookForPartners(track, suspects[track], progress);
            }
        }
    }

    std::vector<Event> finish() {
        std::size_t count = 0;
        for (const auto& ofTrack : jumps_) {
            count += ofTrack.size();
        }
        events_.reserve(count);
        for (const auto& ofTrack : jumps_) {
            for (const Jump& jump : ofTrack) {
                if (!paired_.contains(&jump)) {
                    const auto miss = nearMisses_.find(&jump);
                    events_.push_back(
                        {.t = {.value = jump.kink.t, .sigma = jump.kink.tSigma},
                         .jump = jump,
                         .encounter = miss == nearMisses_.end() ? nullptr : miss->second});
                }
            }
        }
        const auto timeOf = [](const Event& event) { return event.t.value; };
        if (!std::ranges::is_sorted(events_, {}, timeOf)) {
            std::ranges::stable_sort(events_, {}, timeOf);
        }
        return std::move(events_);
    }

private:
    struct Match {
        const Jump* first;
        const Jump* second;
        Encounter encounter;
    };

    /// Jumps of different tracks whose times overlap, the earlier track first.
    [[nodiscard]] std::vector<std::pair<const Jump*, const Jump*>> simultaneous(
        const Progress& progress) const {
        std::vector<std::pair<Range, const Jump*>> spans;
        for (const auto& ofTrack : jumps_) {
            for (const Jump& jump : ofTrack) {
                const double slack = timeSlack(jump, scans_);
                spans.emplace_back(Range{jump.kink.t - slack, jump.kink.t + slack}, &jump);
            }
        }
        std::ranges::stable_sort(spans, {}, [](const auto& span) { return span.first.from; });
        std::vector<std::pair<const Jump*, const Jump*>> found;
        for (auto a = spans.begin(); a != spans.end(); ++a) {
            progress.check();
            for (auto b = a + 1; b != spans.end() && b->first.from <= a->first.to; ++b) {
                if (a->second->track != b->second->track) {
                    const auto [first, second] =
                        std::ranges::minmax(a->second, b->second, {}, &Jump::track);
                    found.emplace_back(first, second);
                }
            }
        }
        return found;
    }

    /// Measures a jump again, leaving out `duration` around the time `t`.
    [[nodiscard]] Jump measuredClearOf(const Jump& jump, double t, double duration,
                                       const Progress& progress) const {
        const std::vector<Jump>& own = jumps_[jump.track];
        const auto index = static_cast<std::size_t>(&jump - own.data());
        const std::size_t first = index - (index > 0 ? 1 : 0);
        std::vector<KinkRequest> requests;
        for (std::size_t i = first; i < std::min(index + 2, own.size()); ++i) {
            requests.push_back({.t = own[i].kink.t});
        }
        requests[index - first] = {.t = t, .holdTime = false, .duration = duration};
        Jump again = jump;
        if (const auto measured =
                scans_.tracks[jump.track]->jumpsAt(requests, progress)[index - first]) {
            again.kink = measured->kink;
            again.kink.statistic = jump.kink.statistic;
            again.kink.duration = jump.kink.duration;
        }
        return again;
    }

    /// A contact that lasts is as long for one body as for the other, and bumpers soften its ends.
    /// So both are measured again on samples well clear of it.
    [[nodiscard]] Event collisionOf(const Match& match, const Progress& progress) const {
        constexpr double clearDurations = 2.5;
        const Jump& first = *match.first;
        const Jump& second = *match.second;
        const double clear = clearDurations * std::max(first.kink.duration, second.kink.duration);
        if (clear > 0 && !first.manual && !second.manual) {
            const double t = (first.kink.t + second.kink.t) / 2;
            const Jump again = measuredClearOf(first, t, clear, progress);
            Encounter encounter =
                encounterOf(again, measuredClearOf(second, t, clear, progress), scans_, facts_);
            if (encounter.isContact()) {
                return pairEvent(again, std::move(encounter), scans_, facts_);
            }
        }
        return pairEvent(first, match.encounter, scans_, facts_);
    }

    /// The nearest track on the side that the push came from.
    [[nodiscard]] std::optional<std::size_t> bodyBehind(const Jump& jump) const {
        constexpr double widestAngle = 0.8;  // radians: a friction coefficient of 1
        std::optional<std::size_t> nearest;
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t track = 0; track < jumps_.size(); ++track) {
            const auto place = placeAt(*scans_.tracks[track], jump.kink.t);
            if (track == jump.track || !place) {
                continue;
            }
            const Vector3 away = jump.kink.position - *place;
            if (away.norm() < least && angleBetween(away, jump.impulse()) < widestAngle) {
                least = away.norm();
                nearest = track;
            }
        }
        return nearest;
    }

    /// A body that is first seen as it is struck is taken to have been at rest.
    bool joinIfAppearing(const Jump& jump, std::size_t partner) {
        if (auto kink = appearanceAt(*scans_.tracks[partner], jump.kink.t)) {
            kink->tSigma = jump.kink.tSigma;
            joinIfPushedBack(jump, {.track = partner, .kink = *kink}, true);
        }
        return paired_.contains(&jump);
    }

    void lookForPartners(std::size_t track, const std::vector<const Jump*>& suspects,
                         const Progress& progress) {
        std::vector<const Jump*> all = suspects;
        for (const Jump& own : jumps_[track]) {
            all.push_back(&own);
        }
        std::ranges::stable_sort(all, {}, [](const Jump* jump) { return jump->kink.t; });
        std::vector<KinkRequest> requests;
        requests.reserve(all.size());
        for (const Jump* jump : all) {
            requests.push_back({.t = jump->kink.t, .duration = jump->kink.duration});
        }
        auto measured = scans_.tracks[track]->jumpsAt(requests, progress);
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (all[i]->track != track && measured[i]) {
                measured[i]->track = track;
                measured[i]->kink.tSigma = all[i]->kink.tSigma;
                joinIfPushedBack(*all[i], *measured[i], false);
            }
        }
    }

    void joinIfPushedBack(const Jump& clear, const Jump& faint, bool unseenBefore) {
        constexpr double leastSigmas = 4;
        const Vector3 back = -clear.impulse().normalized();
        Encounter encounter = encounterOf(clear, faint, scans_, facts_);
        // Two wobbles can coincide, but only a collision stops the bodies from closing.
        const double closingBefore =
            (clear.kink.before.velocity - faint.kink.before.velocity).dot(back);
        const double closingAfter =
            (clear.kink.after.velocity - faint.kink.after.velocity).dot(back);
        if (encounter.isContact() && closingAfter < closingBefore / 2 &&
            faint.impulse().dot(back) > leastSigmas * jumpSigmaAlong(faint.kink, back)) {
            encounter.faint = true;
            encounter.unseenBefore = unseenBefore;
            paired_.insert(&clear);
            events_.push_back(pairEvent(clear, std::move(encounter), scans_, facts_));
        }
    }

    const JumpsByTrack& jumps_;
    const SceneScan& scans_;
    const SceneFacts& facts_;
    std::set<const Jump*> paired_;
    std::map<const Jump*, std::shared_ptr<const Encounter>> nearMisses_;
    std::vector<Event> events_;
};

}  // namespace

std::vector<Event> pairUp(const JumpsByTrack& jumps, const SceneScan& scans,
                          const SceneFacts& facts, const Progress& progress) {
    Pairing pairing(jumps, scans, facts);
    if (jumps.size() > 1) {
        pairing.joinSimultaneous(progress);
        // The published rule asks for a spike on both tracks.
        if (!isPublished(scans.detector)) {
            pairing.joinFaintPartners(progress);
        }
    }
    return pairing.finish();
}

}  // namespace tactus::impacts
