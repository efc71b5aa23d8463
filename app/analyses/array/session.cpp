#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "app/analyses/array/settings.h"
#include "app/analyses/array/study.h"
#include "app/analyses/import_settings.h"
#include "app/analyses/stage.h"
#include "app/analyses/time_range.h"
#include "io/export/table_export.h"
#include "io/output_file.h"
#include "io/table/write_tables.h"

namespace tactus::app::array {
namespace {

class ArrayOutcome : public Outcome {
public:
    explicit ArrayOutcome(Study study) : study_(std::move(study)) {}

    [[nodiscard]] Json document() const override { return documentOf(study_); }

    [[nodiscard]] layout::Layout layOut(const layout::View& view,
                                        const Progress& /*progress*/) const override {
        return layoutOf(study_, view);
    }

    [[nodiscard]] std::vector<Text> warnings() const override {
        std::vector<Text> all = study_.readings->table.source.warnings;
        std::ranges::copy(study_.readings->recording.warnings, std::back_inserter(all));
        std::ranges::copy(study_.pulses.warnings, std::back_inserter(all));
        return all;
    }

    void write(const std::string& /*exportName*/, const std::filesystem::path& target,
               const Paths& inputs, const Progress& /*progress*/) const override {
        if (study_.isMade) {
            io::writeChannels(target, inputs, study_.readings->table);
        } else {
            io::writeFile(target, inputs, io::csvOf(tablesOf(study_, {}).front()));
        }
    }

private:
    Study study_;
};

Readings readingsOf(ChannelSet table) {
    Readings readings{.recording = sensors::evenRecording(table)};
    readings.table = std::move(table);
    for (const Series& values : readings.recording.readings) {
        const auto [lowest, highest] = std::ranges::minmax(values);
        readings.swings.push_back({lowest, highest});
    }
    return readings;
}

class ArraySession : public Session {
public:
    explicit ArraySession(Paths files) : files_(std::move(files)) {}

    std::shared_ptr<const Outcome> run(const Settings& settings,
                                       const Progress& progress) override {
        Settings key = readingsKey(settings);
        const auto table =
            table_.get(key, [&] { return tableOf(settings, progress.part(0, 0.5)); });
        Study study{.line = sensorLineOf(*table, settings), .isMade = settings.has("make")};

        key.set("from", settings.value("from"));
        key.set("to", settings.value("to"));
        study.readings =
            readings_.get(key, [&] { return readingsOf(within(*table, timeRangeOf(settings))); });

        // Of the corrections, only rejected sensors change what is measured.
        const sensors::ArraySettings method = methodOf(settings, study.line.names);
        key = settings;
        key.set("correct", {});
        for (const std::size_t column : method.excluded) {
            key.append("correct", study.line.names[column]);
        }
        study.result = result_.get(key, [&] {
            return sensors::measureVelocity(study.readings->recording, study.line.substrate, method,
                                            progress.part(0.5, 1));
        });
        study.pulses = correctedPulses(settings, study.result->pulses);
        study.method = method.method;
        study.voters = method.voters;
        return std::make_shared<const ArrayOutcome>(std::move(study));
    }

private:
    [[nodiscard]] ChannelSet tableOf(const Settings& settings, const Progress& progress) const {
        if (settings.has("make") != files_.empty()) {
            throw UsageError(tr("Give either a table of sensors or --make."));
        }
        return files_.empty()
                   ? sensors::makeReadings(givenSubstrate(settings), driveOf(settings))
                   : io::readChannels(files_.front(), importOptionsOf(settings), progress);
    }

    Paths files_;
    Stage<ChannelSet> table_;
    Stage<Readings> readings_;
    Stage<sensors::ArrayResult> result_;
};

}  // namespace

std::optional<std::size_t> Study::mainPulse() const {
    const sensors::Pulse* pulse = sensors::mainPulse(pulses.kept);
    return pulse == nullptr ? std::nullopt : std::optional<std::size_t>(pulse - pulses.kept.data());
}

std::unique_ptr<Session> openSession(const Paths& files) {
    return std::make_unique<ArraySession>(files);
}

}  // namespace tactus::app::array
