#include <cmath>
#include <numbers>

#include "analysis/core/correlation.h"
#include "analysis/core/filters.h"
#include "tests/support/suite.h"

namespace tactus {

class SignalTest : public QObject {
    Q_OBJECT

private slots:
    void fastSizesAreLargeEnough() {
        QCOMPARE(fastFftSize(1024), 1024U);
        QCOMPARE(fastFftSize(1025), 1280U);
        QCOMPARE(fastFftSize(1281), 1536U);
        QCOMPARE(fastFftSize(1537), 2048U);
    }

    void correlationIsTheSumOfProducts() {
        const std::vector<double> expected{2, 1, 6, 3};
        const auto found = crossCorrelation<double>({1, 2}, {1, 0, 3});
        QCOMPARE(found.size(), expected.size());
        for (std::size_t k = 0; k < found.size(); ++k) {
            QVERIFY(std::abs(found[k] - expected[k]) < 1e-12);
        }
    }

    void parabolaGivesItsVertex() {
        const auto curve = [](double x) { return 5 - ((x - 1.3) * (x - 1.3)); };
        const Peak peak = parabolicPeak<double>({curve(0), curve(1), curve(2)}, 1);
        QCOMPARE(peak.position, 1.3);
        QCOMPARE(peak.height, 5.0);
    }

    void bandPassKeepsPhaseAndHalvesPowerAtItsEdge() {
        std::vector<double> tone(2000);
        for (std::size_t i = 0; i < tone.size(); ++i) {
            tone[i] = std::cos(2 * std::numbers::pi * 0.11 * static_cast<double>(i));
        }
        const auto passed = zeroPhaseFiltered(
            tone, 200, [](double frequency) { return gaussianBandGain(frequency, 0.1, 0.01); });
        QVERIFY(std::abs(passed[1001] - (tone[1001] / std::numbers::sqrt2)) < 1e-6);
    }

    void taperIsHalfACosine() {
        std::vector<double> ones(10, 1.0);
        taperEnds(ones, 3);
        QCOMPARE(ones[1], 0.5);
        QCOMPARE(ones[0] + ones[7], 1.0);
        QCOMPARE(ones[3], 1.0);
    }
};

TACTUS_SUITE(SignalTest)

}  // namespace tactus

#include "signal_test.moc"
