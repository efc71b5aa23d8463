#include "app/analyses/sync/sync.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/analyses/stage.h"
#include "app/analyses/sync/examples.h"
#include "app/analyses/sync/settings.h"
#include "io/media/media_file.h"

namespace tactus::app {
namespace {

class SyncOutcome : public Outcome {
public:
    explicit SyncOutcome(SyncResult result) : result_(std::move(result)) {}

    [[nodiscard]] Json document() const override { return syncDocument(result_); }
    [[nodiscard]] layout::Layout layOut(const layout::View& view,
                                        const Progress& progress) const override {
        return syncLayout(result_, view, progress);
    }
    [[nodiscard]] std::vector<Text> warnings() const override { return result_.warnings; }
    void write(const std::string& /*exportName*/, const std::filesystem::path& target,
               const Paths& inputs, const Progress& progress) const override {
        writeAlignedAudio(result_, target, inputs, progress);
    }

private:
    SyncResult result_;
};

class SyncSession : public Session {
public:
    explicit SyncSession(Paths files) : files_(std::move(files)) {}

    std::shared_ptr<const Outcome> run(const Settings& settings,
                                       const Progress& progress) override {
        SyncResult result{.bandSettings = bandSettingsOf(settings),
                          .matrix = settings.text("matrix")};
        result.inputs = inputs_.get(settings.only({"channel"}), [&] {
            const std::optional<double> channel = settings.optionalNumber("channel");
            return readSyncInputs(
                files_, channel ? std::optional(static_cast<int>(*channel) - 1) : std::nullopt,
                progress.part(0, 0.5));
        });
        result.warnings = result.inputs->warnings;
        result.scene = sceneOf(settings, *result.inputs, result.warnings);
        align(settings, result, progress.part(0.5, 0.95));
        place(settings, result, progress.part(0.95, 1));
        result.intervals = sound::measureIntervals(*result.timeline, result.scene);
        // Among many sounds, nothing says that anything flew from the first to the second.
        if (result.scene.separation || result.timeline->sounds.size() == 2) {
            result.flight = sound::flightOf(result.intervals);
        }
        result.verdict =
            sound::judge({result.inputs->names, result.inputs->recordings, *result.alignment,
                          *result.timeline, *result.overlap, *result.bands, result.intervals});
        return std::make_shared<SyncOutcome>(std::move(result));
    }

    [[nodiscard]] std::map<std::string, Suggestions> suggestions() const override {
        if (!inputs_.latest()) {
            return {};
        }
        return {{"reference", {.values = inputs_.latest()->names}}};
    }

private:
    /// The key of the timeline, and of what follows from it and from these settings.
    static Settings timelineKey(const Settings& settings, std::vector<std::string> more = {}) {
        more.insert(more.end(), {"channel", "threshold", "reference", "from", "to", "correct"});
        return settings.only(more);
    }

    void align(const Settings& settings, SyncResult& result, const Progress& progress) {
        const sound::Recordings& recordings = result.inputs->recordings;
        const sound::TimelineSettings chosen =
            timelineSettingsOf(settings, *result.inputs, result.warnings);
        result.alignment = alignment_.get(settings.only({"channel"}), [&] {
            return sound::align(recordings, progress.part(0, 0.7));
        });
        const auto matched = matched_.get(settings.only({"channel", "threshold"}), [&] {
            return sound::matchAcrossRecordings(recordings, *result.alignment,
                                                settings.number("threshold"),
                                                progress.part(0.7, 0.8));
        });
        result.timeline = timeline_.get(timelineKey(settings), [&] {
            return sound::buildTimeline(recordings, *result.alignment, *matched, chosen,
                                        progress.part(0.8, 0.85));
        });
        const sound::Timeline& timeline = *result.timeline;
        for (const std::size_t index : timeline.unappliedCorrections) {
            result.warnings.push_back(
                tr("The correction “%1” finds no sound there.")
                    .arg(correctionEntry(chosen.corrections[index], result.inputs->names)));
        }
        result.overlap = overlap_.get(timelineKey(settings), [&] {
            return sound::measureOverlap(recordings, *result.alignment, timeline.clocks,
                                         timeline.reference, chosen.range,
                                         progress.part(0.85, 0.95));
        });
        result.bands = bands_.get(timelineKey(settings, {"band", "bandwidth"}), [&] {
            std::vector<std::vector<sound::BandMeasurement>> bands(timeline.sounds.size());
            parallelFor(bands.size(), progress.part(0.95, 1), [&](std::size_t k) {
                bands[k] = sound::measureBands(recordings, timeline.sounds[k], result.bandSettings);
            });
            return bands;
        });
    }

    void place(const Settings& settings, SyncResult& result, const Progress& progress) {
        const sound::Timeline& timeline = *result.timeline;
        std::vector<sound::Delays> sounds;
        std::ranges::transform(timeline.sounds, std::back_inserter(sounds),
                               &sound::SharedSound::delays);
        if (!result.scene.sources.empty() && result.scene.sources.size() != sounds.size()) {
            result.warnings.push_back(
                tr("The positions list %1 sounds, but %2 were found. They are paired in order.")
                    .arg(result.scene.sources.size())
                    .arg(sounds.size()));
        }
        result.scene.sources.resize(sounds.size());
        if (!settings.flag("locate")) {
            return;
        }
        if (*result.overlap) {
            sounds.push_back((*result.overlap)->delays);
        }
        const Settings key = timelineKey(
            settings, {"geometry", "sound-speed", "temperature", "shared-clock", "position-error"});
        result.located = located_.get(key, [&] {
            return sound::locate(sounds, timeline.clocks, timeline.reference, result.scene,
                                 progress);
        });
        result.scene = sound::withLocated(result.scene, *result.located);
    }

    Paths files_;
    Stage<SyncInputs> inputs_;
    Stage<sound::Alignment> alignment_;
    Stage<std::vector<sound::Sighting>> matched_;
    Stage<sound::Timeline> timeline_;
    Stage<std::optional<sound::Overlap>> overlap_;
    Stage<std::vector<std::vector<sound::BandMeasurement>>> bands_;
    Stage<sound::Located> located_;
};

}  // namespace

Analysis syncAnalysis() {
    return {.command = "sync",
            .title = tr("Recordings of one event"),
            .summary = tr(
                "Delays, drift, cuts and a verdict for sound and video recordings of one event."),
            .settings = syncSettings(),
            .exports = {{.name = "export-aligned",
                         .kind = Export::Kind::Folder,
                         .label = tr("Aligned and band-passed audio")}},
            .examples = syncExamples(),
            .takesFilesTogether = [](const Settings&) { return true; },
            .suits =
                [](const std::filesystem::path& file) {
                    return io::isMediaFile(file) ? Suitability::Certain : Suitability::No;
                },
            .open = [](const Paths& files) { return std::make_unique<SyncSession>(files); }};
}

}  // namespace tactus::app
