#include "analysis/contacts/take/take.h"

#include <sstream>

#include "analysis/contacts/routine.h"
#include "analysis/contacts/take/mapping.h"
#include "analysis/contacts/take/tracks.h"
#include "analysis/core/error.h"
#include "tests/support/suite.h"

namespace tactus::contacts {
namespace {

/// One frame of points with these names, each one metre above the one before.
Capture pointsCalled(const std::string& names, std::vector<int> parents = {}) {
    Capture capture{.parents = std::move(parents)};
    std::istringstream list(names);
    for (std::string name; std::getline(list, name, ',');) {
        const Vector3 position(0, capture.points.tracks.size(), 0);
        capture.points.tracks.push_back(trackOf(
            name, std::vector{0.0}, [&](std::size_t) -> const Vector3& { return position; }));
    }
    return capture;
}

Capture transformed(Capture capture, const std::function<Vector3(const Vector3&)>& move) {
    capture.upAxis.reset();
    capture.points.source.unit.clear();
    for (Track& track : capture.points.tracks) {
        track = trackOf(track.name, track.t,
                        [&](std::size_t row) { return move(positionAt(track, row)); });
    }
    return capture;
}

}  // namespace

class MappingTest : public QObject {
    Q_OBJECT

private slots:
    void limbsAreFoundUnderEveryNaming() {
        // Each lists the left shoulder, elbow, hand, hip, knee and foot, then what may mislead.
        for (const char* names :
             {"m:LeftArm,m:LeftForeArm,m:LeftHand,m:LeftUpLeg,m:LeftLeg,m:LeftFoot,m:LeftShoulder",
              "LeftShoulder,LeftElbow,LeftWrist,LeftHip,LeftKnee,LeftAnkle,LeftCollar",
              "lShldr,lForeArm,lHand,lThigh,lShin,lFoot,lButtock,rThigh",
              "lhumerus,lradius,lwrist,lfemur,ltibia,lfoot,lhand,lowerback",
              "UpperArm_L,LowerArm_L,Hand_L,UpperLeg_L,LowerLeg_L,Foot_L,Shoulder_L",
              "Bip L UpperArm,Bip L Forearm,Bip L Hand,Bip L Thigh,Bip L Calf,Bip L Foot",
              "upperarm_l,lowerarm_l,hand_l,thigh_l,calf_l,foot_l,ik_foot_l,upperarm_twist_01_l",
              "DEF-upper_arm.L,DEF-forearm.L,DEF-hand.L,DEF-thigh.L,DEF-shin.L,DEF-foot.L",
              "L_Shoulder,L_Elbow,L_Wrist,L_Hip,L_Knee,L_Ankle,L_Foot,L_Hand",
              "LSHO,LELB,LWRA,LASI,LKNE,LANK,LTHI,LUPA,LHEE",
              "Ann_LSHO,Ann_LELB,Ann_LWRA,Ann_LASI,Ann_LKNE,Ann_LANK",
              "L.Shoulder,L.Elbow,L.Wrist,L.ASIS,L.Knee,L.Ankle,L.Thigh,L.Forearm",
              "L_SAE,L_HLE,L_RSP,L_FTC,L_FLE,L_FAL,L_IAS"}) {
            const Mapping mapping = mapPoints(pointsCalled(names), {});
            for (int track = 0; track < 6; ++track) {
                QVERIFY2(mapping.joints[indexOf(Joint::LeftShoulder) + track] == PointGroup{track},
                         names);
            }
        }
    }

    void heelAndToeMarkersAreEnough() {
        for (const char* names : {"RHEE,RTOE", "r heel,r met", "RCAL,RMT1,RCALF", "R_FCC,R_FM1",
                                  "R.Heel,R.Toe.Tip", "RHeelBack,RForefoot2", "heel_r,toe_r"}) {
            const Mapping mapping = mapPoints(pointsCalled(names), {});
            QVERIFY2(mapping.soles[1].size() == 2 && mapping.soles[0].empty(), names);
            QCOMPARE(mapping.soles[1][0].part, SolePoint::Part::Heel);
            QCOMPARE(mapping[Joint::RightFoot], (PointGroup{0, 1}));
        }
        QVERIFY(!namesAFoot({"ball", "racket", "left", "puck_r"}));
    }

