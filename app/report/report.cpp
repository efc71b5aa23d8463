#include "app/report/report.h"

#include <utility>

#include "analysis/layout/cells.h"
#include "app/application.h"
#include "app/report/figure_files.h"
#include "app/report/pdf_report.h"
#include "app/run/exports.h"
#include "app/run/requests.h"
#include "io/output_file.h"
#include "io/version.h"
#include "widgets/language.h"
#include "widgets/plot/figure_painter.h"

namespace tactus::app {
namespace {

io::DrawnFigure drawnPage(const std::shared_ptr<const widgets::Presentation>& presentation,
                          const widgets::Page& page, int roomPerRow) {
    constexpr int width = 728;
    constexpr double tallest = 900;
    const double wanted =
        page.leastHeight() + (roomPerRow * static_cast<double>(page.rowShares.size()));
    const QSize size(width, qRound(std::max(page.leastHeight(), std::min(wanted, tallest))));
    const Range time = presentation->time();
    const widgets::Look look{.cursor =
                                 widgets::isEmpty(time) ? 0 : time.from + (time.length() / 2)};
    const QByteArray svg =
        figureFile("svg", size, widgets::shown(page.title), [&](QPainter& painter) {
            for (const widgets::Placement& placement : page.placements) {
                widgets::FigurePainter figure;
                figure.setFigure(presentation, placement);
                figure.paintOnPaper(painter, page.frameOf(placement, size), look);
            }
        });
    return {page.title, svg.toStdString(), size.width(), size.height()};
}

/// Such as one that is filled only when the window is zoomed in.
bool isBlank(const layout::Figure& figure) {
    const auto* plot = std::get_if<layout::Plot>(&figure.content);
    return plot && !plot->image && !plot->animation && plot->intervals.empty() &&
           plot->traces.empty() && plot->paths.empty() && plot->shapes.empty();
}

std::vector<io::DrawnFigure> drawnFigures(const widgets::Presentation& whole) {
    layout::Layout filled = whole.layout();
    std::erase_if(filled.figures, isBlank);
    const auto presentation =
        std::make_shared<const widgets::Presentation>(std::move(filled), &whole);
    using Panel = layout::Figure::Panel;
    const QFontMetricsF metrics(widgets::figureFont());
    std::vector<io::DrawnFigure> figures;
    for (const auto& [panel, roomPerRow] :
         {std::pair(Panel::Scene, 190), {Panel::Time, 60}, {Panel::Side, 50}}) {
        for (const widgets::Page& page : widgets::pagesOf(presentation->layout(), panel, metrics)) {
            figures.push_back(drawnPage(presentation, page, roomPerRow));
        }
    }
    return figures;
}

/// A report is handed to others, who have no business with the user's folders.
std::string nameOf(const std::filesystem::path& file) {
    return file.filename().string();
}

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
            table.rows.add(
                {.cells = {layout::withUnit(setting.label, setting.unit), "--" + setting.name,
                           setting.kind == Setting::Kind::File ? nameOf(word) : word}});
        }
    }
    return table;
}

layout::Table inputsTable(const std::vector<io::FileRecord>& inputs) {
    layout::Table table{.title = tr("Inputs"),
                        .columns = {{.title = tr("File")}, {.title = Text::verbatim("SHA-256")}}};
    for (const io::FileRecord& input : inputs) {
        table.rows.add({.cells = {nameOf(input.path), input.sha256}});
    }
    return table;
}

}  // namespace

io::ReportSection reportSectionOf(
    const Result& result, const std::shared_ptr<const widgets::Presentation>& presentation) {
    const layout::Layout& layout = presentation->layout();
    const Request& request = result.request;
    io::ReportSection section{
        .title = Text::joined({request.analysis->title, request.title()}, ": "),
        .answer = layout.answer,
        .notes = layout.notes,
        .figures = drawnFigures(*presentation),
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
            .footer = tr("Made with Tactus %1.").arg(std::string(io::productVersion())),
            .languageCode = installedLanguage().toStdString()};
}

void writeReport(const io::Report& report, const std::filesystem::path& target, const Paths& inputs,
                 const Progress& progress) {
    const Language language = widgets::userLanguage();
    if (extensionOf(target) == "pdf") {
        io::writeFile(target, inputs,
                      [&](QIODevice& file) { printReport(report, language, file, progress); });
    } else {
        io::writeFile(target, inputs, io::htmlOf(report, language));
    }
}

}  // namespace tactus::app
