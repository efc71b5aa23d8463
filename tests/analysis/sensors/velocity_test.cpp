#include "analysis/sensors/velocity.h"

#include <algorithm>

#include "analysis/core/error.h"
#include "tests/analysis/sensors/scenes.h"
#include "tests/support/suite.h"

namespace tactus::sensors {
namespace {

double toneBurst(double since) {
    return std::sin(300 * since) * bell(since / 4);
}

double softStep(double since) {
    return std::tanh(since / 0.02);
}

}  // namespace

class VelocityTest : public QObject {
    Q_OBJECT

private slots:
    void cleanDrivesAreExact() {
        for (const std::string& name : presetNames()) {
            for (const double velocity : {0.55, -2.3, 7.7}) {
                const Pulse pulse = onlyPulse(measuredDrive(name, {.velocities = {velocity}}));
                QCOMPARE_NEAR(pulse.velocity / velocity, 1, 1e-4);
                QCOMPARE_NEAR(pulse.arrivals.at(velocity > 0 ? 0 : pulse.arrivals.size() - 1).time,
                              1.5, 1e-4);
            }
        }
    }

    void theUncertaintyMatchesTheScatter() {
        constexpr unsigned runs = 30;
        for (Drive drive : {Drive{.noise = 0.2}, Drive{.readoutNoise = 0.05}}) {
            double squaredErrors = 0;
            double variances = 0;
            for (drive.seed = 1; drive.seed <= runs; ++drive.seed) {
                const Pulse pulse = onlyPulse(measuredDrive("qubit_8", drive));
                squaredErrors += std::pow(pulse.velocity - 2, 2);
                variances += std::pow(pulse.velocitySigma, 2);
            }
            QCOMPARE_NEAR(std::sqrt(squaredErrors / variances), 1, 0.4);
            QVERIFY(std::sqrt(squaredErrors / runs) < 0.015);
        }
    }

    void anyShapeOfPulseIsTimed() {
        const std::vector<Waveform> waveforms{
            bell,
            toneBurst,
            softStep,
            [](double since) { return 5 - bell(since); },
            [](double since) { return bell(12 * since); },
            [](double since) { return bell(since / 20); },
            [](double since) { return since > 0 ? 1 : 0; },
            [](double since) {
                return since > 0 ? std::sin(200 * since) * std::exp(-10 * since) : 0;
            },
            [](double since) {
                return since > 0 ? -std::expm1(-300 * since) * std::exp(-3 * since) : 0;
            }};
        for (const Waveform& waveform : waveforms) {
            QCOMPARE_NEAR(onlyPulse(Scene{.waveform = waveform}.measured()).velocity, 3, 0.03);
        }
    }

    void gainsAndFaultySensorsAreTold() {
        for (const Waveform& waveform : {Waveform(bell), Waveform(toneBurst), Waveform(softStep)}) {
            const Scene scene{.waveform = waveform, .gains = {1, 3, -1, 0, 0.5, 10, 1}};
            const Pulse pulse = onlyPulse(scene.measured());
            QCOMPARE_NEAR(pulse.velocity, 3, 0.003);
            QCOMPARE(pulse.arrivals.at(3).use, Arrival::Use::Silent);
            for (const std::size_t sensor : {0, 1, 2, 4, 5}) {
                QCOMPARE_NEAR(pulse.arrivals[sensor].gain / scene.gains[sensor], 1, 0.05);
            }
        }
    }

    void aSensorThatShowsAnotherShapeIsNotCalledSilent() {
        const Scene scene;
        auto readings = scene.columns();
        std::mt19937 random(1);
        std::normal_distribution<double> rattle(0, 3);
        readings[3] = Scene{.gains = {0, 0, 0, 0, 0, 0, 0}}.columns()[3];
        std::generate(&readings[3][1600], &readings[3][1670], [&] { return rattle(random); });
        const Pulse pulse = onlyPulse(scene.measured(readings));
        QCOMPARE_NEAR(pulse.velocity, 3, 0.004);
        QVERIFY(pulse.arrivals.at(3).use != Arrival::Use::Silent);
    }

