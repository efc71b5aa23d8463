#include <QTemporaryDir>
#include <random>

#include "analysis/core/rig.h"
#include "io/mocap/read_capture.h"
#include "io/mocap/write_capture.h"
#include "tests/io/mocap/refusal.h"
#include "tests/support/suite.h"

namespace tactus::io {
namespace {

const std::string armBvh = R"(HIERARCHY
ROOT Bip01 Pelvis
{
  OFFSET 7 7 7
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT arm {
    OFFSET 0 2 0
    CHANNELS 1 Xrotation
    End Site
    {
      OFFSET 0 1 0
    }
  }
}
MOTION
Frames: 3
Frame Time: .5
0 0 0 0 0 0 0
1 0 0 90 0 0 0
0 0 0 90 90 0 90
)";

const std::string walkTrc =
    "PathFileType\t4\t(X/Y/Z)\twalk.trc\n"
    "DataRate\tCameraRate\tNumFrames\tNumMarkers\tUnits\n"
    "120\t120\t3\t2\tmm\n"
    "Frame#\tTime\tr heel\t\t\tLTOE\t\t\n"
    "\t\tX1\tY1\tZ1\tX2\tY2\tZ2\n"
    "\n"
    "1\t0.000\t1\t2\t3\t4\t5\t6\n"
    "2\t0.008\t\t\t\t4,5\t5\t6\t\n"
    "3\t0.017\t1\t2\t3\t0\t0\t0\n";

}  // namespace

class BvhTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstRotationIsTheOutermost() {
        const Capture capture = parseBvh(armBvh, "take", Progress(1));
        QCOMPARE(capture.points.tracks[0].name, "Bip01 Pelvis");
        QCOMPARE(capture.points.tracks[2].name, "arm_End");
        QCOMPARE(capture.points.tracks[2].t.back(), 1.0);
        QVERIFY(distanceAt(capture, 2, 0, {0, 3, 0}) < 1e-9);
        QVERIFY(distanceAt(capture, 2, 1, {-2, 0, 0}) < 1e-9);
        QVERIFY(distanceAt(capture, 2, 2, {1, 0, 2}) < 1e-9);
    }

    void damageIsNamed() {
        const auto refusal = [](std::string_view from, std::string_view to) {
            return refusalOf(parseBvh, withReplaced(armBvh, from, to));
        };
        QVERIFY_SAYS(refusal("Frames: 3", "Frames: 2000000000"), "limit");
        QVERIFY_SAYS(refusal("Frames: 3", "Frames: 30"), "declares 30 frames and holds 3");
        QVERIFY_SAYS(refusal("1 0 0 90", "1 O 0 90"), "line 19: \"O\" is not a number");
        QVERIFY_SAYS(refusal("1 0 0 90", "1 0 90"), "Frame 2 does not have the 7 values");
        QVERIFY_SAYS(refusal("Time: .5", "Time: 0"), "frame time");
        QVERIFY_SAYS(refusal("1 Xrotation", "1 Xscale"), "xscale");
    }

    void everyCutInTheHeaderIsRefused() {
        for (std::size_t length = 0; length < armBvh.find("0 0 0 0"); ++length) {
            QVERIFY(!refusalOf(parseBvh, armBvh.substr(0, length)).empty());
        }
    }

    void anUnfinishedFrameIsDroppedWithAWarning() {
        const Capture capture = parseBvh(armBvh.substr(0, armBvh.size() - 6), "take", Progress(1));
        QCOMPARE(capture.rig->frames, 2U);
        QCOMPARE(capture.points.source.warnings.size(), 1U);
    }

    void anyRotationInAnyOrderIsWrittenAndReadBack() {
        using enum Rig::Channel;
        std::mt19937 random(1);
        std::normal_distribution<double> normal;
        std::vector order{TurnX, TurnY, TurnZ};
        do {
            Rig rig{.bones = {{.name = "a b", .channels = order}}, .frameTime = 0.1};
            std::vector<Rotation> turns;
            for (int axis = 0; axis < 3; ++axis) {
                turns.emplace_back(Eigen::AngleAxisd(M_PI / 2, Vector3::Unit(axis)));
                turns.push_back(turns.back() * Eigen::AngleAxisd(1, Vector3::Unit((axis + 1) % 3)));
            }
            while (turns.size() < 40) {
                turns.push_back(
                    Rotation(normal(random), normal(random), normal(random), normal(random))
                        .normalized());
            }
            for (const Rotation& turn : turns) {
                appendFrame(rig, {{.rotation = turn}});
            }
            const QTemporaryDir folder;
            const std::filesystem::path file = folder.filePath("a.bvh").toStdString();
            writeBvh(file, {}, rig, Progress(1));
            const Capture read = readCapture(file, {}, Progress(1));
            for (std::size_t frame = 0; frame < turns.size(); ++frame) {
                QVERIFY(localPose(*read.rig, frame)[0].rotation.angularDistance(turns[frame]) <
                        1e-5);
            }
        } while (std::next_permutation(order.begin(), order.end()));
    }

    void aSpinKeepsCountingDegrees() {
        using enum Rig::Channel;
        Rig rig{.bones = {{.channels = {TurnZ, TurnY, TurnX}}}};
        for (int step = 0; step <= 72; ++step) {
            const Rotation spin(Eigen::AngleAxisd(step * M_PI / 18, Vector3::UnitY()));
            appendFrame(rig, {{.rotation = spin}});
        }
        QCOMPARE_NEAR(rig.motion[3 * 72 + 1], 720, 1e-3);
    }
};

class TrcTest : public QObject {
    Q_OBJECT

private slots:
    void gapsAndRoundedTimesAreUnderstood() {
        const Capture capture = parseTrc(walkTrc, "take", Progress(1));
        const std::vector<Track>& tracks = capture.points.tracks;
        QCOMPARE(capture.points.source.unit, "mm");
        QCOMPARE(tracks[0].name, "r heel");
        QCOMPARE_NEAR(tracks[0].t[1], 1.0 / 120, 1e-12);
        QVERIFY(!tracks[0].isSeen(1));
        QVERIFY(!tracks[1].isSeen(2));
        QCOMPARE(distanceAt(capture, 1, 1, {4.5, 5, 6}), 0.0);
    }

    void damageIsNamed() {
        const auto refusal = [](std::string_view from, std::string_view to) {
            return refusalOf(parseTrc, withReplaced(walkTrc, from, to));
        };
        QVERIFY_SAYS(refusal("0.017", "0.001"), "line 9: The time does not rise");
        QVERIFY_SAYS(refusal("4,5", "four"), "line 8: \"four\" is not a number");
        QVERIFY_SAYS(refusal("0.000\t1\t", "0.000\t"), "line 7: The row has 7 cells");
        QVERIFY_SAYS(refusalOf(parseTrc, walkTrc.substr(0, 60)), "cut short");
    }

    void whatIsWrittenReadsBack() {
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("a.trc").toStdString();
        writeTrc(file, {}, parseTrc(walkTrc, "take", Progress(1)).points, Progress(1));
        const Capture read = readCapture(file, {}, Progress(1));
        QVERIFY(read.points.source.warnings.empty());
        QCOMPARE(read.points.source.unit, "mm");
        QVERIFY(!read.points.tracks[0].isSeen(1));
        QCOMPARE(distanceAt(read, 1, 1, {4.5, 5, 6}), 0.0);
    }
};

TACTUS_SUITE(BvhTest)
TACTUS_SUITE(TrcTest)

}  // namespace tactus::io

#include "text_formats_test.moc"
