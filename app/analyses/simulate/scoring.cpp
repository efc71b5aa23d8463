#include <array>

#include "analysis/dynamics/tracker.h"
#include "analysis/impacts/impacts.h"
#include "app/analyses/simulate/run.h"

namespace tactus::app {
namespace {

std::vector<dynamics::Detection> detectionsOf(const impacts::ImpactResult& result,
                                              const std::vector<dynamics::BodyTrack>& tracks) {
    std::vector<dynamics::Detection> detections;
    for (const impacts::Event& event : result.events) {
        detections.push_back({.t = event.t.value,
                              .body = tracks[event.jump.track].body,
                              .restitution = event.contact.restitution.value});
        if (event.kind == impacts::EventKind::Pair) {
            detections.back().other = tracks[event.encounter->other.track].body;
        }
    }
    return detections;
}

}  // namespace

std::vector<DetectorScore> scoreDetectors(const SceneRun& run,
                                          const std::vector<dynamics::BodyTrack>& seen,
                                          const Progress& progress) {
    using impacts::Detector;
    constexpr std::array detectors{std::pair{"fit", Detector::Fit}, std::pair{"v1", Detector::V1},
                                   std::pair{"v2", Detector::V2},
                                   std::pair{"wavelet", Detector::Wavelet}};
    const TrackSet tracks = dynamics::trackSetOf(run.scene, run.truth.t, seen);
    const double share = 1.0 / detectors.size();
    std::vector<DetectorScore> scores;
    for (const auto& [name, detector] : detectors) {
        const double done = share * static_cast<double>(scores.size());
        const impacts::ImpactResult result = impacts::findImpacts(
            tracks, {.scan = {.detector = detector}}, progress.part(done, done + share));
        scores.push_back(
            {name, dynamics::scoreDetections(run.scene, run.truth, detectionsOf(result, seen))});
    }
    return scores;
}

}  // namespace tactus::app
