#include "app/analyses/simulate/simulate.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/analyses/simulate/examples.h"
#include "app/analyses/simulate/settings.h"
#include "app/analyses/simulate/views.h"
#include "app/analyses/stage.h"
#include "io/scene/scene_file.h"
#include "io/table/write_tables.h"

namespace tactus::app {
namespace {

class SimulateOutcome : public Outcome {
public:
    explicit SimulateOutcome(SimulateResult result) : result_(std::move(result)) {}

    [[nodiscard]] Json document() const override { return simulateDocument(result_); }

    [[nodiscard]] layout::Layout layOut(const layout::View& view,
                                        const Progress& /*progress*/) const override {
        layout::Layout page = simulateTables(result_, view);
        if (view.figures) {
            page.figures = simulatePlots(result_);
            page.figures.insert(page.figures.begin(), sceneFigure(result_.run));
        }
        return page;
    }

    [[nodiscard]] std::vector<Text> warnings() const override {
        const SceneRun& run = *result_.run;
        std::vector<Text> warnings;
        if (!run.truth.displaced.empty()) {
            warnings.push_back(tr("Bodies that overlapped at the start, or lay beyond their "
                                  "strings, were moved: %1 in all, first “%2”.")
                                   .arg(run.truth.displaced.size())
                                   .arg(run.nameOf(run.truth.displaced.front())));
        }
        if (run.truth.contactsEnd) {
            warnings.push_back(tr("The list of contacts is full at %1 entries, and ends at %2 s.")
                                   .arg(dynamics::ContactLog::mostRows)
                                   .arg(*run.truth.contactsEnd));
        }
        return warnings;
    }

    void write(const std::string& /*exportName*/, const std::filesystem::path& target,
               const Paths& inputs, const Progress& /*progress*/) const override {
        const SceneRun& run = *result_.run;
        io::writeChannels(target, inputs, channelsOf(run.scene, run.truth.t, *result_.seen));
    }

private:
    SimulateResult result_;
};

class SimulateSession : public Session {
public:
    explicit SimulateSession(std::filesystem::path file) : file_(std::move(file)) {}

    std::shared_ptr<const Outcome> run(const Settings& settings,
                                       const Progress& progress) override {
        const bool analyse = settings.flag("analyse");
        const double simulating = analyse ? 0.5 : 1;
        const auto scene = scene_.get({}, [&] { return io::readScene(file_); });
        SimulateResult result;
        result.run = run_.get(motionKey(settings), [&] {
            return SceneRun(overridden(*scene, settings), progress.part(0, simulating));
        });
        const SceneRun& run = *result.run;
        result.seen = seen_.get(trackerKey(settings), [&] {
            return observe(run.scene, run.truth, trackerSettingsOf(settings), progress);
        });
        if (analyse) {
            result.scores = scores_.get(trackerKey(settings), [&] {
                return scoreDetectors(run, *result.seen, progress.part(simulating, 1));
            });
        }
        return std::make_shared<SimulateOutcome>(std::move(result));
    }

    /// The scene's own values, which hold until a setting replaces them.
    [[nodiscard]] std::map<std::string, Suggestions> suggestions() const override {
        if (!scene_.latest()) {
            return {};
        }
        const dynamics::Scene& scene = *scene_.latest();
        const dynamics::Body& firstMoving = *std::ranges::find_if(
            scene.bodies, [](const dynamics::Body& body) { return body.mass.has_value(); });
        const auto shown = [](double value) {
            return Suggestions{.values = {fmt::format("{:.4g}", value)}};
        };
        const auto liveliest = std::ranges::max(scene.bodies, {}, &dynamics::Body::restitution);
        return {{"restitution", shown(liveliest.restitution)},
                {"friction", shown(firstMoving.friction)},
                {"resting-speed", shown(restingSpeedOf(scene))},
                {"iterations", shown(scene.velocityIterations)},
                {"time-step", shown(scene.timeStep)},
                {"duration", shown(scene.duration)},
                {"fps", shown(scene.fps)}};
    }

private:
    std::filesystem::path file_;
    Stage<dynamics::Scene> scene_;
    Stage<SceneRun> run_;
    Stage<std::vector<dynamics::BodyTrack>> seen_;
    Stage<std::vector<DetectorScore>> scores_;
};

}  // namespace

Analysis simulateAnalysis() {
    return {
        .command = "simulate",
        .title = tr("Simulate"),
        .summary = tr("Run a rigid-body scene, and list its true contacts."),
        .settings = simulateSettings(),
        .exports = {{.name = "csv", .label = tr("Tracks of the moving bodies")}},
        .examples = sceneExamples(),
        .suits =
            [](const std::filesystem::path& file) {
                return io::looksLikeScene(file) ? Suitability::Certain : Suitability::No;
            },
        .open =
            [](const Paths& files) { return std::make_unique<SimulateSession>(files.front()); }};
}

}  // namespace tactus::app