    void numberedBonesAreToldByTheirPlace() {
        const Mapping mapping =
            mapPoints(pointsCalled("b0,leg_L_1,leg_L_2,leg_L_3,x,leg_R_1,leg_R_2,leg_R_3",
                                   {-1, 0, 1, 2, 3, 0, 5, 6}),
                      {});
        QCOMPARE(mapping[Joint::Hips], PointGroup{0});
        QCOMPARE(mapping[Joint::RightKnee], PointGroup{6});
        QCOMPARE(mapping.soles[0].front().track, 4);
    }

    void oneOfSeveralBodiesIsChosen() {
        const Capture capture = pointsCalled("A:LHEE,A:LTOE,B:LHEE,B:LTOE");
        QCOMPARE(mapPoints(capture, {})[Joint::LeftFoot], (PointGroup{0, 1}));
        QCOMPARE(mapPoints(capture, {.subject = "B"})[Joint::LeftFoot], (PointGroup{2, 3}));
    }

    void theUserNamesWhatTheTableDoesNot() {
        const Capture capture = pointsCalled("m1,m2,m3");
        QVERIFY_THROWS_EXCEPTION(InputError, takeFrom(capture, {}, Progress(1)));
        QCOMPARE(mapPoints(capture, {.joints = {{"leftFoot", "m1+m3"}}})[Joint::LeftFoot],
                 (PointGroup{0, 2}));
        QVERIFY_THROWS_EXCEPTION(UsageError, mapPoints(capture, {.joints = {{"leftFoot", "m4"}}}));
        QVERIFY_THROWS_EXCEPTION(UsageError, mapPoints(capture, {.joints = {{"tail", "m1"}}}));
    }
};

class TakeTest : public QObject {
    Q_OBJECT

private slots:
    void unitUpAndFloorAreFound() {
        const Take plain = takeFrom(routine_, {}, Progress(1));
        QCOMPARE(plain.placement.floorM, 0.0);
        QCOMPARE_NEAR(plain.statureM, 1.67, 0.12);
        for (const Placement placement : {Placement{UpAxis::Z, 0.001, 0},
                                          {UpAxis::Y, 0.01, -0.9},
                                          {UpAxis::MinusY, 1, 2},
                                          {UpAxis::X, 1, 0}}) {
            const Capture moved = transformed(routine_, [&](const Vector3& point) {
                return Vector3(placement.toOwnAxes(point) / placement.metresPerUnit);
            });
            const Take take = takeFrom(moved, {}, Progress(1));
            QCOMPARE(take.placement.up, placement.up);
            QCOMPARE(take.placement.metresPerUnit, placement.metresPerUnit);
            QCOMPARE_NEAR(take.placement.floorM, placement.floorM, 0.05);
            QVERIFY((take.placement.toOwnAxes(take.at(Joint::Head, 9)) -
                     placement.toOwnAxes(plain.at(Joint::Head, 9)))
                        .norm() < 1e-9);
        }
    }

    void feetAloneShowWhichWayIsUp() {
        Capture feet = transformed(
            routine_, [](const Vector3& point) { return Placement{UpAxis::Z}.toOwnAxes(point); });
        std::erase_if(feet.points.tracks,
                      [](const Track& track) { return !track.name.ends_with("Foot"); });
        feet.points.source.unit = "m";
        QCOMPARE(takeFrom(feet, {}, Progress(1)).placement.up, UpAxis::Z);
    }

    void aBodyOfNoHumanSizeIsScaledToItsStature() {
        const Capture odd =
            transformed(routine_, [](const Vector3& point) { return Vector3(17 * point); });
        const Take take =
            takeFrom(odd, {.statureM = takeFrom(routine_, {}, Progress(1)).statureM}, Progress(1));
        QCOMPARE_NEAR(take.placement.metresPerUnit, 1.0 / 17, 1e-9);
    }

    void aMeanDoesNotJumpWhenAMarkerHides() {
        const Series t = std::vector{0.0, 1.0, 2.0, 3.0};
        Capture capture;
        capture.points.tracks = {
            trackOf("a", t, [](std::size_t row) { return Vector3(row * row, 0, 0); }),
            trackOf("b", t, [](std::size_t row) {
                return row == 1 ? Vector3::Constant(missing).eval() : Vector3(row * row, 2, 0);
            })};
        QCOMPARE(positionAt(meanOf(capture, {0, 1}), 1), Vector3(1, 1, 0));
        QCOMPARE(positionAt(withoutGaps(capture.points.tracks[1]), 1), Vector3(2, 2, 0));
    }

private:
    Capture routine_ = poleRoutine({.rate = 30}).capture;
};

TACTUS_SUITE(MappingTest)
TACTUS_SUITE(TakeTest)

}  // namespace tactus::contacts

#include "take_test.moc"
