#include <array>
#include <nlohmann/json.hpp>

#include "app/analyses/simulate/views.h"

namespace tactus::app {
namespace {

/// Adding zero turns -0 into 0.
Json jsonOf(dynamics::Vec2 vector) {
    return Json::array({vector.x + 0.0, vector.y + 0.0});
}

Json contactJson(const SceneRun& run, const dynamics::TrueContact& contact) {
    constexpr std::array outcomes{"bounced", "slid", "stuck", "rested"};
    const char* instantKind = run.isString(contact.other) ? "taut" : "impact";
    const bool arrives = !contact.end && contact.approach > 0;
    return {{"t", contact.t},
            {"t_end", contact.end.value_or(missing)},
            {"kind", contact.end ? "lasting" : instantKind},
            {"body", run.nameOf(contact.body)},
            {"other", run.nameOf(contact.other)},
            {"outcome", outcomes.at(static_cast<std::size_t>(contact.outcome))},
            {"slipping", contact.slipping},
            {"point", jsonOf(contact.point)},
            {"normal", jsonOf(contact.normal)},
            {"normal_impulse", contact.normalImpulse},
            {"friction_impulse", contact.frictionImpulse},
            {"approach_speed", contact.approach + 0.0},
            {"restitution", arrives ? contact.departure / contact.approach : missing}};
}

Json bodiesJson(const SceneRun& run) {
    Json bodies = Json::array();
    for (const dynamics::BodyTrack& track : run.truth.tracks) {
        bodies.push_back({{"name", run.nameOf(track.body)},
                          {"mass", run.bodies[track.body].mass},
                          {"inertia", run.bodies[track.body].inertia},
                          {"last_position", jsonOf({track.x.back(), track.y.back()})},
                          {"last_angle", track.angle.back()}});
    }
    return bodies;
}

Json scoresJson(const std::vector<DetectorScore>& scores) {
    Json list = Json::array();
    for (const auto& [detector, score] : scores) {
        list.push_back({{"detector", detector},
                        {"found", score.found.size()},
                        {"missed", score.missed.size()},
                        {"false_alarms", score.falseAlarms.size()},
                        {"f1", score.f1()},
                        {"time_error_s", score.timeError},
                        {"restitution_error", score.restitutionError}});
    }
    return list;
}

}  // namespace

Json simulateDocument(const SimulateResult& result) {
    const SceneRun& run = *result.run;
    Json contacts = Json::array();
    for (const dynamics::TrueContact& contact : run.truth.contacts) {
        contacts.push_back(contactJson(run, contact));
    }
    return {{"duration", run.scene.duration},
            {"fps", run.scene.fps},
            {"frames", run.truth.t.size()},
            {"solver",
             {{"time_step", run.scene.timeStep},
              {"velocity_iterations", run.scene.velocityIterations},
              {"resting_speed", restingSpeedOf(run.scene)},
              {"worst_residuals", run.worstResiduals},
              {"early_bounces", run.truth.earlyBounces}}},
            {"energy", {{"start", run.energy.front()}, {"end", run.energy.back()}}},
            {"bodies", bodiesJson(run)},
            {"contacts", std::move(contacts)},
            {"contacts_end", run.truth.contactsEnd.value_or(missing)},
            {"scores", result.scores ? scoresJson(*result.scores) : Json()}};
}

}  // namespace tactus::app
