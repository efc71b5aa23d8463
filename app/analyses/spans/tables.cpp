#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "app/analyses/spans/lay_out.h"
#include "app/analyses/spans/wording.h"
#include "app/analyses/take/stick_figure.h"

namespace tactus::app {
namespace {

using contacts::Script;
using layout::Cell;
using layout::Column;
using layout::Table;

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

Table spanTable(const SpansResult& result, const SpanSelection& selection) {
    const Script& script = result.script;
    Table table{.id = "spans",
                .title = tr("Spans"),
                .columns = {{"effector", tr("Effector")},
                            {"type", tr("Type")},
                            {"t0", tr("Start"), "s", 3},
                            {"t1", tr("End"), "s", 3},
                            {"durationS", tr("Duration"), "s", 3},
                            {"meanDistM", tr("Distance"), "m", 3}}};
    if (result.take) {
        table.columns.insert(table.columns.end(), {{"heightM", tr("Height"), "m", 2},
                                                   {"heightRel", tr("On the body")},
                                                   {"travelM", tr("Travel"), "m", 3}});
    }
    const bool isCorrected = std::ranges::any_of(
        script.spans, [](const contacts::Span& span) { return span.manual || !span.note.empty(); });
    if (isCorrected) {
        table.columns.insert(table.columns.end(), {{"manual", tr("Manual")}, {"note", tr("Note")}});
    }
    for (std::size_t index = 0; index < script.spans.size(); ++index) {
        const contacts::Span& span = script.spans[index];
        const contacts::Envelope& envelope = span.envelope;
        std::vector<Cell> cells{effectorCell(span.pairing), labelOf(span.type), span.t0, span.t1,
                                span.duration(script.time), span.meanDistance};
        if (result.take) {
            cells.insert(cells.end(), {envelope.height.mean,
                                       envelope.heightRel ? labelOf(*envelope.heightRel) : Cell(),
                                       envelope.travel});
        }
        if (isCorrected) {
            cells.insert(cells.end(), {span.manual ? tr("yes") : Cell(), span.note});
        }
        table.rows.push_back({std::move(cells), selection.spanKeys[index]});
    }
    return table;
}

Table auditTable(const Script& script) {
    Table table{
        .id = "audit",
        .title = tr("Audit"),
        .columns = {
            {"finding", tr("Finding")}, {"t0", tr("Time"), "s", 2}, {"evidence", tr("Evidence")}}};
    for (std::size_t index = 0; index < script.audit.size(); ++index) {
        const contacts::Finding& finding = script.audit[index];
        table.rows.push_back(
            {{labelOf(finding.kind), finding.time.from, finding.evidence}, findingKey(index)});
    }
    return table;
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
        table.rows.push_back({{footCell(foot.side), static_cast<double>(foot.contact.count),
                               foot.contact.mean, foot.contact.sd, foot.swing.mean, foot.swing.sd,
                               foot.stride.mean, foot.stride.sd, foot.cadence}});
    }
    return table;
}

Table strideTable(const contacts::Gait& gait) {
    Table table{.id = "strides",
                .title = tr("Strides"),
                .columns = {{"effector", tr("Foot")},
                            {"t0", tr("Touch-down"), "s", 3},
                            {"t1", tr("Lift-off"), "s", 3},
                            {"contactS", tr("Contact"), "s", 3},
                            {"swingS", tr("Swing"), "s", 3},
                            {"strideS", tr("Stride"), "s", 3}}};
    for (const contacts::Stance& stance : gait.stances) {
        table.rows.push_back({{footCell(stance.side), stance.time.from, stance.time.to,
                               stance.time.length(), stance.swing, stance.stride}});
    }
    return table;
}

Table thresholdTable(const Script& script) {
    Table table{.id = "thresholds",
                .title = tr("Thresholds"),
                .columns = {{"track", tr("Track")},
                            {"onM", tr("Starts below"), "m", 4},
                            {"offM", tr("Ends above"), "m", 4},
                            {"from", tr("Source")}}};
    for (const contacts::Trigger& trigger : script.triggers) {
        table.rows.push_back({{effectorCell(trigger.pairing), trigger.distance.on,
                               trigger.distance.off, labelOf(trigger.source)},
                              trackKey(trigger.pairing)});
    }
    return table;
}

}  // namespace

std::vector<Table> spanTables(const SpansResult& result, const SpanSelection& selection) {
    std::vector<Table> tables;
    tables.push_back(spanTable(result, selection));
    if (!result.script.audit.empty()) {
        tables.push_back(auditTable(result.script));
    }
    if (!result.gait.feet.empty()) {
        tables.push_back(gaitTable(result.gait));
        tables.push_back(strideTable(result.gait));
    }
    tables.push_back(thresholdTable(result.script));
    if (result.take) {
        tables.push_back(jointTable(*result.take));
    }
    return tables;
}

}  // namespace tactus::app
