#include <Eigen/Geometry>

#include "analysis/impacts/contact.h"
#include "tests/analysis/impacts/motions.h"
#include "tests/support/suite.h"

namespace tactus::impacts::motions {

/// The ten rows of the table in docs/impacts.md, for each detector.
class DetectorTableTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("detector");
        QTest::newRow("fit") << static_cast<int>(Detector::Fit);
        QTest::newRow("v1") << static_cast<int>(Detector::V1);
        QTest::newRow("v2") << static_cast<int>(Detector::V2);
        QTest::newRow("wavelet") << static_cast<int>(Detector::Wavelet);
    }

    void init() {
        QFETCH_GLOBAL(int, detector);
        settings_ = with(static_cast<Detector>(detector));
        isV1_ = settings_.scan.detector == Detector::V1;
        isExact_ = !isPublished(settings_.scan.detector);
    }

    void verticalFloorBounce() {
        const auto result = analysed({filmed(hit(xy(0, -6), xy(0, 5.4)))}, settings_);
        QCOMPARE(result.events.size(), 1);
        QCOMPARE_NEAR(result.events[0].t.value, hitTime, isExact_ ? 1e-4 : 1.0 / 120);
        QCOMPARE_NEAR(result.events[0].contact.restitution.value, 0.9, isExact_ ? 0.002 : 0.25);
    }

    void wallAlongAnAxis() {
        const Track track = filmed(hit(xy(-2, -6), xy(1.5, -6)));
        QCOMPARE(analysed({track}, settings_).events.size(), isV1_ ? 0 : 1);
        settings_.scan.axis = 0;
        QVERIFY(eventAt(analysed({track}, settings_)));
    }

    void angledWall() {
        const Vector3 normal = xy(0.96, 0.28);
        const auto result = analysed({filmed(slidingHit(normal, 2, 7, 0.7, 0))}, settings_);
        QCOMPARE(result.events.size(), isV1_ ? 0 : 1);
        if (!isV1_) {
            QCOMPARE_NEAR(angleBetween(result.events[0].contact.normal, normal), 0,
                          isExact_ ? 0.005 : 0.15);
        }
    }

    void glancingBlow() {
        const Track track = filmed(slidingHit(xy(0.6, 0.8), 0.6, 10, 0.6, 0));
        QCOMPARE(analysed({track}, settings_).events.size(), isV1_ ? 0 : 1);
    }

    void galileanCannon() {
        const auto result = analysed(cannon(1.0 / 3, 0.9), settings_);
        QCOMPARE(result.events.size(), isV1_ ? 0 : 1);
        if (!isV1_) {
            QCOMPARE(result.events[0].kind, EventKind::Pair);
            QCOMPARE_NEAR(result.events[0].encounter->massRatio.value, 1.0 / 3,
                          isExact_ ? 0.002 : 0.02);
        }
    }

    void stringGoingTaut() {
        const auto result = analysed({filmed(tautString(1.2, 0.7), {.duration = 2.5})}, settings_);
        const Event* snap = eventAt(result);
        QCOMPARE(snap != nullptr, !isV1_);
        if (isV1_) {
            QVERIFY2(!result.events.empty(), "v1 takes the low point of each swing for a bounce");
            return;
        }
        QCOMPARE(result.events.size(), 1);
        QCOMPARE(snap->kind, EventKind::Taut);
        QCOMPARE_NEAR(snap->tether->length.value, 1.2, 0.002);
        QCOMPARE_NEAR(snap->tether->pivot.norm(), 0, 0.002);
        QCOMPARE_NEAR(snap->contact.restitution.value, 0, isExact_ ? 0.02 : 0.25);
    }

    void skidThatTurnsIntoRolling() {
        QCOMPARE(analysed({filmed(skidToRoll)}, settings_).events.empty(), !isV1_);
    }

    void turnedFrame() {
        const Motion upright = hit(xy(0, -6), xy(0, 5.4));
        const Eigen::AngleAxisd turn(2.5, Vector3::UnitZ());
        const auto result =
            analysed({filmed([&](double t) -> Vector3 { return turn * upright(t); })}, settings_);
        QCOMPARE(eventAt(result) != nullptr, !isV1_);
    }

    void contactNormal() {
        const auto result = analysed({filmed(slidingHit(xy(0.28, 0.96), 6, 1, 0.9, 0))}, settings_);
        const ContactFigures& contact = eventAt(result)->contact;
        QCOMPARE(contact.normalFrom, NormalSource::VelocityJump);
        QCOMPARE_NEAR(angleBetween(contact.normal, xy(0.28, 0.96)), 0, isExact_ ? 0.002 : 0.03);
    }

    void frictionEstimate() {
        const Track track = filmed(slidingHit(xy(0, 1), 6, 12, 0.9, 0.2));
        QVERIFY(!analysed({track}, settings_).events.at(0).contact.friction.known());
        settings_.scene.normal = xy(0, 1);
        QCOMPARE_NEAR(analysed({track}, settings_).events.at(0).contact.friction.value, 0.2,
                      isExact_ ? 0.001 : 0.02);
    }

private:
    ImpactSettings settings_;
    bool isV1_ = false;
    bool isExact_ = false;
};

TACTUS_SUITE(DetectorTableTest)

}  // namespace tactus::impacts::motions

#include "detector_table_test.moc"
