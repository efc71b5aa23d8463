#include "analysis/dynamics/score.h"

#include <algorithm>
#include <span>

#include "analysis/core/statistics.h"

namespace tactus::dynamics {
namespace {

/// The true impacts of each moving body, in time order.
class ImpactsByBody {
public:
    ImpactsByBody(const Scene& scene, const Simulation& truth)
        : lists_(scene.bodies.size() + scene.strings.size()) {
        for (const TrueContact& contact : truth.contacts) {
            if (!contact.end) {
                lists_[contact.body].push_back(&contact);
                if (contact.other < scene.bodies.size() && scene.bodies[contact.other].mass) {
                    lists_[contact.other].push_back(&contact);
                }
            }
        }
    }

    [[nodiscard]] std::span<const TrueContact* const> near(std::size_t body, double t,
                                                           double within) const {
        const auto time = [](const TrueContact* contact) { return contact->t; };
        return {std::ranges::lower_bound(lists_[body], t - within, {}, time),
                std::ranges::upper_bound(lists_[body], t + within, {}, time)};
    }

private:
    std::vector<std::vector<const TrueContact*>> lists_;
};

bool isClear(const TrueContact& contact, const Scene& scene, const ImpactsByBody& impacts) {
    const double room = clearFrames / scene.fps;
    return !contact.end && contact.approach > restingSpeedOf(scene) && contact.t >= room &&
           contact.t + room <= scene.duration &&
           impacts.near(contact.body, contact.t, room).size() == 1 &&
           impacts.near(contact.other, contact.t, room).size() <= 1;
}

}  // namespace

double Score::f1() const {
    const auto hits = static_cast<double>(2 * found.size());
    const double all = hits + static_cast<double>(missed.size() + falseAlarms.size());
    return all > 0 ? hits / all : missing;
}

Score scoreDetections(const Scene& scene, const Simulation& truth,
                      const std::vector<Detection>& detections) {
    const ImpactsByBody impacts(scene, truth);
    std::vector<const Detection*> matches(truth.contacts.size());
    Score score;
    for (const Detection& detection : detections) {
        const double window = matchFrames / scene.fps;
        auto candidates = impacts.near(detection.body, detection.t, window);
        if (candidates.empty() && detection.other) {
            candidates = impacts.near(*detection.other, detection.t, window);
        }
        if (candidates.empty()) {
            score.falseAlarms.push_back(detection.t);
            continue;
        }
        // A clear impact is the only candidate. Each of its two bodies may report it once.
        const Detection*& match = matches[candidates.front() - truth.contacts.data()];
        if (match && match->body == detection.body && isClear(*candidates[0], scene, impacts)) {
            score.falseAlarms.push_back(detection.t);
        } else if (!match) {
            match = &detection;
        }
    }
    std::vector<double> timeErrors;
    std::vector<double> restitutionErrors;
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const TrueContact& contact = truth.contacts[i];
        if (!isClear(contact, scene, impacts)) {
            continue;
        }
        if (!matches[i]) {
            score.missed.push_back(contact.t);
            continue;
        }
        score.found.push_back(matches[i]->t);
        timeErrors.push_back(std::abs(matches[i]->t - contact.t));
        restitutionErrors.push_back(
            std::abs(matches[i]->restitution - contact.departure / contact.approach));
    }
    score.timeError = median(std::move(timeErrors));
    score.restitutionError = median(std::move(restitutionErrors));
    return score;
}

}  // namespace tactus::dynamics