    void spikesOnEverySensorAreNoPulseAndHideNone() {
        Scene scene{.positions = std::vector<double>(16), .noise = 0};
        std::ranges::generate(scene.positions, [place = 0.0]() mutable { return place += 0.1; });
        std::mt19937 random(1);
        const auto measuredWith = [&](double height, double freedom) {
            std::student_t_distribution<double> spiky(freedom);
            scene.pulses[0].height = height;
            auto readings = scene.columns();
            for (std::vector<double>& values : readings) {
                std::ranges::for_each(values, [&](double& value) { value += spiky(random); });
            }
            return scene.measured(readings);
        };
        for (int trial = 0; trial < 15; ++trial) {
            QVERIFY(measuredWith(0, 1.5).pulses.empty());
        }
        QCOMPARE_NEAR(onlyPulse(measuredWith(60, 2.5)).velocity, 3, 0.01);
    }

    void aMisplacedOrFlatSensorIsLeftOut() {
        Scene scene;
        auto readings = scene.columns();
        scene.positions[2] += 0.02;
        std::ranges::fill(readings[4], 7);
        const Pulse pulse = onlyPulse(scene.measured(readings));
        QCOMPARE_NEAR(pulse.velocity, 3, 0.004);
        QCOMPARE(pulse.arrivals.at(2).use, Arrival::Use::Outlier);
        QCOMPARE_NEAR(pulse.arrivals[2].residual, -0.02 / 3, 1e-3);
        QCOMPARE(pulse.arrivals[4].use, Arrival::Use::Dead);
    }

    void twoSensorsAreEnoughEvenIfOneIsReversed() {
        QCOMPARE_NEAR(onlyPulse(Scene{.positions = {1, 0}, .gains = {1, -1}}.measured()).velocity,
                      3, 0.005);
    }

    void stepsAndTheirRelaxationAreRecognised() {
        const Substrate truth = *preset("qubit_8");
        const ArrayResult result =
            measureVelocity(evenRecording(makeReadings(truth, {.velocities = {-4}})),
                            {.positions = truth.positions}, {}, Progress(1));
        QCOMPARE(result.mode, Mode::Step);
        QCOMPARE_NEAR(onlyPulse(result).velocity, -4, 0.004);
        for (std::size_t i = 0; i < truth.positions.size(); ++i) {
            QCOMPARE_NEAR(onlyPulse(result).arrivals.at(i).tau / truth.responseTau[i], 1, 0.01);
        }
    }

    void aDriftIsNoStep() {
        const ArrayResult result =
            Scene{.waveform = [](double since) { return bell(since) + (2 * since); }}.measured();
        QCOMPARE(result.mode, Mode::Pulse);
        QCOMPARE_NEAR(onlyPulse(result).velocity, 3, 0.004);
    }

    void eachPulseGetsItsOwnVelocity() {
        const std::vector<Scene> scenes{
            {.pulses = {{0.3, 3}, {1.7, -2, 0.5}, {2.2, 5}, {3, 1.5, 0.7}}},
            {.pulses = {{0.3, 3}, {1.7, -2, 0.5}, {2.2, 5}}, .waveform = softStep},
            {.pulses = {{1, 1}, {1.3, 1.5}, {2, -2}}},  // on the array together
            {.pulses = {{1, 2}, {1.2, 2}, {1.4, 2}, {1.6, 2}}}};
        for (const Scene& scene : scenes) {
            const std::vector<Pulse> pulses = scene.measured().pulses;
            QCOMPARE(pulses.size(), scene.pulses.size());
            for (std::size_t i = 0; i < pulses.size(); ++i) {
                QCOMPARE_NEAR(pulses[i].velocity / scene.pulses[i].velocity, 1, 0.003);
            }
        }
    }

