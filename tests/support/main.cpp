#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include "tests/support/suite.h"

int main(int argc, char** argv) {
    // Tests need no display, and must not touch the user's own presets or recent files.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, home.filePath(variable).toLocal8Bit());
    }
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    return tactus::testing::runSuites(argc, argv);
}
