#include "app/window/export_commands.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPointer>

#include "app/report/figure_files.h"
#include "app/report/report.h"
#include "app/run/exports.h"
#include "app/run/requests.h"
#include "app/workspace/paths.h"
#include "io/export/table_export.h"
#include "io/output_file.h"
#include "widgets/language.h"

namespace tactus::app {

/// A report gathers its sections one document at a time.
struct ExportCommands::ReportInProgress {
    std::filesystem::path target;
    std::vector<Workspace::DocumentPointer> documents;
    std::vector<io::ReportSection> sections;
};

ExportCommands::ExportCommands(const Context& context) : context_(context) {}

void ExportCommands::fillMenu(QMenu& menu) {
    menu.clear();
    const Workspace& workspace = context_.workspace;
    if (!workspace.current()) {
        return;
    }
    const auto add = [&](const QString& id, const QString& label,
                         const std::function<void()>& run) {
        QAction* action = menu.addAction(label, this, run);
        action->setObjectName("export-" + id);
        action->setEnabled(!workspace.current()->failure());
        return action;
    };
    add("report", tr("&Report (PDF, HTML)…"), [&] { exportReport({workspace.current()}); });
    if (workspace.documents().size() > 1) {
        add("project-report", tr("Report of the whole &project…"),
            [&] { exportReport(workspace.documents()); });
    }
    add("json", tr("Result (&JSON)…"), [this] { exportData(tr("Export the result"), "json"); });
    const auto& own = workspace.current()->request().analysis->exports;
    if (std::ranges::find(own, "csv", &Export::name) == own.end()) {
        add("csv", tr("Main table (&CSV)…"), [this] { exportData(tr("Export the table"), "csv"); });
    }
    for (const Export& kind : own) {
        add(QString::fromStdString(kind.name), widgets::shown(kind.label) + "…",
            [this, &kind] { exportOwn(kind); });
    }
}

void ExportCommands::exportData(const QString& title, const QString& extension) {
    // Another document may be the current one by the time that the dialog closes.
    const auto document = context_.workspace.current();
    const auto target = askFor(title, {}, {extension});
    writeResult(document, target, [target](const Result& result, const Progress& progress) {
        writeData(result, target, progress);
    });
}

void ExportCommands::exportOwn(const Export& kind) {
    const auto document = context_.workspace.current();
    const QString title = widgets::shown(kind.label);
    const bool isByExtension = kind.kind == Export::Kind::Extension;
    const QString extension = QString::fromStdString(isByExtension            ? kind.name
                                                     : kind.extension.empty() ? "txt"
                                                                              : kind.extension);
    const auto target =
        kind.kind == Export::Kind::Folder
            ? context_.askForFolder(title)
            : askFor(title, isByExtension ? QString() : QString::fromStdString(kind.name),
                     {extension.section('.', -1)});
    writeResult(document, target, [&kind, target](const Result& result, const Progress& progress) {
        writeExport(result, kind, target, widgets::userLanguage(), progress);
    });
}

void ExportCommands::exportReport(const std::vector<Workspace::DocumentPointer>& documents) {
    const auto report =
        std::make_shared<ReportInProgress>(ReportInProgress{.documents = documents});
    const auto target = askFor(tr("Export a report"), {}, {"pdf", "html"});
    if (isReportFile(target)) {
        report->target = target;
        continueReport(report);
    } else if (!target.empty()) {
        context_.report(tactus::tr("The name “%1” must end in one of %2.")
                            .arg(target.string())
                            .arg(std::string(".pdf, .html")));
    }
}

void ExportCommands::continueReport(const std::shared_ptr<ReportInProgress>& report) {
    if (report->sections.size() == report->documents.size()) {
        write(report->target,
              [whole = reportOf(report->sections), target = report->target, inputs = openInputs()](
                  const Progress& progress) { writeReport(whole, target, inputs, progress); });
        return;
    }
    const auto& document = report->documents[report->sections.size()];
    whenAnalysed(document,
                 [this, report, earlier = document->view().presentation()](const Result& result) {
                     const auto work = [this, report, result, earlier](const Progress& progress) {
                         const auto presentation = std::make_shared<widgets::Presentation>(
                             result.outcome->layOut({}, progress), earlier.get(), progress);
                         return [this, report, result, presentation] {
                             report->sections.push_back(reportSectionOf(result, presentation));
                             continueReport(report);
                         };
                     };
                     context_.workspace.jobs().start(
                         {tr("Drawing the report…"), this, work, context_.reporter(), true});
                 });
}

void ExportCommands::whenAnalysed(const Workspace::DocumentPointer& document,
                                  const std::function<void(const Result&)>& use) {
    ++waiting_;
    document->analyse();
    document->whenCurrent(
        this,
        [this, use](const Result& result) {
            --waiting_;
            use(result);
        },
        [this](const Failure& failure) {
            --waiting_;
            context_.report(tactus::tr("Nothing was exported. %1").arg(failure.text));
        });
}

bool ExportCommands::isUnderWay() const {
    const auto mustFinish = [](const Jobs::Running& each) { return each.job.mustFinish; };
    return waiting_ > 0 || std::ranges::any_of(context_.workspace.jobs().running(), mustFinish);
}

QByteArray ExportCommands::bytesOf(const widgets::FigureView& figure,
                                   const std::string& extension) const {
    widgets::SharedView& view = context_.workspace.current()->view();
    widgets::Placement alone = figure.figurePainter().placement();
    alone.showsXNumbers = true;
    widgets::FigurePainter drawer;
    drawer.setFigure(view.presentation(), alone);
    constexpr QSize smallest(640, 320);
    const QSize size = figure.size().expandedTo(smallest);
    return figureFile(extension, size, figure.accessibleName(), [&](QPainter& painter) {
        drawer.paintOnPaper(painter, QRect(QPoint(), size),
                            view.lookOf(drawer.figure(), widgets::Theme::light()));
    });
}

void ExportCommands::exportFigure(const widgets::FigureView& figure) {
    const QPointer<const widgets::FigureView> stillShown(&figure);
    const auto target = askFor(tr("Save the figure"), figure.objectName(), {"svg", "pdf", "png"});
    if (!target.empty() && stillShown) {
        context_.attempt([&] {
            write(target, [target, inputs = openInputs(),
                           bytes = bytesOf(figure, extensionOf(target)).toStdString()](
                              const Progress&) { io::writeFile(target, inputs, bytes); });
        });
    }
}

void ExportCommands::copyFigure(const widgets::FigureView& figure) {
    QGuiApplication::clipboard()->setImage(QImage::fromData(bytesOf(figure, "png")));
}

void ExportCommands::exportTable(const layout::Table& table) {
    const auto target = askFor(tr("Export the table"), QString::fromStdString(table.id), {"csv"});
    if (!target.empty()) {
        write(target, [target, table, inputs = openInputs()](const Progress&) {
            io::writeFile(target, inputs, io::csvOf(table));
        });
    }
}

void ExportCommands::copyTable(const layout::Table& table) {
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(io::clipboardTextOf(table, widgets::userLanguage())));
}

