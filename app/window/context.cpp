#include "app/window/context.h"

#include <QFileDialog>
#include <QSettings>

#include "app/workspace/paths.h"
#include "widgets/language.h"

namespace tactus::app {
namespace {

Paths chosenIn(QFileDialog& dialog) {
    Paths chosen;
    if (dialog.exec() == QDialog::Accepted) {
        QSettings().setValue("folder", dialog.directory().absolutePath());
        std::ranges::transform(dialog.selectedFiles(), std::back_inserter(chosen), stdPath);
    }
    return chosen;
}

QString lastFolder() {
    return QSettings().value("folder", QDir::currentPath()).toString();
}

}  // namespace

void Context::commitTyping() const {
    if (const QPointer editor = window.focusWidget()) {
        editor->clearFocus();
        if (editor) {
            editor->setFocus();
        }
    }
}

void Context::report(const Text& failure) const {
    const QString text = widgets::shown(failure);
    notices.post({.id = text, .text = text, .isFailure = true});
}

bool Context::attempt(const std::function<void()>& act) const {
    try {
        act();
        return true;
    } catch (const std::exception&) {
        report(currentFailure());
        return false;
    }
}

std::function<void(const Failure&)> Context::reporter() const {
    return [context = *this](const Failure& failure) {
        if (failure.kind != Failure::Kind::Cancelled) {
            context.report(failure.text);
        }
    };
}

Paths Context::askForFiles(const QString& title) const {
    QFileDialog dialog(&window, title, lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenIn(dialog);
}

std::filesystem::path Context::askForFolder(const QString& title) const {
    QFileDialog dialog(&window, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    const Paths chosen = chosenIn(dialog);
    return chosen.empty() ? std::filesystem::path() : chosen.front();
}

std::filesystem::path Context::askWhereToSave(const QString& title, const QString& stem,
                                              const QStringList& extensions) const {
    QStringList filters;
    for (const QString& extension : extensions) {
        filters << QString("%1 (*.%2)").arg(extension.toUpper(), extension);
    }
    QFileDialog dialog(&window, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensions.front());
    dialog.selectFile(stem + '.' + extensions.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(extensions.value(filters.indexOf(filter)));
    });
    const Paths chosen = chosenIn(dialog);
    return chosen.empty() ? std::filesystem::path() : chosen.front();
}

}  // namespace tactus::app
