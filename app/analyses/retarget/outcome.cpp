#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "analysis/contacts/effectors.h"
#include "analysis/contacts/take/tracks.h"
#include "app/analyses/retarget/run.h"
#include "io/mocap/write_capture.h"
#include "io/table/write_tables.h"

namespace tactus::app {
namespace {

using retarget::ContactResult;

std::size_t countWith(const RetargetRun& run, ContactResult::Status status) {
    return std::ranges::count(run.result.contacts, status, &ContactResult::status);
}

std::size_t failedContacts(const RetargetRun& run) {
    return countWith(run, ContactResult::Status::Unreachable) +
           countWith(run, ContactResult::Status::Missed);
}

/// Empty for a contact that holds.
Text complaintAbout(const RetargetRun& run, const ContactResult& contact) {
    const contacts::Span& span = run.spanOf(contact);
    const auto about = [&](const Text& sentence) {
        return sentence.arg(labelOf(span.pairing))
            .arg(Text::fixed(span.t0, 2))
            .arg(Text::fixed(span.t1, 2))
            .arg(Text::fixed(100 * contact.shortfallM, 1));
    };
    if (contact.status == ContactResult::Status::Unreachable) {
        return about(tr("%1, from %2 s to %3 s, is %4 cm out of reach. The nearest grip that "
                        "works is used: %5 m along, at %6°."))
            .arg(Text::fixed(contact.grip->along, 2))
            .arg(Text::fixed(contact.grip->azimuthDeg, 0));
    }
    if (contact.status == ContactResult::Status::Missed) {
        return about(
            tr("%1, from %2 s to %3 s, is missed by %4 cm. No place was found that "
               "works with the other contacts."));
    }
    return {};
}

Text answerFor(const RetargetRun& run) {
    const std::size_t count = run.result.contacts.size();
    const std::size_t moved = countWith(run, ContactResult::Status::Moved);
    if (count == 0) {
        return tr("The take has no contacts, so the new body only follows its style.");
    }
    if (failedContacts(run) > 0) {
        return tr("The new body cannot reach %1 of the %2 contacts.")
            .arg(failedContacts(run))
            .arg(count);
    }
    const Text worst =
        Text::fixed(std::ceil(1e4 * worstOf(run.result.solved.errors.contactM)) / 10, 1);
    if (moved > 0) {
        return tr("All %1 contacts hold within %2 mm, with %3 of the grips moved into reach.")
            .arg(count)
            .arg(worst)
            .arg(moved);
    }
    return tr("All %1 contacts hold within %2 mm, where copied rotations miss by up to %3 mm.")
        .arg(count)
        .arg(worst)
        .arg(Text::fixed(1000 * worstOf(run.result.copied.errors.contactM), 0));
}

/// The solved joints in metres and the take's own axes; with `withSoles`, heels and toes too.
TrackSet solvedTracks(const contacts::Take& take, bool withSoles) {
    TrackSet set;
    const auto add = [&](const std::string& name, const Track& track) {
        set.tracks.push_back(contacts::trackOf(name, take.t, [&](std::size_t row) {
            return track.t.empty() ? Vector3::Constant(missing).eval()
                                   : take.placement.toOwnAxes(positionAt(track, row));
        }));
    };
    for (const contacts::Joint joint : contacts::allJoints) {
        add(std::string(nameOf(joint)), take[joint]);
    }
    using enum contacts::SolePoint::Part;
    for (const contacts::Side side : contacts::sides) {
        const auto& sole = take.soles[indexOf(side)];
        for (const auto& [name, part] : {std::pair{"Heel", Heel}, {"Toe", Toe}}) {
            const auto point = std::ranges::find(sole, part, &contacts::SolePoint::part);
            if (withSoles && point != sole.end()) {
                add(std::string(nameOf(side)) + name, point->track);
            }
        }
    }
    return set;
}

class RetargetOutcome : public Outcome {
public:
    explicit RetargetOutcome(RetargetRun run) : run_(std::move(run)) {}

    [[nodiscard]] Json document() const override { return retargetDocument(run_); }

    [[nodiscard]] layout::Layout layOut(const layout::View& view, const Progress&) const override {
        const Series& t = run_.result.solved.take.t;
        layout::Layout layout{.answer = answerFor(run_),
                              .notes = run_.assumptions,
                              .input = tr("%1 frames, %2 Hz").arg(t.size()).arg(1 / typicalStep(t)),
                              .tables = retargetTables(run_),
                              .time = Range{t.front(), t.back()},
                              .timeStep = typicalStep(t)};
        if (view.figures) {
            layout.figures = retargetFigures(run_);
        }
        for (const ContactResult& contact : run_.result.contacts) {
            if (contactKey(contact) == view.selection) {
                const contacts::Span& span = run_.spanOf(contact);
                const bool seesFault =
                    contact.status == ContactResult::Status::Missed || span.wraps;
                layout.focus = {.cursor = seesFault ? contact.worstT : (span.t0 + span.t1) / 2};
            }
        }
        return layout;
    }

    [[nodiscard]] std::vector<Text> warnings() const override {
        std::vector<Text> warnings = run_.warnings;
        if (const auto& audit = run_.source.script.audit; !audit.empty()) {
            warnings.push_back(tr("The script has audit findings (%1), and a bad span is a bad "
                                  "constraint. The first, at %2 s: %3")
                                   .arg(audit.size())
                                   .arg(Text::fixed(audit.front().time.from, 2))
                                   .arg(audit.front().evidence));
        }
        for (const ContactResult& contact : run_.result.contacts) {
            if (Text complaint = complaintAbout(run_, contact); !complaint.empty()) {
                warnings.push_back(std::move(complaint));
            }
        }
        if (const double depth = worstOf(run_.result.solved.errors.penetrationM);
            depth > retarget::toleranceM) {
            warnings.push_back(tr("A limb goes %1 cm into the pole, the bar or the floor.")
                                   .arg(Text::fixed(100 * depth, 1)));
        }
        return warnings;
    }

    void write(const std::string& exportName, const std::filesystem::path& target,
               const Paths& inputs, const Progress& progress) const override {
        if (exportName == "bvh") {
            io::writeBvh(target, inputs, animatedRigOf(run_.result, progress.part(0, 0.5)),
                         progress.part(0.5, 1));
        } else if (exportName == "trc") {
            TrackSet set = solvedTracks(run_.result.solved.take, true);
            set.source.unit = std::string("m");
            io::writeTrc(target, inputs, set, progress);
        } else {
            io::writeTracks(target, inputs, solvedTracks(run_.result.solved.take, false));
        }
    }

    [[nodiscard]] Text failure() const override {
        const std::size_t findings = run_.source.script.audit.size();
        if (!run_.strict || findings + failedContacts(run_) == 0) {
            return {};
        }
        return tr("Audit findings: %1. Contacts out of reach: %2.")
            .arg(findings)
            .arg(failedContacts(run_));
    }

private:
    RetargetRun run_;
};

}  // namespace

std::shared_ptr<const Outcome> retargetOutcome(RetargetRun run) {
    return std::make_shared<RetargetOutcome>(std::move(run));
}

}  // namespace tactus::app
