#pragma once

#include <QObject>
#include <QTest>
#include <cmath>
#include <functional>
#include <memory>
#include <vector>

namespace tactus::testing {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// The QtTest classes of this executable: those of one folder under tests/.
std::vector<SuiteFactory>& suites();

template <class Suite>
bool addSuite() noexcept {
    suites().push_back([]() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
    return true;
}

/// Runs every suite, or the one that the first argument names. The rest goes to QtTest.
int runSuites(int argc, char** argv);

}  // namespace tactus::testing

#define TACTUS_SUITE(Suite) const bool added##Suite = tactus::testing::addSuite<Suite>();

#define QCOMPARE_NEAR(actual, expected, tolerance)                        \
    do {                                                                  \
        const double actualValue = (actual);                              \
        const double expectedValue = (expected);                          \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),    \
                 qPrintable(QStringLiteral(#actual " is %1, expected %2") \
                                .arg(actualValue, 0, 'g', 12)             \
                                .arg(expectedValue, 0, 'g', 12)));        \
    } while (false)
