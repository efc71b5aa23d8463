#include "analysis/sensors/follower.h"

#include "tests/analysis/sensors/scenes.h"
#include "tests/support/suite.h"

namespace tactus::sensors {
namespace {

struct Report {
    double at = 0;  ///< the time of the row that brought it
    Pulse pulse;
};

std::vector<Report> followed(const Substrate& substrate, const ChannelSet& set,
                             const ArraySettings& settings = {}) {
    Follower follower(substrate, settings, set.channels.size());
    std::vector<Report> reports;
    std::vector<double> readings(set.channels.size());
    for (std::size_t row = 0; row < set.t.size(); ++row) {
        std::ranges::transform(set.channels, readings.begin(),
                               [row](const Channel& channel) { return channel.values[row]; });
        for (Pulse& pulse : follower.step(set.t[row], readings)) {
            reports.push_back({set.t[row], std::move(pulse)});
        }
    }
    for (Pulse& pulse : follower.finish()) {
        reports.push_back({Range().to, std::move(pulse)});
    }
    return reports;
}

}  // namespace

class FollowerTest : public QObject {
    Q_OBJECT

private slots:
    void eachPulseIsReportedOnceSoonAfterItPasses_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isTold");
        QTest::addColumn<double>("noise");
        for (const char* name : {"spaced_16", "qubit_8"}) {
            for (const double noise : {0.0, 0.02}) {
                QTest::addRow("%s told %g", name, noise) << name << true << noise;
                QTest::addRow("%s untold %g", name, noise) << name << false << noise;
            }
        }
    }

    void eachPulseIsReportedOnceSoonAfterItPasses() {
        QFETCH(QString, name);
        QFETCH(bool, isTold);
        QFETCH(double, noise);
        const Substrate substrate = *preset(name.toStdString());
        const Drive drive{.velocities = {2, -0.6, 6}, .noise = noise};
        const std::vector<Report> reports =
            followed(isTold ? substrate : Substrate{.positions = substrate.positions},
                     makeReadings(substrate, drive));
        QCOMPARE(reports.size(), drive.velocities.size());
        for (std::size_t i = 0; i < reports.size(); ++i) {
            QCOMPARE_NEAR(reports[i].pulse.velocity / drive.velocities[i], 1, 0.01);
            // The array must rest for half a crossing, and then the next look must come.
            const Range span = reports[i].pulse.span;
            QVERIFY(reports[i].at < span.to + (span.length() / 2) + 1.5);
        }
    }

    void neitherNoiseNorAPeriodicDriveGetsANumber() {
        const Substrate substrate = *preset("spaced_8");
        QVERIFY(
            followed(substrate, makeReadings(substrate, {.noise = 500, .steps = 20000})).empty());
        for (const double period : {1.0 / 7, 0.3}) {
            const auto reports =
                followed(substrate, makeReadings(substrate, {.period = period, .steps = 10000}));
            QVERIFY(!reports.empty());
            for (const Report& report : reports) {
                QCOMPARE(report.pulse.status, Status::Ambiguous);
            }
        }
    }

    void aPauseOfTheClockEndsAStretch() {
        const Substrate substrate = *preset("spaced_8");
        ChannelSet set = makeReadings(substrate, {.velocities = {2, 3}});
        std::vector<double> t(set.t.begin(), set.t.end());
        std::for_each(t.begin() + 2500, t.end(), [](double& time) { time += 1e4; });
        set.t = t;
        const std::vector<Report> reports = followed(substrate, set, {.method = Method::Tctn});
        QCOMPARE(reports.size(), 2);
        QCOMPARE_NEAR(reports[1].pulse.velocity, 3, 0.15);
    }
};

TACTUS_SUITE(FollowerTest)

}  // namespace tactus::sensors

#include "follower_test.moc"
