#include "app/analyses/spans/session.h"

#include <algorithm>

#include "analysis/core/error.h"
#include "analysis/core/length_units.h"
#include "app/analyses/import_settings.h"
#include "app/analyses/spans/outcome.h"
#include "app/analyses/spans/script_stages.h"
#include "app/analyses/spans/settings.h"
#include "app/analyses/take/take_reader.h"
#include "app/analyses/time_range.h"
#include "io/script/script_file.h"

namespace tactus::app {
namespace {

bool namesASurface(const std::string& column) {
    return contacts::Pairing::named(column).surface != contacts::Surface::Other;
}

/// A column without a unit is in metres.
ChannelSet inMetres(ChannelSet set) {
    if (set.source.inFrames) {
        throw AmbiguousInput(tr("The table counts frames. Give their rate with --fps."));
    }
    for (Channel& channel : set.channels) {
        const std::string& unit = channel.unit.empty() ? set.source.unit : channel.unit;
        const auto metres = unit.empty() ? 1.0 : metresPer(unit);
        if (!metres) {
            set.source.warnings.push_back(
                tr("%1 is in %2, which is not a length. Its numbers are taken as they stand.")
                    .arg(channel.name)
                    .arg(unit));
        } else if (*metres != 1) {
            std::vector<double> values(channel.values.size());
            std::ranges::transform(channel.values, values.begin(),
                                   [&](double value) { return value * *metres; });
            channel.values = std::move(values);
        }
    }
    return set;
}

std::optional<std::filesystem::path> scriptToAudit(const Settings& settings) {
    const std::string file = settings.text("audit");
    return file.empty() ? std::nullopt : std::optional<std::filesystem::path>(file);
}

class SpansSession : public Session {
public:
    explicit SpansSession(const std::filesystem::path& file) : file_(file), takeReader_(file) {}

    std::shared_ptr<const Outcome> run(const Settings& settings,
                                       const Progress& progress) override {
        SpansResult result = holdsATake(settings) ? resultOfTake(settings, progress)
                                                  : resultOfTracks(settings, progress);
        if (result.probes != probes_) {
            curves_ = std::make_shared<const SpanCurves>(curvesOf(*result.probes, progress));
            probes_ = result.probes;
        }
        result.curves = curves_;
        result.gait = gaitOf(result.script, *result.probes);
        result.method = scriptSettingsOf(settings, std::nullopt).trigger.method;
        result.settings = settings;
        for (const auto& band : settings.assignments("band")) {
            if (result.probes->find(contacts::Pairing::named(band.first)) == nullptr) {
                result.warnings.push_back(
                    tr("--band names %1, which is no track here.").arg(band.first));
            }
        }
        return outcomeOf(std::move(result));
    }

    [[nodiscard]] std::map<std::string, Suggestions> suggestions() const override {
        auto suggestions = takeReader_.suggestions();
        for (std::size_t index = 0; probes_ && index < probes_->all.size(); ++index) {
            suggestions["band"].names.push_back(probes_->all[index].pairing.name());
        }
        return suggestions;
    }

private:
    /// Several points whose names are unknown are a take too, so that its joints can be assigned.
    bool holdsATake(const Settings& settings) {
        if (!isTake_) {
            isTake_ = looksLikeTake(file_) || io::outlineOf(file_).trackNames.size() > 1;
        }
        return *isTake_ || !settings.list("joint").empty();
    }

    SpansResult resultOfTake(const Settings& settings, const Progress& progress) {
        const auto take = takeReader_.take(settings, progress.part(0, 0.7));
        ScriptedTake scripted = stages_.run(*take, takeKey(settings), settings,
                                            scriptToAudit(settings), progress.part(0.7, 1));
        scripted.warnings.insert(scripted.warnings.begin(), take->source.warnings.begin(),
                                 take->source.warnings.end());
        return {.take = scripted.take,
                .probes = scripted.probes,
                .script = std::move(scripted.script),
                .warnings = std::move(scripted.warnings)};
    }

    SpansResult resultOfTracks(const Settings& settings, const Progress& progress) {
        const Settings key = importKey(settings);
        const auto tracks = tracks_.get(key, [&] {
            return inMetres(
                io::readChannels(file_, importOptionsOf(settings), progress.part(0, 0.9)));
        });
        const Settings probesKey = key.with(settings.only({"from", "to", "stature"}));
        const auto probes = trackProbes_.get(probesKey, [&] {
            auto measured =
                contacts::probesOf(within(*tracks, timeRangeOf(settings)),
                                   settings.optionalNumber("stature").value_or(missing));
            trackExtractor_ = contacts::Extractor(measured, nullptr);
            return measured;
        });
        const auto audited = scriptToAudit(settings);
        const auto given = audited ? std::optional(io::readScript(*audited, {})) : std::nullopt;
        contacts::Extraction extraction =
            trackExtractor_->extract(scriptSettingsOf(settings, given), progress.part(0.9, 1));
        std::vector<Text> warnings = warningsOf(extraction);
        warnings.insert(warnings.begin(), tracks->source.warnings.begin(),
                        tracks->source.warnings.end());
        return {.probes = probes,
                .script = std::move(extraction.script),
                .warnings = std::move(warnings)};
    }

    std::filesystem::path file_;
    std::optional<bool> isTake_;
    TakeReader takeReader_;
    ScriptStages stages_;
    Stage<ChannelSet> tracks_;
    Stage<contacts::Probes> trackProbes_;
    std::optional<contacts::Extractor> trackExtractor_;
    std::shared_ptr<const contacts::Probes> probes_;  ///< that `curves_` belong to
    std::shared_ptr<const SpanCurves> curves_;
};

}  // namespace

std::unique_ptr<Session> openSpansSession(const std::filesystem::path& file) {
    return std::make_unique<SpansSession>(file);
}

Suitability suitabilityForSpans(const std::filesystem::path& file) {
    if (looksLikeTake(file)) {
        return Suitability::Certain;
    }
    const std::vector<std::string> columns = io::outlineOf(file).channelNames;
    if (columns.empty()) {
        return Suitability::No;
    }
    return std::ranges::any_of(columns, namesASurface) ? Suitability::Certain
                                                       : Suitability::Possible;
}

}  // namespace tactus::app
