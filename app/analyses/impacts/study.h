#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

#include "analysis/impacts/compare.h"
#include "analysis/impacts/scan.h"
#include "analysis/layout/layout.h"

// Everything that the document and the views are made from.
namespace tactus::app::impact {

constexpr double degrees(double radians) {
    return radians * 180 / std::numbers::pi;
}

/// The units in which results are stated. Plots of positions keep the file's own.
struct Units {
    std::string length;  ///< empty when the file does not say
    bool inFrames = false;
    double factor = 1;        ///< from the file's unit of length
    impacts::Estimate scale;  ///< metres in one of the file's units, once calibrated
    std::string scaleFrom;    ///< "given", "ruler" or "gravity"

    [[nodiscard]] std::string time() const { return inFrames ? "frame" : "s"; }
    [[nodiscard]] std::string speed() const { return length.empty() ? "" : length + "/" + time(); }
    [[nodiscard]] std::string acceleration() const { return length.empty() ? "" : speed() + "²"; }
    [[nodiscard]] impacts::Estimate scaled(impacts::Estimate inFileUnits) const {
        return {.value = factor * inFileUnits.value, .sigma = factor * inFileUnits.sigma};
    }
};

/// Throws UsageError when the settings give two scales, InputError when gravity gives none.
Units unitsOf(const Settings& settings, const impacts::SceneScan& scans, const Provenance& source,
              const impacts::ImpactResult& result);

/// A scan, with the number of events that each of some thresholds would give.
struct Scanned {
    impacts::SceneScan scans;
    Series thresholds;
    Series counts;
};

/// What one detector found.
struct Detection {
    std::shared_ptr<const Scanned> scanned;
    std::shared_ptr<const impacts::ImpactResult> result;
    double k = 0;
    std::string thresholdSetting;

    [[nodiscard]] impacts::Detector detector() const { return scanned->scans.detector; }
    [[nodiscard]] const impacts::TrackScan& scan(std::size_t track) const {
        return *scanned->scans.tracks[track];
    }
    /// From the unit of the detector's signal, which for v1 and v2 holds a length.
    [[nodiscard]] double signalFactor(const Units& units) const {
        return impacts::isPublished(detector()) ? units.factor : 1;
    }
};

struct Study {
    Settings settings;
    TrackSet scene;
    impacts::SceneFacts facts;
    std::vector<Detection> detections;  ///< two when comparing
    std::vector<impacts::Agreement> comparison;
    Units units;

    [[nodiscard]] bool isComparing() const { return detections.size() > 1; }
    [[nodiscard]] const Detection& main() const { return detections.front(); }
    [[nodiscard]] const impacts::ImpactResult& result() const { return *main().result; }
    [[nodiscard]] const std::string& nameOf(std::size_t track) const {
        return scene.tracks[track].name;
    }
    [[nodiscard]] std::size_t dimensions() const;
    /// How many events both detectors found, then only the first, then only the second.
    [[nodiscard]] std::array<std::size_t, 3> agreementCounts() const;
};

/// The shortest usual time between samples of any track.
double usualStep(const Study& study);

layout::Key eventKey(std::size_t detection, std::size_t index);
layout::Key rejectedKey(std::size_t index);
layout::Key regimeKey(std::size_t index);

/// What a key names in a study.
struct Selection {
    const impacts::Event* event = nullptr;
    std::size_t detection = 0;
    std::size_t index = 0;  ///< among that detection's events, unless the event is rejected
    const impacts::Regime* regime = nullptr;

    /// The track that plots of a single track show.
    [[nodiscard]] std::size_t track() const {
        return event ? event->jump.track : (regime ? regime->track : 0);
    }
};

Selection selectionOf(const Study& study, const layout::Key& key);

}  // namespace tactus::app::impact
