#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/contacts/effectors.h"
#include "app/analyses/retarget/run.h"

namespace tactus::app {
namespace {

layout::Table contactOutcomes(const RetargetRun& run) {
    layout::Table table{
        .id = "contacts",
        .title = tr("Contacts"),
        .columns = {{.id = "contact", .title = tr("Contact")},
                    {.id = "type", .title = tr("Type")},
                    {.id = "t0", .title = tr("From"), .unit = "s", .decimals = 2},
                    {.id = "t1", .title = tr("To"), .unit = "s", .decimals = 2},
                    {.id = "status", .title = tr("Result")},
                    {.id = "errorMm", .title = tr("Error"), .unit = "mm", .decimals = 1},
                    {.id = "copiedErrorMm", .title = tr("If copied"), .unit = "mm", .decimals = 1},
                    {.id = "movedCm", .title = tr("Grip moved"), .unit = "cm", .decimals = 1},
                    {.id = "shortfallCm", .title = tr("Shortfall"), .unit = "cm", .decimals = 1}}};
    for (const retarget::ContactResult& contact : run.result.contacts) {
        const contacts::Span& span = run.spanOf(contact);
        table.rows.add(
            {.cells = {contacts::effectorLabel(span.pairing.effector),
                       std::string(wordFor(span.type)), span.t0, span.t1,
                       statusLabel(contact.status), 1000 * contact.errorM,
                       1000 * contact.copiedErrorM, 100 * contact.movedM, 100 * contact.shortfallM},
             .key = contactKey(contact)});
    }
    return table;
}

layout::Table errorSummary(const retarget::Retargeted& result) {
    const auto row = [&](const Text& name, const auto& value) {
        return layout::Row{
            .cells = {name, value(result.solved.errors), value(result.copied.errors)}};
    };
    using retarget::Errors;
    return {.id = "errors",
            .title = tr("Errors"),
            .columns = {{.id = "measure", .title = tr("Measure")},
                        {.id = "solved", .title = tr("Solved"), .decimals = 3},
                        {.id = "copied", .title = tr("Copied rotations"), .decimals = 3}},
            .rows = {row(tr("Worst contact, mm"),
                         [](const Errors& errors) { return 1000 * worstOf(errors.contactM); }),
                     row(tr("Deepest penetration, mm"),
                         [](const Errors& errors) { return 1000 * worstOf(errors.penetrationM); }),
                     row(tr("Distance from the copied pose, rms, mm"),
                         [](const Errors& errors) { return 1000 * rmsOf(errors.styleM); }),
                     row(tr("Error of reachFrac, rms"),
                         [](const Errors& errors) { return rmsOf(errors.reach); }),
                     row(tr("Acceleration over the source's, 99.5th percentile"),
                         [](const Errors& errors) { return errors.accelerationRatio; })}};
}

}  // namespace

layout::Key contactKey(const retarget::ContactResult& contact) {
    return std::string("span:").append(std::to_string(contact.span));
}

Text statusLabel(retarget::ContactResult::Status status) {
    using enum retarget::ContactResult::Status;
    switch (status) {
        case Moved:
            return tr("moved");
        case Unreachable:
            return tr("out of reach");
        case Missed:
            return tr("missed");
        case Kept:
            break;
    }
    return tr("kept");
}

double worstOf(const Series& errors) {
    return std::ranges::max(errors);
}

double rmsOf(const Series& errors) {
    return std::sqrt(std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0) /
                     errors.size());
}

std::vector<layout::Table> retargetTables(const RetargetRun& run) {
    return {contactOutcomes(run), errorSummary(run.result)};
}

}  // namespace tactus::app