void ExportCommands::copyCommandLine() {
    const QString line =
        QString::fromStdString(commandLineOf(context_.workspace.current()->request()));
    QGuiApplication::clipboard()->setText(line);
    emit done(tr("Copied: %1").arg(line));
}

void ExportCommands::write(const std::filesystem::path& target,
                           const std::function<void(const Progress&)>& writeIt) {
    const QString name = qtPath(target.filename());
    const auto work = [this, writeIt, name](const Progress& progress) {
        writeIt(progress);
        return [this, name] { emit done(tr("Wrote %1.").arg(name)); };
    };
    context_.workspace.jobs().start(
        {tr("Writing %1…").arg(name), this, work, context_.reporter(), true});
}

void ExportCommands::writeResult(
    const Workspace::DocumentPointer& document, const std::filesystem::path& target,
    const std::function<void(const Result&, const Progress&)>& writeIt) {
    if (target.empty()) {
        return;
    }
    whenAnalysed(document, [this, document, target, writeIt](const Result& result) {
        write(target, [target, inputs = openInputs(), writeIt, result](const Progress& progress) {
            io::refuseToReplace(target, inputs);
            writeIt(result, progress);
        });
    });
}

std::filesystem::path ExportCommands::askFor(const QString& title, const QString& part,
                                             const QStringList& extensions) const {
    const Request& request = context_.workspace.current()->request();
    QStringList words{request.files.empty() ? QString() : qtPath(request.files.front().stem()),
                      part.isEmpty() ? QString::fromStdString(request.analysis->command) : part};
    words.removeAll(QString());
    return context_.askWhereToSave(title, words.join('-').replace('/', '-'), extensions);
}

Paths ExportCommands::openInputs() const {
    Paths inputs{context_.workspace.projectFile()};
    for (const auto& document : context_.workspace.documents()) {
        std::ranges::copy(document->request().inputs(), std::back_inserter(inputs));
    }
    return inputs;
}

}  // namespace tactus::app
