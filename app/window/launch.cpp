#include "app/window/launch.h"

#include <QApplication>
#include <QSettings>
#include <clocale>

#include "analysis/core/error.h"
#include "app/application.h"
#include "app/window/main_window.h"
#include "app/workspace/recovery.h"

namespace tactus::app {
namespace {

/// Qt would abort the process.
void checkForDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        throw UsageError(
            tr("There is no display for the window. Give a subcommand, such as “tactus impacts "
               "FILE”."));
    }
#endif
}

void installChosenLanguage() {
    const QString chosen = QSettings().value("language").toString();
    const QLocale system = QLocale::system();
    const bool followsSystem = chosen.isEmpty() || QLocale(chosen).language() == system.language();
    QLocale::setDefault(followsSystem ? system : QLocale(chosen));
    installLanguage(chosen.isEmpty() ? system.uiLanguages().value(0).left(2) : chosen);
}

}  // namespace

int openWorkbench(int& argc, char** argv, const Paths& files) {
    checkForDisplay();
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");  // Qt has just set it from the environment.
    QApplication::setDesktopFileName("tactus");
    Appearance appearance;
    Workspace workspace;
    const Recovery recovery(workspace);

    std::unique_ptr<MainWindow> window;
    std::function<void()> showNewWindow = [&] {
        installChosenLanguage();
        auto fresh = std::make_unique<MainWindow>(workspace, appearance);
        if (window) {
            fresh->restoreGeometry(window->saveGeometry());
        }
        fresh->show();
        window = std::move(fresh);
        QObject::connect(window.get(), &MainWindow::newWindowWanted, &workspace, showNewWindow,
                         Qt::QueuedConnection);
    };
    showNewWindow();
    window->files().offerRecovery();
    window->files().open(files);
    return QApplication::exec();
}

}  // namespace tactus::app
