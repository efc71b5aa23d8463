#include "tests/support/suite.h"

namespace tactus::testing {

std::vector<SuiteFactory>& suites() {
    static std::vector<SuiteFactory> all;
    return all;
}

int runSuites(int argc, char** argv) {
    QStringList arguments(argv, argv + argc);
    const QString wanted = argc > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : "";
    int failures = 0;
    bool ranAny = false;
    for (const SuiteFactory make : suites()) {
        const auto suite = make();
        const QString name = QString(suite->metaObject()->className()).section("::", -1);
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(suite.get(), arguments);
            ranAny = true;
        }
    }
    return ranAny && failures == 0 ? 0 : 1;
}

}  // namespace tactus::testing
