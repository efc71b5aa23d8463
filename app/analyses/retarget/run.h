#pragma once

#include <memory>
#include <vector>

#include "analysis/retarget/retarget.h"
#include "app/analyses/analysis.h"
#include "app/analyses/spans/script_stages.h"

namespace tactus::app {

/// All that one run of `retarget` knows.
struct RetargetRun {
    ScriptedTake source;
    retarget::Retargeted result;
    std::vector<Text> assumptions;  ///< about the take and the other skeleton
    std::vector<Text> warnings;     ///< of the readers
    bool strict = false;

    [[nodiscard]] const contacts::Span& spanOf(const retarget::ContactResult& contact) const {
        return source.script.spans[contact.span];
    }
};

std::unique_ptr<Session> openRetargetSession(const Paths& files);
std::shared_ptr<const Outcome> retargetOutcome(RetargetRun run);

Json retargetDocument(const RetargetRun& run);
std::vector<layout::Table> retargetTables(const RetargetRun& run);
std::vector<layout::Figure> retargetFigures(const RetargetRun& run);

/// The key of a span in tables and figures.
layout::Key contactKey(const retarget::ContactResult& contact);
Text statusLabel(retarget::ContactResult::Status status);

/// The largest value of an error curve, and its root mean square.
double worstOf(const Series& errors);
double rmsOf(const Series& errors);

}  // namespace tactus::app
