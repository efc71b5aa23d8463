#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>

#include "analysis/core/error.h"
#include "analysis/impacts/corrections.h"
#include "analysis/impacts/impacts.h"
#include "app/analyses/impacts/impacts.h"
#include "app/analyses/impacts/reading.h"
#include "app/analyses/impacts/settings.h"
#include "app/analyses/impacts/views.h"
#include "app/analyses/impacts/words.h"
#include "app/analyses/import_settings.h"
#include "app/analyses/simulate/examples.h"
#include "app/analyses/stage.h"
#include "app/analyses/time_range.h"

namespace tactus::app::impact {
namespace {

Scanned withEventCounts(impacts::SceneScan scans) {
    constexpr double stepsPerDecade = 30;
    constexpr std::size_t steps = 91;  // up to k = 1000
    std::vector<double> counts(steps);
    for (const auto& scan : scans.tracks) {
        for (const impacts::KinkCandidate& candidate : scan->candidates) {
            const double step = stepsPerDecade * std::log10(candidate.statistic);
            if (step >= 0) {
                ++counts[static_cast<std::size_t>(std::min<double>(step, steps - 1))];
            }
        }
    }
    std::partial_sum(counts.rbegin(), counts.rend(), counts.rbegin());
    std::vector<double> thresholds(steps);
    for (std::size_t step = 0; step < steps; ++step) {
        thresholds[step] = std::pow(10.0, static_cast<double>(step) / stepsPerDecade);
    }
    return {.scans = std::move(scans),
            .thresholds = std::move(thresholds),
            .counts = std::move(counts)};
}

class ImpactOutcome : public Outcome {
public:
    explicit ImpactOutcome(Study study) : study_(std::make_shared<const Study>(std::move(study))) {}

    [[nodiscard]] Json document() const override { return documentOf(*study_); }
    [[nodiscard]] std::vector<LongList> longLists() const override { return longListsOf(*study_); }
    [[nodiscard]] layout::Layout layOut(const layout::View& view, const Progress&) const override {
        return layoutOf(study_, view);
    }
    [[nodiscard]] std::vector<Text> warnings() const override { return warningsOf(*study_); }

private:
    std::shared_ptr<const Study> study_;
};

class ImpactSession : public Session {
public:
    explicit ImpactSession(Paths files) : files_(std::move(files)) {}

    std::shared_ptr<const Outcome> run(const Settings& settings,
                                       const Progress& progress) override {
        const std::vector<impacts::Detector> detectors = detectorsOf(settings);
        const auto read = read_.get(importKey(settings), [&] {
            return readScene(files_, importOptionsOf(settings), progress.part(0, 0.4));
        });
        checkVideoSettings(settings, read->source);
        Study study{
            .settings = settings,
            .scene = within(chosenTracks(*read, settings.list("track")), timeRangeOf(settings)),
            .facts = sceneFactsOf(settings, *read)};
        const double share = 1 / static_cast<double>(detectors.size());
        for (std::size_t i = 0; i < detectors.size(); ++i) {
            study.detections.push_back(
                detect(study, detectors[i], thresholdSettingOf(settings, i),
                       progress.part(0.4, 1).part(i * share, (i + 1) * share)));
        }
        const impacts::SceneScan& scans = study.main().scanned->scans;
        // The figures show what was measured.
        for (std::size_t track = 0; track < scans.tracks.size(); ++track) {
            study.scene.tracks[track] = scans.tracks[track]->track;
        }
        if (study.isComparing()) {
            study.comparison =
                compareEvents(study.result(), *study.detections.back().result, scans);
        }
        study.units = unitsOf(settings, scans, study.scene.source, study.result());
        return std::make_shared<ImpactOutcome>(std::move(study));
    }

    [[nodiscard]] std::map<std::string, Suggestions> suggestions() const override {
        std::vector<std::string> names;
        if (read_.latest()) {
            std::ranges::transform(read_.latest()->tracks, std::back_inserter(names), &Track::name);
        }
        std::map<std::string, Suggestions> offered{
            {"track", {.values = names}},
            {"radius", {.names = names}},
            {"mass", {.names = names}},
            {"compare",
             {.values = {"v1,v2", "fit,v1", "fit,v2", "fit,wavelet", "v1,wavelet", "v2,wavelet"}}}};
        for (const auto& [setting, k] : defaultThresholds_) {
            offered[setting].values = {Text::number(k).str()};
        }
        return offered;
    }

private:
    struct DetectorStages {
        Stage<Scanned> scanned;
        Stage<impacts::ImpactResult> result;
    };

    Detection detect(const Study& study, impacts::Detector detector,
                     const std::string& thresholdSetting, const Progress& progress) {
        const Settings& settings = study.settings;
        impacts::ImpactSettings asked{
            .scan = scanSettingsOf(settings, detector),
            .k = impacts::thresholdOf(detector, settings.optionalNumber(thresholdSetting)),
            .scene = study.facts};
        std::ranges::transform(settings.list("correct"), std::back_inserter(asked.corrections),
                               impacts::parseCorrection);

        defaultThresholds_[thresholdSetting] = impacts::thresholdOf(detector, {});

        DetectorStages& stages = stages_[detector];
        Settings key = importKey(settings)
                           .with(settings.only({"track", "from", "to"}))
                           .with(scanKey(settings, detector));
        const auto scanned = stages.scanned.get(key, [&] {
            return withEventCounts(scanScene(study.scene, asked.scan, progress.part(0, 0.7)));
        });
        // Thresholds that accept the same number of candidates accept the same ones, so a drag
        // along a plateau computes nothing.
        key = key.with(settings.only(sceneSettingNames())).with(settings.only({"correct"}));
        key.set("accepted", static_cast<double>(scanned->scans.countAt(*asked.k)));
        const auto result = stages.result.get(
            key, [&] { return findImpacts(scanned->scans, asked, progress.part(0.7, 1)); });
        return {.scanned = scanned,
                .result = result,
                .k = *asked.k,
                .thresholdSetting = thresholdSetting};
    }

    Paths files_;
    Stage<TrackSet> read_;
    std::map<impacts::Detector, DetectorStages> stages_;
    std::map<std::string, double> defaultThresholds_;  ///< of the latest run, by setting
};

}  // namespace
}  // namespace tactus::app::impact

namespace tactus::app {

Analysis impactsAnalysis() {
    return {
        .command = "impacts",
        .title = tr("Impacts"),
        .summary =
            tr("Finds impacts in trajectories, with their normal, restitution and friction."),
        .settings = impact::declaredSettings(),
        .examples = sceneTrackExamples(),
        .takesFilesTogether = [](const Settings& settings) { return settings.flag("together"); },
        .suits =
            [](const std::filesystem::path& file) {
                return io::outlineOf(file).trackNames.empty() ? Suitability::No
                                                              : Suitability::Likely;
            },
        .open = [](const Paths& files) { return std::make_unique<impact::ImpactSession>(files); }};
}

}  // namespace tactus::app
