#include <nlohmann/json.hpp>

#include "app/analyses/conversions.h"
#include "app/analyses/replay/views.h"

namespace tactus::app {
namespace {

Json vectorJson(const Vector3& vector, std::size_t dimensions) {
    if (std::isnan(vector.x())) {
        return nullptr;
    }
    return std::vector<double>(vector.data(), vector.data() + dimensions);
}

Json surfacesJson(const dynamics::Replay& fit, std::size_t dimensions) {
    Json surfaces = Json::array();
    for (const dynamics::ReplayedSurface& surface : fit.surfaces) {
        surfaces.push_back({{"normal", vectorJson(surface.normal, dimensions)},
                            {"normal_sigma", surface.normalSigma},
                            {"from", vectorJson(surface.from, dimensions)},
                            {"to", vectorJson(surface.to, dimensions)},
                            {"restitution", surface.restitution.value},
                            {"restitution_sigma", surface.restitution.sigma},
                            {"bounces", surface.bounces}});
    }
    return surfaces;
}

Json bouncesJson(const dynamics::Replay& fit, std::size_t dimensions) {
    Json bounces = Json::array();
    for (const dynamics::ReplayedBounce& bounce : fit.bounces) {
        bounces.push_back({{"t", bounce.t},
                           {"surface", bounce.surface},
                           {"position", vectorJson(bounce.position, dimensions)},
                           {"approach_speed", bounce.approach},
                           {"departure_speed", bounce.departure},
                           {"slid", fit.friction.known() ? Json(bounce.slid) : Json()}});
    }
    return bounces;
}

Json reasonsJson(const dynamics::Replay& fit) {
    Json reasons = Json::object();
    for (const auto& [key, parameter] :
         {std::pair{"gravity", &fit.gravity}, std::pair{"restitution", &fit.restitution},
          std::pair{"friction", &fit.friction}, std::pair{"drag", &fit.drag}}) {
        if (!parameter->known()) {
            reasons[key] = parameter->reason.str();
        }
    }
    return reasons;
}

}  // namespace

Json replayDocument(const ReplayResult& result) {
    const dynamics::Replay& fit = result.fit;
    const std::size_t dimensions = result.measured.dimensions();
    Json assumptions = Json::array();
    for (const Text& assumption : fit.assumptions) {
        assumptions.push_back(assumption.str());
    }
    return {{"track", result.measured.name},
            {"units", textOrNull(result.source.unit)},
            {"time_unit", result.timeUnit()},
            {"status", fit.poorFit.empty() ? "good" : "poor"},
            {"poor_fit_reason", textOrNull(fit.poorFit.str())},
            {"gravity", vectorJson(fit.gravityVector, dimensions)},
            {"gravity_sigma", vectorJson(fit.gravitySigma, dimensions)},
            {"gravity_magnitude", fit.gravity.value},
            {"gravity_magnitude_sigma", fit.gravity.sigma},
            {"restitution", fit.restitution.value},
            {"restitution_sigma", fit.restitution.sigma},
            {"restitution_slope", fit.restitutionSlope.value},
            {"restitution_slope_sigma", fit.restitutionSlope.sigma},
            {"restitution_at_speed", fit.fullApproach},
            {"friction", fit.friction.value},
            {"friction_sigma", fit.friction.sigma},
            {"friction_lower_bound", fit.frictionLowerBound},
            {"drag", fit.drag.value},
            {"drag_sigma", fit.drag.sigma},
            {"reasons", reasonsJson(fit)},
            {"assumptions", std::move(assumptions)},
            {"rms_residual", fit.rmsResidual},
            {"noise", fit.noise},
            {"t0", fit.time.from},
            {"t1", fit.time.to},
            {"samples", fit.samples},
            {"glitches", fit.glitches},
            {"rests_at", fit.restsAt},
            {"surfaces", surfacesJson(fit, dimensions)},
            {"bounces", bouncesJson(fit, dimensions)}};
}

}  // namespace tactus::app
