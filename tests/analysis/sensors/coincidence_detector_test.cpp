#include "analysis/sensors/coincidence_detector.h"

#include "tests/analysis/sensors/scenes.h"
#include "tests/support/suite.h"

namespace tactus::sensors {

class CoincidenceDetectorTest : public QObject {
    Q_OBJECT

private slots:
    void theLadderSpansSpacingAndLength() {
        const std::vector<double> delays = delayLadder({0, 1, 0.25}, {0.5, 8}, 7);
        QCOMPARE(delays.front(), 0.25 / 8);
        QCOMPARE(delays[1], 0.25 / 4);
        QCOMPARE(delays.back(), 2.0);
    }

    void theCellWithTheRightDelayFiresWhateverTheGain() {
        CoincidenceDetector detector({0, 6}, {1, 2, 3, 4}, 0.5);
        QVERIFY(std::isnan(detector.classify(3).velocity));
        for (int step = 0; step < 1000; ++step) {
            detector.step(std::array{step == 506 ? 100.0F : 0, step == 500 ? 0.5F : 0});
        }
        const std::vector<Cell> cells = detector.cells(10);
        QCOMPARE(cells.size(), 1);
        QCOMPARE(std::tuple(cells[0].i, cells[0].j, cells[0].delay), std::tuple(1UL, 0UL, 3.0));
        QCOMPARE(detector.classify(3).velocity, -2.0);
        QCOMPARE(detector.classify(3).confidence, 1.0);
    }

    void everySubstrateIsMeasuredToAFewPercent() {
        for (const std::string& name : presetNames()) {
            for (const double velocity : {0.5, -1.0, 2.0, -4.0, 8.0}) {
                const Pulse pulse = onlyPulse(
                    measuredDrive(name, {.velocities = {velocity}}, {.method = Method::Tctn}));
                QCOMPARE_NEAR(pulse.velocity / velocity, 1, 0.06);
                QCOMPARE(pulse.ladderSpeeds, (Range{0.5, 8}));
            }
        }
    }

    void theLadderMovesToOtherSpeeds() {
        const Scene scene{.positions = {0, 100, 200, 300, 400}, .pulses = {{1, 700}}};
        QCOMPARE_NEAR(onlyPulse(scene.measured(scene.columns(), {.method = Method::Tctn})).velocity,
                      700, 35);
    }

    void aPlateauFiresCellsOfEveryVelocity() {
        Substrate substrate = *preset("dielectric_8");
        substrate.differentiate = false;
        const ArrayResult result =
            measureVelocity(evenRecording(makeReadings(substrate, {})), substrate,
                            {.method = Method::Tctn}, Progress(1));
        QVERIFY(result.pulses.empty());
        QVERIFY(result.plateauCells.at(400).score > 0.95);
    }

    void pulsesNarrowWithSpeedAndEnterAtTheRightEnd() {
        const Substrate substrate{.positions = {0, 0.5, 1}};
        QCOMPARE(pulseWidth(substrate, 1), 0.03);
        QCOMPARE(pulseWidth(substrate, -25), 0.005);
        const ChannelSet set = makeReadings(substrate, {.velocities = {-2}});
        QCOMPARE(set.channels[2].values[750], 1.0);
        QCOMPARE(set.channels[0].values[1000], 1.0);
    }
};

TACTUS_SUITE(CoincidenceDetectorTest)

}  // namespace tactus::sensors

#include "coincidence_detector_test.moc"
