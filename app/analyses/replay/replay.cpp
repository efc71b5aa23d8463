#include "app/analyses/replay/replay.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "app/analyses/body_shapes.h"
#include "app/analyses/import_settings.h"
#include "app/analyses/replay/views.h"
#include "app/analyses/simulate/examples.h"
#include "app/analyses/stage.h"
#include "app/analyses/time_range.h"
#include "app/analyses/track_history.h"
#include "app/analyses/vector_setting.h"
#include "io/table/write_tables.h"

namespace tactus::app {
namespace {

std::vector<Setting> replaySettings() {
    std::vector<Setting> settings{
        {.name = "track",
         .kind = Setting::Kind::Text,
         .label = tr("Track"),
         .help = tr("The track to replay. By default it is the file's first."),
         .placeholder = "NAME",
         .section = Setting::Section::Scene},
        {.name = "normal",
         .kind = Setting::Kind::Text,
         .label = tr("Surface normal"),
         .help = tr("Fixes the direction of the surface that the ball meets most squarely. A "
                    "single bounce needs it to give friction."),
         .placeholder = "X,Y[,Z]",
         .section = Setting::Section::Scene},
        {.name = "shape",
         .kind = Setting::Kind::Choice,
         .label = tr("Shape"),
         .help = tr("How the mass is spread, which decides how much speed friction turns into "
                    "spin."),
         .initial = std::string("solid-ball"),
         .choices = withBodyShapes(),
         .section = Setting::Section::Scene}};
    std::ranges::move(importSettings(), std::back_inserter(settings));
    std::ranges::move(timeRangeSettings(), std::back_inserter(settings));
    return settings;
}

dynamics::ReplaySettings replaySettingsOf(const Settings& settings, std::size_t dimensions) {
    dynamics::ReplaySettings result{.gripLoss = gripLossOf(settings.text("shape")).value()};
    result.normal = normalOf(settings, dimensions);
    return result;
}

std::vector<std::string> trackNames(const TrackSet& set) {
    std::vector<std::string> names(set.tracks.size());
    std::ranges::transform(set.tracks, names.begin(), &Track::name);
    return names;
}

const Track& chosenTrack(const TrackSet& set, const std::string& name) {
    const auto found =
        name.empty() ? set.tracks.begin() : std::ranges::find(set.tracks, name, &Track::name);
    if (found == set.tracks.end()) {
        std::vector<Text> names;
        std::ranges::transform(trackNames(set), std::back_inserter(names), Text::verbatim);
        throw InputError(tr("No track is named “%1”. The tracks are %2.")
                             .arg(name)
                             .arg(Text::joined(std::move(names))));
    }
    return *found;
}

class ReplayOutcome : public Outcome {
public:
    explicit ReplayOutcome(ReplayResult result) : result_(std::move(result)) {}

    [[nodiscard]] Json document() const override { return replayDocument(result_); }

    [[nodiscard]] layout::Layout layOut(const layout::View& view,
                                        const Progress& /*progress*/) const override {
        layout::Layout page = replayTables(result_, view);
        if (view.figures) {
            page.figures = replayFigures(result_);
        }
        return page;
    }

    [[nodiscard]] std::vector<Text> warnings() const override {
        std::vector<Text> all = result_.source.warnings;
        warnOfHistories({result_.fit.history}, result_.timeUnit(), all);
        return all;
    }

    void write(const std::string& /*exportName*/, const std::filesystem::path& target,
               const Paths& inputs, const Progress& /*progress*/) const override {
        TrackSet set{{result_.fit.simulated, result_.fit.residuals}, result_.source};
        set.tracks[0].name = "replay";
        set.tracks[1].name = "residual";
        io::writeTracks(target, inputs, set);
    }

private:
    ReplayResult result_;
};

class ReplaySession : public Session {
public:
    explicit ReplaySession(std::filesystem::path file) : file_(std::move(file)) {}

    std::shared_ptr<const Outcome> run(const Settings& settings,
                                       const Progress& progress) override {
        const auto set = tracks_.get(importKey(settings), [&] {
            return io::readTracks(file_, importOptionsOf(settings), progress.part(0, 0.2));
        });
        const Track track =
            within(chosenTrack(*set, settings.text("track")), timeRangeOf(settings));
        return std::make_shared<ReplayOutcome>(
            ReplayResult{track, set->source, set->tracks.size(),
                         dynamics::replay(track, replaySettingsOf(settings, track.dimensions()),
                                          progress.part(0.2, 1))});
    }

    [[nodiscard]] std::map<std::string, Suggestions> suggestions() const override {
        if (!tracks_.latest()) {
            return {};
        }
        return {{"track", {.values = trackNames(*tracks_.latest())}}};
    }

private:
    std::filesystem::path file_;
    Stage<TrackSet> tracks_;
};

}  // namespace

Analysis replayAnalysis() {
    return {
        .command = "replay",
        .title = tr("Replay"),
        .summary = tr("Find the gravity, restitution, friction and drag that reproduce a "
                      "trajectory."),
        .settings = replaySettings(),
        .exports = {{.name = "path",
                     .kind = Export::Kind::File,
                     .label = tr("Simulated path and residuals"),
                     .extension = "csv"}},
        .examples = ballTrackExamples(),
        .suits =
            [](const std::filesystem::path& file) {
                return io::outlineOf(file).trackNames.empty() ? Suitability::No
                                                              : Suitability::Possible;
            },
        .open = [](const Paths& files) { return std::make_unique<ReplaySession>(files.front()); }};
}

}  // namespace tactus::app
