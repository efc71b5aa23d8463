#include "app/report/report.h"

#include <fmt/format.h>

#include "analysis/layout/cells.h"
#include "app/application.h"
#include "app/run/document.h"
#include "app/run/exports.h"
#include "app/run/requests.h"
#include "io/output_file.h"
#include "widgets/language.h"

namespace tactus::app {
namespace {

layout::Table settingsTable(const Request& request) {
    layout::Table table{
        .title = tr("Settings"),
        .columns = {{.title = tr("Setting")}, {.title = tr("Option")}, {.title = tr("Value")}}};
    for (const Setting& setting : request.analysis->settings) {
        const Value& value = request.settings.value(setting.name);
        if ((setting.applies && !setting.applies(request.settings)) || value == Value(false)) {
            continue;
        }
        for (const std::string& word : wordsOf(value)) {
            table.rows.push_back({.cells = {layout::withUnit(setting.label, setting.unit),
                                            "--" + setting.name, word}});
        }
    }
    return table;
}

layout::Table inputsTable(const std::vector<io::FileRecord>& inputs) {
    layout::Table table{.title = tr("Inputs"),
                        .columns = {{.title = tr("File")}, {.title = Text::verbatim("SHA-256")}}};
    for (const io::FileRecord& input : inputs) {
        // A report is handed to others, who have no business with the user's folders.
        table.rows.push_back({.cells = {input.path.filename().string(), input.sha256}});
    }
    return table;
}

}  // namespace

io::ReportSection reportSectionOf(const Result& result, const layout::Layout& layout) {
    const Request& request = result.request;
    io::ReportSection section{
        .title = Text::joined({request.analysis->title, request.title()}, ": "),
        .answer = layout.answer,
        .notes = layout.notes,
        .tables = layout.tables};
    if (result.outcome) {
        std::ranges::copy(result.outcome->warnings(), std::back_inserter(section.notes));
    }
    if (!layout.input.empty()) {
        section.notes.push_back(layout.input);
    }
    section.tables.push_back(settingsTable(request));
    section.tables.push_back(inputsTable(result.inputs));
    return section;
}

io::Report reportOf(std::vector<io::ReportSection> sections) {
    const Text title =
        sections.size() == 1 ? std::exchange(sections.front().title, {}) : tr("Tactus report");
    return {.title = title,
            .sections = std::move(sections),
            .footer = tr("Made with Tactus %1.").arg(std::string(productVersion())),
            .languageCode = installedLanguage().toStdString()};
}

void writeReport(const io::Report& report, const std::filesystem::path& target, const Paths& inputs,
                 const Progress& /*progress*/) {
    io::writeFile(target, inputs, io::htmlOf(report, widgets::userLanguage()));
}

}  // namespace tactus::app
