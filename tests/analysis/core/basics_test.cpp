#include "analysis/core/error.h"
#include "analysis/core/least_squares.h"
#include "analysis/core/memo.h"
#include "analysis/core/progress.h"
#include "analysis/core/statistics.h"
#include "analysis/core/track.h"
#include "analysis/layout/settings.h"
#include "tests/support/suite.h"

namespace tactus {

class BasicsTest : public QObject {
    Q_OBJECT

private slots:
    void robustStatisticsIgnoreGapsAndOutliers() {
        QCOMPARE(median({4, missing, 1, 3, 2}), 2.5);
        QCOMPARE(quantile({0, 10, 20}, 0.9), 18.0);
        QCOMPARE(robustSpread({1, 2, 3, 4, 1e9}).sigma, madToSigma);
        QVERIFY(std::isnan(median({missing})));
    }

    void aTimeRangeSharesItsStorage() {
        const Track track{.t = std::vector{0.0, 1.0, 2.0, 3.0},
                          .axes = {std::vector{5.0, 6.0, 7.0, 8.0}}};
        const Track part = within(track, {1, 2});
        QCOMPARE(part.size(), 2U);
        QCOMPARE(part.axes[0].data(), track.axes[0].data() + 1);
    }

    void aFittedLineHasTheTextbookCovariance() {
        const Eigen::VectorXd x = Eigen::VectorXd::LinSpaced(5, -2, 2);
        const auto residuals = [&](const Eigen::VectorXd& line, Eigen::VectorXd& misfit) {
            misfit = (line[0] - 3) + ((line[1] - 2) * x.array());
        };
        const auto fit =
            fitLeastSquares({.residualCount = 5, .residuals = residuals}, Eigen::Vector2d::Zero());
        QCOMPARE_NEAR(fit.parameters[1], 2, 1e-9);
        QCOMPARE_NEAR(fit.covariance(0, 0), 1.0 / 5, 1e-6);
        QCOMPARE_NEAR(fit.covariance(1, 1), 1 / x.squaredNorm(), 1e-6);
    }

    void aMemoComputesOnlyNewKeysAndSurvivesCancel() {
        const Memo<int, int> squares;
        std::vector<int> computed;
        const auto square = [&](int key) { return computed.emplace_back(key) * key; };
        squares.valuesFor({1, 3, 5}, Progress(1), square);
        const Progress cancelled(1);
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, squares.valuesFor({7}, cancelled, square));
        const auto values = squares.valuesFor({3, 4, 5}, Progress(1), square);
        QCOMPARE(computed, std::vector({1, 3, 5, 4}));
        QCOMPARE(std::vector({*values[0], *values[1], *values[2]}), std::vector({9, 16, 25}));
    }

    void parallelWorkReportsItsFirstFailureAndHeedsCancel() {
        const Progress progress(4);
        try {
            parallelFor(100, progress, [](std::size_t index) {
                if (index >= 40) {
                    throw InputError(Text::number(double(index)));
                }
            });
            QFAIL("The failure was lost");
        } catch (const InputError& error) {
            QCOMPARE(error.text().str(), "40");
        }
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 parallelFor(3, progress.part(0, 0.5), [](std::size_t) {}));
    }

    void settingsAreCheckedAndCompleted() {
        const std::vector<Setting> declared{{.name = "k", .initial = 8.0, .allowed = {0, 10}},
                                            {.name = "normal", .kind = Setting::Kind::Text}};
        Settings given;
        given.set("normal", std::string("-1, +2.5"));
        QCOMPARE(completed(given, declared).number("k"), 8.0);
        QVERIFY(given.numbers("normal") == (std::vector{-1.0, 2.5}));
        given.set("k", 11.0);
        QVERIFY_THROWS_EXCEPTION(UsageError, completed(given, declared));
        QVERIFY_THROWS_EXCEPTION(UsageError, parseSettingNumber("1,5", "k"));
    }
};

TACTUS_SUITE(BasicsTest)

}  // namespace tactus

#include "basics_test.moc"
