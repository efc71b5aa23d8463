#include "app/window/file_commands.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "app/run/requests.h"
#include "app/workspace/paths.h"
#include "app/workspace/recovery.h"
#include "io/output_checks.h"
#include "io/project/relink.h"
#include "widgets/plain_text.h"

namespace tactus::app {
namespace {

Paths withFoldersOpened(const Paths& chosen) {
    Paths files;
    for (const auto& path : chosen) {
        const QFileInfo info(qtPath(path));
        for (const QFileInfo& file :
             info.isDir() ? QDir(info.filePath()).entryInfoList(QDir::Files, QDir::Name)
                          : QFileInfoList{info}) {
            files.push_back(stdPath(file.absoluteFilePath()));
        }
    }
    return files;
}

/// Whether saving to `file` would replace a version of the open project that was never read here.
bool holdsUnseenWork(const std::filesystem::path& file, const io::FileRecord& seen) {
    return io::isSameFile(file, seen.path) && QFile::exists(qtPath(file)) &&
           io::recordOf(file, Progress()).sha256 != seen.sha256;
}

}  // namespace

FileCommands::FileCommands(const Context& context) : context_(context) {}

void FileCommands::open(const Paths& files) {
    const auto isProject = [](const auto& file) {
        return file.extension() == io::projectExtension;
    };
    if (files.size() == 1 && isProject(files.front())) {
        openProject(std::filesystem::absolute(files.front()), false);
    } else if (std::ranges::any_of(files, isProject)) {
        context_.report(tactus::tr("Open a project by itself, without other files."));
    } else if (!files.empty()) {
        openData(withFoldersOpened(files));
    }
}

void FileCommands::openData(const Paths& files) {
    constexpr std::size_t mostFiles = 100;
    if (files.size() > mostFiles) {
        context_.report(
            tactus::tr(
                "The window opens up to %1 files at a time. The command line takes any number.")
                .arg(mostFiles));
        return;
    }
    const auto work = [this, files](const Progress&) {
        return [this, requests = requestsFor(files)] {
            for (const Request& request : requests) {
                if (request.files.size() == 1 && QFile::exists(qtPath(request.files.front()))) {
                    remember(request.files.front());
                }
                context_.workspace.tryToOpen(request);
            }
        };
    };
    context_.workspace.jobs().start({tr("Opening…"), this, work, context_.reporter()});
}

void FileCommands::openExample(const Analysis& analysis, const Example& example) {
    const auto work = [this, &analysis, &example](const Progress&) {
        return [this, request = requestFor(analysis, example, userFolder("examples"))] {
            context_.workspace.tryToOpen(request);
        };
    };
    context_.workspace.jobs().start({tr("Making the example…"), this, work, context_.reporter()});
}

void FileCommands::openProject(const std::filesystem::path& file, bool isRecovery) {
    const auto adopt = [this, file, isRecovery](const io::Project& project,
                                                const io::FileRecord& record,
                                                std::size_t relinked) {
        Workspace& workspace = context_.workspace;
        if (!mayDiscardWork() || !context_.attempt([&] {
                workspace.load(project,
                               isRecovery ? io::FileRecord{.path = project.recoveryOf} : record);
            })) {
            return;
        }
        if (isRecovery || relinked > 0) {
            workspace.markUnsaved();
        }
        if (isRecovery) {
            // By then this run has a copy of its own.
            QTimer::singleShot(std::chrono::seconds(1), qApp,
                               [file] { QFile::remove(qtPath(file)); });
        } else {
            remember(file);
        }
        if (relinked > 0) {
            context_.notices.post(
                {.id = "relinked",
                 .text = tr("Files that had moved were found again by their content: %1.")
                             .arg(relinked)});
        }
    };
    const auto work = [file, adopt](const Progress& progress) {
        // Hashed first, so that a save in between counts as a change.
        const io::FileRecord record = io::recordOf(file, progress);
        io::Project project = io::readProject(file);
        const std::size_t relinked = io::relinkMissing(project, file.parent_path(), progress);
        return [adopt, project, record, relinked] { adopt(project, record, relinked); };
    };
    context_.workspace.jobs().start({tr("Opening…"), this, work, context_.reporter()});
}

void FileCommands::fillItemFilesMenu(QMenu& menu) {
    const std::weak_ptr item = context_.workspace.current();
    const Request& request = context_.workspace.current()->request();
    const auto change = [this, item](const std::function<void(Paths&)>& edit) {
        const auto document = item.lock();
        Request changed = document->request();
        edit(changed.files);
        if (changed.files != document->request().files) {
            context_.workspace.replaceRequest(document, changed, tr("Change the files"));
        }
    };
    const auto add = [this](Paths& files) {
        std::ranges::copy(context_.askForFiles(tr("Add files")), std::back_inserter(files));
    };
    menu.addAction(tr("&Add files…"), this, [=] { change(add); })
        ->setEnabled(request.analysis->takesFilesTogether &&
                     request.analysis->takesFilesTogether(request.settings));
    for (const auto& file : request.files) {
        const QString label =
            tr("Remove %1").arg(widgets::withoutMnemonics(qtPath(file.filename())));
        menu.addAction(label, this, [=] { change([&](Paths& files) { std::erase(files, file); }); })
            ->setEnabled(request.files.size() > 1);
    }
}

void FileCommands::newProject() {
    if (mayDiscardWork()) {
        context_.workspace.load({}, {});
    }
}

bool FileCommands::save() {
    const std::filesystem::path file = context_.workspace.projectFile();
    return file.empty() ? saveAs() : saveTo(file);
}

bool FileCommands::saveTo(const std::filesystem::path& file) {
    Workspace& workspace = context_.workspace;
    if (holdsUnseenWork(file, workspace.projectRecord())) {
        const QString cause =
            workspace.projectRecord().sha256.empty()
                ? tr("%1 may hold changes that the recovered work lacks.")
                : tr("%1 has changed since it was opened or last saved in this window.");
        QMessageBox question(QMessageBox::Warning, tr("Overwrite the project?"),
                             cause.arg(qtPath(file.filename())), QMessageBox::Cancel,
                             &context_.window);
        question.setTextFormat(Qt::PlainText);
        question.setInformativeText(
            tr("Overwriting it loses those changes. Save under another name to keep both."));
        QPushButton* elsewhere = question.addButton(tr("Save &as…"), QMessageBox::AcceptRole);
        const QPushButton* overwrite =
            question.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
        question.setDefaultButton(elsewhere);
        question.exec();
        if (question.clickedButton() != overwrite) {
            return question.clickedButton() == elsewhere && saveAs();
        }
    }
    if (!context_.attempt([&] { workspace.save(file); })) {
        return false;
    }
    remember(file);
    return true;
}

bool FileCommands::saveAs() {
    const Workspace& workspace = context_.workspace;
    std::filesystem::path named = workspace.projectFile();
    if (named.empty() && workspace.current() && !workspace.current()->request().files.empty()) {
        named = workspace.current()->request().files.front();
    }
    auto file = context_.askWhereToSave(tr("Save project"), qtPath(named.stem()), {"tactus"});
    if (!file.empty() && file.extension() != io::projectExtension) {
        context_.report(tactus::tr("The name “%1” must end in one of %2.")
                            .arg(file.string())
                            .arg(std::string(io::projectExtension)));
        return false;
    }
    return !file.empty() && saveTo(file);
}

bool FileCommands::mayDiscardWork() {
    context_.commitTyping();
    if (!context_.workspace.hasUnsavedWork()) {
        return true;
    }
    const auto choice = QMessageBox::warning(
        &context_.window, tr("Unsaved work"),
        tr("Save the project with its settings and corrections?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

void FileCommands::offerRecovery() {
    for (const auto& copy : Recovery::abandonedCopies()) {
        const QString when =
            QLocale().toString(QFileInfo(qtPath(copy)).lastModified(), QLocale::ShortFormat);
        context_.notices.post(
            {.id = qtPath(copy),
             .text = tr("Tactus ended with unsaved work on %1.").arg(when),
             .remedies = {{tr("Recover"), [this, copy] { openProject(copy, true); }},
                          {tr("Discard"), [copy] { QFile::remove(qtPath(copy)); }}}});
    }
}

QStringList FileCommands::recentFiles() {
    return QSettings().value("recent").toStringList();
}

void FileCommands::remember(const std::filesystem::path& file) {
    constexpr qsizetype mostRecent = 10;
    QStringList recent = QStringList{qtPath(file)} + recentFiles();
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, mostRecent));
    emit recentFilesChanged();
}

}  // namespace tactus::app
