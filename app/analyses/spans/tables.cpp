#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "app/analyses/columns.h"
#include "app/analyses/spans/lay_out.h"
#include "app/analyses/spans/wording.h"
#include "app/analyses/take/stick_figure.h"

namespace tactus::app {
namespace {

using contacts::Script;
using layout::Cell;
using layout::Table;
using SharedResult = std::shared_ptr<const SpansResult>;

/// A track's own name stays the user's text.
Cell effectorCell(const contacts::Pairing& pairing) {
    if (pairing.surface == contacts::Surface::Other) {
        return pairing.effector;
    }
    return labelOf(pairing);
}

Cell footCell(contacts::Side side) {
    return contacts::effectorLabel(std::string(nameOf(legOf(side).end)));
}

Table spanTable(const SharedResult& result, const SpanSelection& selection) {
    using contacts::Span;
    const Script& script = result->script;
    Columns<Span> columns(result);
    columns.add({"effector", tr("Effector")},
                [](const Span& span) { return effectorCell(span.pairing); });
    columns.add({"type", tr("Type")}, [](const Span& span) { return labelOf(span.type); });
    columns.add({"t0", tr("Start"), "s", 3}, &Span::t0);
    columns.add({"t1", tr("End"), "s", 3}, &Span::t1);
    columns.add({"durationS", tr("Duration"), "s", 3},
                [time = script.time](const Span& span) { return span.duration(time); });
    columns.add({"meanDistM", tr("Distance"), "m", 3}, &Span::meanDistance);
    if (result->take) {
        columns.add({"heightM", tr("Height"), "m", 2},
                    [](const Span& span) { return span.envelope.height.mean; });
        columns.add({"heightRel", tr("On the body")}, [](const Span& span) {
            return span.envelope.heightRel ? labelOf(*span.envelope.heightRel) : Cell();
        });
        columns.add({"travelM", tr("Travel"), "m", 3},
                    [](const Span& span) { return span.envelope.travel; });
    }
    if (std::ranges::any_of(script.spans,
                            [](const Span& span) { return span.manual || !span.note.empty(); })) {
        columns.add({"manual", tr("Manual")},
                    [](const Span& span) { return span.manual ? tr("yes") : Cell(); });
        columns.add({"note", tr("Note")}, &Span::note);
    }
    return columns.tableOf("spans", tr("Spans"), script.spans,
                           [keys = std::make_shared<std::vector<layout::Key>>(selection.spanKeys)](
                               std::size_t index) { return (*keys)[index]; });
}

Table auditTable(const SharedResult& result) {
    using contacts::Finding;
    Columns<Finding> columns(result);
    columns.add({"finding", tr("Finding")},
                [](const Finding& finding) { return labelOf(finding.kind); });
    columns.add({"t0", tr("Time"), "s", 2},
                [](const Finding& finding) { return finding.time.from; });
    columns.add({"evidence", tr("Evidence")}, &Finding::evidence);
    return columns.tableOf("audit", tr("Audit"), result->script.audit, findingKey);
}

Table gaitTable(const contacts::Gait& gait) {
    Table table{.id = "gait",
                .title = tr("Gait"),
                .columns = {{"effector", tr("Foot")},
                            {"count", tr("Stances"), "", 0},
                            {"contactS", tr("Contact"), "s", 3},
                            {"contactSd", tr("SD"), "s", 3},
                            {"swingS", tr("Swing"), "s", 3},
                            {"swingSd", tr("SD"), "s", 3},
                            {"strideS", tr("Stride"), "s", 3},
                            {"strideSd", tr("SD"), "s", 3},
                            {"cadenceStepsPerMin", tr("Cadence"), "1/min", 1}}};
    for (const contacts::FootGait& foot : gait.feet) {
        table.rows.add({{footCell(foot.side), static_cast<double>(foot.contact.count),
                         foot.contact.mean, foot.contact.sd, foot.swing.mean, foot.swing.sd,
                         foot.stride.mean, foot.stride.sd, foot.cadence}});
    }
    return table;
}

Table strideTable(const SharedResult& result) {
    using contacts::Stance;
    Columns<Stance> columns(result);
    columns.add({"effector", tr("Foot")}, [](const Stance& one) { return footCell(one.side); });
    columns.add({"t0", tr("Touch-down"), "s", 3}, [](const Stance& one) { return one.time.from; });
    columns.add({"t1", tr("Lift-off"), "s", 3}, [](const Stance& one) { return one.time.to; });
    columns.add({"contactS", tr("Contact"), "s", 3},
                [](const Stance& one) { return one.time.length(); });
    columns.add({"swingS", tr("Swing"), "s", 3}, &Stance::swing);
    columns.add({"strideS", tr("Stride"), "s", 3}, &Stance::stride);
    return columns.tableOf("strides", tr("Strides"), result->gait.stances);
}

Table thresholdTable(const Script& script) {
    Table table{.id = "thresholds",
                .title = tr("Thresholds"),
                .columns = {{"track", tr("Track")},
                            {"onM", tr("Starts below"), "m", 4},
                            {"offM", tr("Ends above"), "m", 4},
                            {"from", tr("Source")}}};
    for (const contacts::Trigger& trigger : script.triggers) {
        table.rows.add({{effectorCell(trigger.pairing), trigger.distance.on, trigger.distance.off,
                         labelOf(trigger.source)},
                        trackKey(trigger.pairing)});
    }
    return table;
}

}  // namespace

std::vector<Table> spanTables(const SharedResult& result, const SpanSelection& selection) {
    std::vector<Table> tables;
    tables.push_back(spanTable(result, selection));
    if (!result->script.audit.empty()) {
        tables.push_back(auditTable(result));
    }
    if (!result->gait.feet.empty()) {
        tables.push_back(gaitTable(result->gait));
        tables.push_back(strideTable(result));
    }
    tables.push_back(thresholdTable(result->script));
    if (result->take) {
        tables.push_back(jointTable(*result->take));
    }
    return tables;
}

}  // namespace tactus::app
