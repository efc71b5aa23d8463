#include <algorithm>

#include "app/analyses/sync/views.h"

namespace tactus::app {
namespace {

using layout::Cell;
using layout::Table;

/// The terminal lists only this many triangles, the worst first.
constexpr std::size_t printedTriangles = 5;

Text suspicionText(sound::Suspect::Kind kind) {
    switch (kind) {
        case sound::Suspect::Kind::Cut:
            return tr("edited");
        case sound::Suspect::Kind::Copy:
            return tr("copy or its original");
        case sound::Suspect::Kind::OtherEvent:
            return tr("another event");
        case sound::Suspect::Kind::Speed:
            return tr("another speed");
        case sound::Suspect::Kind::Replaced:
            return tr("partly replaced");
        case sound::Suspect::Kind::BandDisagreement:
            break;
    }
    return tr("band displaced");
}

Text checkResultText(sound::Check::Result result) {
    switch (result) {
        case sound::Check::Result::Passed:
            return tr("passed");
        case sound::Check::Result::NotMade:
            return tr("not made");
        case sound::Check::Result::Doubtful:
            return tr("doubtful");
        case sound::Check::Result::Failed:
            break;
    }
    return tr("FAILED");
}

Text remarksOnRecording(const SyncResult& result, std::size_t i) {
    std::vector<Text> remarks;
    const auto addFrom = [&](const std::vector<sound::Suspect>& suspects, const Text& form) {
        for (const sound::Suspect& suspect : suspects) {
            const Text remark = form.arg(suspicionText(suspect.kind));
            if (suspect.recording == i && std::ranges::count(remarks, remark) == 0) {
                remarks.push_back(remark);
            }
        }
    };
    addFrom(result.verdict.suspects, tr("finding: %1"));
    addFrom(result.verdict.doubts, tr("doubt: %1"));
    const sound::Clocks& clocks = result.timeline->clocksFromFirst;
    if (std::ranges::count(clocks, clocks[i].root, &sound::Clock::root) == 1) {
        remarks.push_back(tr("shares no sound"));
    } else if (i == result.timeline->reference) {
        remarks.push_back(tr("reference"));
    }
    if (clocks[i].root != 0 && clocks[i].root != i) {
        remarks.push_back(tr("at %1 s from %2")
                              .arg(Text::fixed(clocks[i].offset, 6))
                              .arg(result.inputs->names[clocks[i].root]));
    }
    // The JSON has the weaker ones too.
    const std::vector<sound::Rival>& rivals = result.alignment->rivals[i];
    if (!rivals.empty()) {
        const sound::Rival best = std::ranges::max(rivals, {}, &sound::Rival::strength);
        remarks.push_back(tr("also matches at %1 s, by %2 %")
                              .arg(Text::fixed(clocks[i].offset + best.shift, 3))
                              .arg(Text::fixed(100 * best.strength, 0)));
    }
    return Text::joined(remarks);
}

Table recordingsTable(const SyncResult& result) {
    Table table{"devices",
                tr("Files"),
                {{"file", tr("File")},
                 {"offset_s", tr("Offset"), "s", 6},
                 {"offset_sigma_us", tr("±"), "µs", 1},
                 {"drift_ppm", tr("Drift"), "ppm", 2},
                 {"snr_db", tr("SNR"), "dB", 0},
                 {"remarks", tr("Remarks")}}};
    for (std::size_t i = 0; i < result.inputs->size(); ++i) {
        const sound::Clock& clock = result.timeline->clocksFromFirst[i];
        const bool placed = clock.root == 0;
        table.rows.add(
            {{result.inputs->names[i], placed ? clock.offset : missing,
              placed ? microsecondsPerSecond * clock.offsetSigma : missing,
              placed && !std::isnan(clock.paceSigma) ? microsecondsPerSecond * (clock.pace - 1)
                                                     : missing,
              result.inputs->recordings[i].snrDb, remarksOnRecording(result, i)},
             syncKey("device", {i})});
    }
    return table;
}

Table checksTable(const sound::Verdict& verdict) {
    Table table{"checks",
                tr("Checks"),
                {{"check", tr("Check")},
                 {"result", tr("Result")},
                 {"figure", tr("Figure")},
                 {"limit", tr("Limit")},
                 {"explanation", tr("Meaning")}}};
    for (const sound::Check& check : verdict.checks) {
        const auto shown = [&](double value) -> Cell {
            if (std::isnan(value)) {
                return {};
            }
            return check.unit.empty() ? Text::number(value, 2) : sound::durationText(value);
        };
        table.rows.add({{check.title, checkResultText(check.result), shown(check.figure),
                         shown(check.limit), check.explanation}});
    }
    return table;
}

Table editsTable(const SyncResult& result) {
    Table table{"edits",
                tr("Edits"),
                {{"file", tr("File")},
                 {"at_s", tr("At"), "s", 2},
                 {"at_sigma_s", tr("±"), "s", 2},
                 {"removed_ms", tr("Removed"), "ms", 3},
                 {"removed_sigma_ms", tr("±"), "ms", 3},
                 {"remarks", tr("Remarks")}}};
    for (std::size_t i = 0; i < result.inputs->size(); ++i) {
        const sound::Edits& edits = result.alignment->edits[i];
        for (std::size_t k = 0; k < edits.size(); ++k) {
            const sound::Edit& edit = edits[k];
            std::vector<Text> remarks{edit.removed > 0 ? tr("cut") : tr("insertion")};
            if (edit.orIn) {
                remarks.push_back(
                    tr("or the opposite in %1").arg(result.inputs->names[*edit.orIn]));
            }
            if (!edit.certain) {
                remarks.push_back(tr("or something has moved"));
            }
            table.rows.add({{result.inputs->names[i], edit.at, edit.atSigma,
                             millisecondsPerSecond * edit.removed,
                             millisecondsPerSecond * edit.removedSigma, Text::joined(remarks)},
                            syncKey("edit", {i, k})});
        }
    }
    return table;
}

Table soundsTable(const SyncResult& result) {
    Table table{"events",
                tr("Sounds"),
                {{"sound", tr("Sound")},
                 {"t_s", tr("Time"), "s", 4},
                 {"files", tr("Files"), "", 0},
                 {"likeness", tr("Least likeness"), "", 2},
                 {"rms_residual_us", tr("Fit residual"), "µs", 2},
                 {"band_agreement_us", tr("Bands differ by"), "µs", 1},
                 {"note", tr("Note")}}};
    if (const auto& overlap = *result.overlap) {
        table.rows.add({{tr("lasting"), sound::middleOf(overlap->stretch),
                         static_cast<double>(overlap->delays.members().size()), missing,
                         microsecondsPerSecond * overlap->delays.rmsResidual(), missing, Cell()},
                        syncKey("sound", {0})});
    }
    for (std::size_t k = 0; k < result.timeline->sounds.size(); ++k) {
        const sound::SharedSound& shared = result.timeline->sounds[k];
        double likeness = missing;
        for (const sound::Hearing& hearing : shared.hearings) {
            likeness = std::fmin(likeness, hearing.likeness);
        }
        double bands = missing;
        for (const sound::BandMeasurement& band : (*result.bands)[k]) {
            bands = std::fmax(bands, band.agreement());
        }
        std::vector<Text> note;
        if (shared.isManual()) {
            note.push_back(tr("manual"));
        }
        if (!shared.note.empty()) {
            note.push_back(Text::verbatim(shared.note));
        }
        table.rows.add({{std::to_string(k + 1), result.timeline->timeOf(shared),
                         static_cast<double>(shared.delays.members().size()), likeness,
                         microsecondsPerSecond * shared.delays.rmsResidual(),
                         microsecondsPerSecond * bands, Text::joined(note)},
                        syncKey("sound", {k + 1})});
    }
    return table;
}

Table matrixTable(const SyncResult& result, const SyncSelection& selection) {
    const layout::Matrix matrix = syncMatrix(result, selection);
    Table table{"matrix", matrixTitle(result, selection), {{"file", tr("File")}}};
    const std::size_t count = matrix.names.size();
    for (std::size_t i = 0; i < count; ++i) {
        table.columns.push_back(
            {matrix.names[i].str(), matrix.names[i], matrix.unit, matrix.decimals});
        layout::Row row{{matrix.names[i].str()}};
        row.cells.insert(row.cells.end(), matrix.values.data() + (i * count),
                         matrix.values.data() + ((i + 1) * count));
        table.rows.add(std::move(row));
    }
    return table;
}

Table trianglesTable(const SyncResult& result, const SyncSelection& selection, bool all) {
    std::vector<sound::Triangle> triangles = sound::trianglesOf(*selection.delays);
    std::ranges::stable_sort(triangles, std::greater{},
                             [](const sound::Triangle& one) { return std::abs(one.residual); });
    Table table{"triangles",
                tr("Triangles"),
                {{"a", tr("A")},
                 {"b", tr("B")},
                 {"c", tr("C")},
                 {"residual_us", tr("AB + BC − AC"), "µs", 2}}};
    if (!all && triangles.size() > printedTriangles) {
        table.title =
            tr("The worst %1 of %2 triangles").arg(printedTriangles).arg(triangles.size());
        triangles.resize(printedTriangles);
    }
    const auto& labels = result.inputs->labels;
    for (const sound::Triangle& triangle : triangles) {
        const auto [a, b, c] = triangle.recordings;
        table.rows.add(
            {{labels[a], labels[b], labels[c], microsecondsPerSecond * triangle.residual},
             syncKey("triangle", {selection.number, a, b, c})});
    }
    return table;
}

Table positionsTable(const SyncResult& result) {
    Table table{"positions",
                tr("Positions"),
                {{"name", tr("Name")},
                 {"x_m", tr("x"), "m", 3},
                 {"y_m", tr("y"), "m", 3},
                 {"z_m", tr("z"), "m", 3},
                 {"sigma_m", tr("±"), "m", 4}}};
    const auto add = [&](Cell name, const std::optional<sound::Placed>& placed, layout::Key key) {
        if (placed && !placed->given) {
            const auto [x, y, z] = placed->position;
            table.rows.add({{std::move(name), x, y, z, placed->error()}, std::move(key)});
        }
    };
    for (std::size_t i = 0; i < result.inputs->size(); ++i) {
        add(result.inputs->names[i], result.located->devices[i], syncKey("device", {i}));
    }
    for (std::size_t k = 0; k < result.located->sources.size(); ++k) {
        const bool lasting = k == result.timeline->sounds.size();
        add(lasting ? tr("Lasting sound") : tr("Sound %1").arg(k + 1), result.located->sources[k],
            syncKey("sound", {lasting ? 0 : k + 1}));
    }
    return table;
}

}  // namespace

std::vector<Table> syncTables(const SyncResult& result, const SyncSelection& selection,
                              bool withFigures) {
    std::vector<Table> tables{recordingsTable(result), checksTable(result.verdict),
                              editsTable(result), soundsTable(result)};
    if (selection.delays != nullptr) {
        if (!withFigures) {
            tables.push_back(matrixTable(result, selection));
        }
        tables.push_back(trianglesTable(result, selection, withFigures));
    }
    if (result.located) {
        tables.push_back(positionsTable(result));
    }
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

}  // namespace tactus::app
