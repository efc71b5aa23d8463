#include "app/analyses/impacts/study.h"

#include <algorithm>
#include <charconv>

#include "analysis/core/error.h"
#include "analysis/impacts/summary.h"
#include "app/analyses/impacts/settings.h"

namespace tactus::app::impact {

Units unitsOf(const Settings& settings, const impacts::SceneScan& scans, const Provenance& source,
              const impacts::ImpactResult& result) {
    Units units{.length = source.unit, .inFrames = source.inFrames};
    const auto calibrate = [&](const std::string& from, impacts::Estimate scale) {
        if (units.scale.known()) {
            throw UsageError(tr("Give only one of --scale, --ruler and --scale-from-gravity."));
        }
        units.length = "m";
        units.factor = scale.value;
        units.scale = scale;
        units.scaleFrom = from;
    };
    if (settings.has("scale")) {
        calibrate("given", {.value = 1 / settings.number("scale"), .sigma = 0});
    }
    if (!settings.text("ruler").empty()) {
        const auto ruler = lineOf(settings.text("ruler"), "ruler");
        calibrate("ruler", impacts::scaleFromLength((ruler.to - ruler.from).norm(),
                                                    settings.number("ruler-length"),
                                                    scans.tracks.front()->noise));
    }
    if (settings.flag("scale-from-gravity")) {
        if (source.inFrames) {
            throw InputError(tr("A scale from gravity needs times in seconds. Give --fps."));
        }
        calibrate("gravity", impacts::scaleFromGravity(result.regimes, settings.number("gravity")));
        if (!units.scale.known()) {
            throw InputError(tr("No track is in free flight, so gravity cannot give the scale."));
        }
    }
    return units;
}

std::size_t Study::dimensions() const {
    return std::ranges::max_element(scene.tracks, {}, &Track::dimensions)->dimensions();
}

std::array<std::size_t, 3> Study::agreementCounts() const {
    std::array<std::size_t, 3> counts{};
    for (const impacts::Agreement& each : comparison) {
        ++counts.at(each.first ? (each.second ? 0 : 1) : 2);
    }
    return counts;
}

double usualStep(const Study& study) {
    double step = missing;
    for (const auto& scan : study.main().scanned->scans.tracks) {
        step = std::fmin(step, scan->step);
    }
    return step;
}

layout::Key eventKey(std::size_t detection, std::size_t index) {
    return (detection == 0 ? "event:" : "second:") + std::to_string(index);
}

layout::Key rejectedKey(std::size_t index) {
    return "rejected:" + std::to_string(index);
}

layout::Key regimeKey(std::size_t index) {
    return "regime:" + std::to_string(index);
}

Selection selectionOf(const Study& study, const layout::Key& key) {
    std::size_t index = 0;
    std::from_chars(key.data() + (key.find(':') + 1), key.data() + key.size(), index);
    for (std::size_t detection = 0; detection < study.detections.size(); ++detection) {
        const auto& events = study.detections[detection].result->events;
        if (key == eventKey(detection, index) && index < events.size()) {
            return {.event = &events[index], .detection = detection, .index = index};
        }
    }
    const impacts::ImpactResult& result = study.result();
    if (key == rejectedKey(index) && index < result.rejected.size()) {
        return {.event = &result.rejected[index]};
    }
    if (key == regimeKey(index) && index < result.regimes.size()) {
        return {.regime = &result.regimes[index]};
    }
    return {};
}

}  // namespace tactus::app::impact
