#include <QCoreApplication>
#include <QLocale>
#include <iostream>

#include "app/cli/commands.h"
#include "app/window/launch.h"

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
    using namespace tactus::app;
    std::ios::sync_with_stdio(false);
    QCoreApplication::setOrganizationName("Tactus");
    QCoreApplication::setApplicationName("Tactus");
    QLocale::setDefault(QLocale::c());

    const Streams streams{std::cin, std::cout, std::cerr, isatty(fileno(stderr)) != 0,
                          "/dev/stdin"};
    const int status = runCommandLine({argv + 1, argv + argc}, streams, [&](const Paths& files) {
        return openWorkbench(argc, argv, files);
    });
    delete QCoreApplication::instance();
    return status;
}