    void aPeriodicDriveListsItsRivals() {
        for (const Method method : {Method::Fit, Method::Tctn}) {
            const Pulse pulse = onlyPulse(
                measuredDrive("spaced_8", {.noise = 0.05, .period = 0.5}, {.method = method}));
            QCOMPARE(pulse.status, Status::Ambiguous);
            QVERIFY(std::isnan(pulse.velocity));
            // From one sensor to the next takes 1/14 s, or a period less, or a period more.
            QCOMPARE_NEAR(pulse.rivals.at(0), 2, 0.02);
            QCOMPARE_NEAR(pulse.rivals.at(1), -1.0 / 3, 0.003);
            QCOMPARE_NEAR(pulse.rivals.at(2), 0.25, 0.003);
        }
    }

    void limitsOnTheSpeedSettleAPeriodicDrive() {
        const ArrayResult result = measuredDrive("spaced_8", {.period = 0.5}, {.minSpeed = 0.5});
        QVERIFY(result.pulses.size() > 5);
        QCOMPARE_NEAR(mainPulse(result.pulses)->velocity, 2, 0.002);
    }

    void aPulseOnAllSensorsAtOnceHasOnlyALeastSpeed() {
        const Pulse pulse = onlyPulse(Scene{.pulses = {{1, 1e9}}}.measured());
        QCOMPARE(pulse.status, Status::Ambiguous);
        QVERIFY(std::isnan(pulse.velocity) && pulse.leastSpeed > 500);
    }

    void noiseOfAnyColourIsNoPulse() {
        for (unsigned seed = 1; seed <= 8; ++seed) {
            QVERIFY(measuredDrive("dielectric_8", {.noise = 500, .seed = seed}).pulses.empty());
            Scene scene{.pulses = {}, .noise = 0.2, .seed = seed};
            scene.positions.resize(2 + (seed % 6));
            auto walks = scene.columns();
            auto flickers = walks;
            for (std::size_t i = 0; i < walks.size(); ++i) {
                std::partial_sum(walks[i].begin(), walks[i].end(), walks[i].begin());
                std::ranges::for_each(flickers[i],
                                      [](double& value) { value = std::round(value); });
            }
            QVERIFY(scene.measured(walks).pulses.empty());
            QVERIFY(scene.measured(flickers).pulses.empty());
        }
    }

    void glitchesAreNoPulseAndHideNone() {
        for (const double height : {0, 1}) {
            const Scene scene{.pulses = {{1.5, 3, height}}};
            auto readings = scene.columns();
            readings[2][3000] += 100;
            readings[4][2500] += 50;
            QCOMPARE(scene.measured(readings).pulses.size(), height);
        }
    }

    void badSubstratesAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, checkSubstrate({.positions = {0}}, 1));
        QVERIFY_THROWS_EXCEPTION(InputError, checkSubstrate({.positions = {0, 1}}, 3));
        QVERIFY_THROWS_EXCEPTION(InputError, checkSubstrate({.positions = {1, 1}}, 2));
        QVERIFY_THROWS_EXCEPTION(InputError, checkSubstrate({{0, 1}, {0.1}}, 2));
        QVERIFY_THROWS_EXCEPTION(InputError, checkSubstrate({{0, 1}, {0.1, -1}}, 2));
    }

    void anUnevenClockAndEmptyCellsAreInterpolated() {
        std::vector<double> t;
        std::vector<double> values;
        for (int step = 0; step < 60; step += step % 10 == 4 ? 3 : 1) {
            t.push_back(5 + step);
            values.push_back(step == 20 ? missing : 2 * step);
        }
        const Recording recording = evenRecording({.t = t, .channels = {{.values = values}}});
        QCOMPARE(recording.size(), 60);
        QCOMPARE(recording.timeAt(15), 20.0);
        QCOMPARE(recording.readings[0][15], 30.0);
        QCOMPARE(recording.readings[0][20], 40.0);
        QCOMPARE(recording.warnings.size(), 2);
        t.back() = 1e6;
        QVERIFY_THROWS_EXCEPTION(InputError, evenRecording({.t = t}));
    }
};

TACTUS_SUITE(VelocityTest)

}  // namespace tactus::sensors

#include "velocity_test.moc"
