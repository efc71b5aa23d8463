#include "app/analyses/spans/outcome.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analysis/contacts/envelope.h"
#include "analysis/contacts/narration.h"
#include "analysis/core/error.h"
#include "app/analyses/spans/lay_out.h"
#include "app/analyses/spans/wording.h"
#include "io/script/script_file.h"
#include "io/script/style_file.h"
#include "io/table/write_tables.h"

namespace tactus::app {
namespace {

Json sampleMeanJson(const contacts::SampleMean& sample) {
    return {{"mean", sample.mean}, {"sd", sample.sd}, {"count", sample.count}};
}

Json gaitJson(const contacts::Gait& gait) {
    Json feet = Json::array();
    for (const contacts::FootGait& foot : gait.feet) {
        feet.push_back({{"effector", nameOf(legOf(foot.side).end)},
                        {"contactS", sampleMeanJson(foot.contact)},
                        {"swingS", sampleMeanJson(foot.swing)},
                        {"strideS", sampleMeanJson(foot.stride)},
                        {"cadenceStepsPerMin", foot.cadence},
                        {"cadenceSigma", foot.cadenceSigma}});
    }
    return feet;
}

/// Such as "  1.12 –   1.50 s  ", in columns that line up.
Text timeColumnOf(Range time, Range whole) {
    const auto digitsOf = [](double t) { return fmt::formatted_size("{:.2f}", t); };
    const std::size_t width = std::max(digitsOf(whole.from), digitsOf(whole.to));
    const auto padded = [&](double t) {
        return Text::joined({Text::verbatim(std::string(width - std::min(width, digitsOf(t)), ' ')),
                             Text::fixed(t, 2)},
                            "");
    };
    const Text times =
        time.length() == 0
            ? Text::joined({padded(time.from), Text::verbatim(std::string(width + 3, ' '))}, "")
            : Text::joined({padded(time.from), padded(time.to)}, " – ");
    return Text::joined({times, Text::verbatim(time.length() == 0 ? "    " : " s  ")}, "");
}

class SpansOutcome : public Outcome {
public:
    explicit SpansOutcome(SpansResult result)
        : result_(std::make_shared<const SpansResult>(std::move(result))) {}

    [[nodiscard]] Json document() const override {
        const auto& take = result_->take;
        Json json =
            io::scriptDocument(result_->script, take ? take->placement : contacts::Placement());
        json["gait"] = gaitJson(result_->gait);
        json["assumptions"] = Json::array();
        for (const Text& note : notesOn(*result_)) {
            json["assumptions"].push_back(note.str());
        }
        return json;
    }

    [[nodiscard]] layout::Layout layOut(const layout::View& view,
                                        const Progress& progress) const override {
        return layOutSpans(result_, view, progress);
    }

    [[nodiscard]] std::vector<Text> warnings() const override { return result_->warnings; }

    void write(const std::string& exportName, const std::filesystem::path& target,
               const Paths& inputs, const Progress& progress) const override {
        if (exportName == "proximity") {
            io::writeChannels(target, inputs, proximityChannels(progress));
            return;
        }
        if (!result_->take) {
            throw InputError(tr("A style file needs a take. Distance tracks have no joints."));
        }
        io::writeStyle(target, inputs, styleOf(*result_->take, progress.part(0, 0.2)),
                       result_->take->placement, result_->settings, progress.part(0.2, 1));
    }

    [[nodiscard]] Text printed(const std::string& /*exportName*/) const override {
        const contacts::Script& script = result_->script;
        std::vector<Text> lines{answerOf(script), Text()};
        const auto addLine = [&](Range time, const Text& words) {
            lines.push_back(Text::joined({timeColumnOf(time, script.time), words}, ""));
        };
        for (const contacts::Phrase& phrase : narrate(script)) {
            addLine(phrase.time, phrase.words);
        }
        if (!script.audit.empty()) {
            lines.insert(lines.end(), {Text(), tr("Audit")});
        }
        for (const contacts::Finding& finding : script.audit) {
            addLine(finding.time, finding.evidence);
        }
        lines.emplace_back();
        return Text::joined(std::move(lines), "\n");
    }

    [[nodiscard]] Text failure() const override {
        const auto& audit = result_->script.audit;
        return result_->settings.flag("strict") && !audit.empty() ? auditVerdictOf(result_->script)
                                                                  : Text();
    }

private:
    [[nodiscard]] ChannelSet proximityChannels(const Progress& progress) const {
        const contacts::Probes& probes = *result_->probes;
        ChannelSet set{.t = probes.t};
        for (const contacts::Probe& probe : probes.all) {
            set.channels.push_back(
                {.name = probe.pairing.name(), .values = proximityOf(probe, probes.scale())});
            progress.check();
        }
        return set;
    }

    std::shared_ptr<const SpansResult> result_;
};

}  // namespace

std::shared_ptr<const Outcome> outcomeOf(SpansResult result) {
    return std::make_shared<const SpansOutcome>(std::move(result));
}

}  // namespace tactus::app
