#include "app/window/document_notices.h"

#include <QFile>
#include <QPointer>
#include <QRegularExpression>

#include "app/analyses/registry.h"
#include "app/run/requests.h"
#include "app/window/import_preview.h"
#include "app/workspace/input_watcher.h"
#include "app/workspace/paths.h"
#include "widgets/language.h"

namespace tactus::app {
namespace {

Paths missingInputsOf(const Request& request) {
    Paths missing = request.inputs();
    std::erase_if(missing, [](const auto& file) { return QFile::exists(qtPath(file)); });
    return missing;
}

QString idOfOpening(const Request& request) {
    return "opening " + widgets::shown(request.title());
}

/// An unreadable table went to an analysis that takes any columns. Once the user has named
/// coordinates among them, it is known to be a trajectory.
Request suitedToItsColumns(const Request& request) {
    static const QRegularExpression position("(^|,|_)y( [(][^,]*)?(,|$)");
    const bool isTrajectory =
        QString::fromStdString(request.settings.text("columns")).contains(position);
    return isTrajectory ? withAnalysis(request, *findAnalysis("impacts")) : request;
}

Request withInputMoved(Request request, const std::filesystem::path& from,
                       const std::filesystem::path& to) {
    std::ranges::replace(request.files, from, to);
    for (const Setting& setting : request.analysis->settings) {
        if (setting.kind == Setting::Kind::File && request.settings.text(setting.name) == from) {
            request.settings.set(setting.name, to.string());
        }
    }
    return request;
}

}  // namespace

DocumentNotices::DocumentNotices(const Context& context) : context_(context) {
    Workspace& workspace = context.workspace;
    connect(&workspace, &Workspace::documentCreated, this, &DocumentNotices::follow);
    connect(&workspace, &Workspace::currentChanged, this, &DocumentNotices::showFailureOfCurrent);
    connect(&workspace, &Workspace::openingFailed, this, &DocumentNotices::explainFailedOpening);
    for (const auto& document : workspace.documents()) {
        follow(*document);
    }
}

void DocumentNotices::follow(Document& document) {
    context_.notices.dismiss(idOfOpening(document.request()));
    connect(&document, &Document::finished, this, &DocumentNotices::showFailureOfCurrent);
    connect(&document, &Document::foundInputsChangedSinceSaved, this, [this, &document] {
        const QString text = tr("%1 has changed since the project was saved. Check that your "
                                "corrections still apply.")
                                 .arg(widgets::shown(document.request().title()));
        context_.notices.post({.id = text, .text = text});
    });
    delete document.findChild<InputWatcher*>();
    connect(new InputWatcher(document, context_.workspace.jobs()), &InputWatcher::changedOnDisk,
            this, [this, watched = QPointer(&document)](const QString& file) {
                const auto reload = [watched] {
                    if (watched) {
                        watched->reload();
                    }
                };
                context_.notices.post({.id = QString("changed %1").arg(quintptr(watched.data())),
                                       .text = tr("%1 has changed on disk.").arg(file),
                                       .remedies = {{tr("Reload"), reload}}});
            });
}

void DocumentNotices::showFailureOfCurrent() {
    const auto& document = context_.workspace.current();
    if (!document || !document->failure()) {
        context_.notices.dismiss("failure");
        return;
    }
    const Failure& failure = *document->failure();
    widgets::Notice notice{
        .id = "failure", .text = widgets::shown(failure.text), .isFailure = true};
    if (failure.kind == Failure::Kind::Ambiguous) {
        notice.remedies.push_back({tr("Import preview…"), [this] { editImport(); }});
    } else if (!missingInputsOf(document->request()).empty()) {
        notice.remedies.push_back(
            {tr("Locate…"), [this] { locateMissingInputs(context_.workspace.current()); }});
    } else {
        notice.remedies.push_back(
            {tr("Try again"), [this] { context_.workspace.current()->reload(); }});
    }
    context_.notices.post(notice);
}

void DocumentNotices::explainFailedOpening(const Request& request, const Failure& failure) {
    if (failure.kind == Failure::Kind::Cancelled) {
        return;
    }
    const auto preview = [this, request, failure] {
        previewImport(context_, request, failure.text, [this, request](const Settings& settings) {
            context_.workspace.tryToOpen(
                suitedToItsColumns({request.analysis, request.files, settings}));
        });
    };
    const QString text = widgets::shown(failure.text);
    widgets::Notice notice{.id = idOfOpening(request), .text = text, .isFailure = true};
    if (failure.kind == Failure::Kind::Ambiguous) {
        notice.remedies.push_back({tr("Import preview…"), preview});
        preview();
    }
    if (missingInputsOf(request).empty()) {
        notice.remedies.push_back(
            {tr("Open its settings"), [this, request] { context_.workspace.add(request); }});
    }
    context_.notices.post(notice);
}

void DocumentNotices::editImport() {
    if (const auto document = context_.workspace.current()) {
        const Text cause = document->failure() ? document->failure()->text : Text();
        previewImport(
            context_, document->request(), cause, [this, document](const Settings& chosen) {
                context_.workspace.edit(
                    document,
                    {tr("Change the import"), [chosen](Settings& settings) { settings = chosen; }});
            });
    }
}

void DocumentNotices::locateMissingInputs(const Workspace::DocumentPointer& document) {
    Request request = document->request();
    const Paths missing = missingInputsOf(request);
    const Paths found =
        missing.empty()
            ? Paths()
            : context_.askForFiles(tr("Where is %1?").arg(qtPath(missing.front().filename())));
    if (found.empty()) {
        showFailureOfCurrent();
        return;
    }
    request = withInputMoved(request, missing.front(), found.front());
    for (const auto& other : missingInputsOf(request)) {
        const auto beside = found.front().parent_path() / other.filename();
        if (QFile::exists(qtPath(beside))) {
            request = withInputMoved(request, other, beside);
        }
    }
    context_.workspace.replaceRequest(document, request, tr("Locate files"));
}

}  // namespace tactus::app
