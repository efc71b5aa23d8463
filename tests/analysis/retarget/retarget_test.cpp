#include "analysis/retarget/retarget.h"

#include <algorithm>

#include "analysis/contacts/routine.h"
#include "analysis/contacts/take/tracks.h"
#include "analysis/core/error.h"
#include "analysis/retarget/banded.h"
#include "analysis/retarget/obstacles.h"
#include "tests/support/suite.h"

namespace tactus::retarget {
namespace {

using contacts::ContactType;
using contacts::Script;
using Status = ContactResult::Status;

Retargeted performed(const Take& take, const Script& script, const Scales& scales,
                     const Progress& progress = Progress()) {
    const auto source = sourceOf(take, progress);
    return retarget(
        std::make_shared<Body>(source, plainSkeletonOf(*source, progress), false, scales, script),
        script, {}, progress);
}

/// The largest of a value over the rows of a take that a span covers.
template <class Value>
double worstDuring(const contacts::Span& span, const Take& take, const Value& value) {
    double worst = 0;
    for (std::size_t row = 0; row < take.size(); ++row) {
        worst = span.covers(take.t[row]) ? std::max(worst, std::abs(value(row))) : worst;
    }
    return worst;
}

double distanceIn(const Take& take, Joint a, Joint b, std::size_t row) {
    return (take.at(a, row) - take.at(b, row)).norm();
}

}  // namespace

class RetargetPartsTest : public QObject {
    Q_OBJECT

private slots:
    void aBandedSystemIsSolved() {
        // Second differences of -1 between ends at 0 give a parabola.
        constexpr int size = 9;
        BandedMatrix matrix(size, 3);
        for (int row = 0; row < size; ++row) {
            matrix(row, row) = 2;
            if (row > 0) {
                matrix(row, row - 1) = -1;
            }
        }
        const Eigen::VectorXd x = std::move(matrix).solve(Eigen::VectorXd::Ones(size));
        for (int row = 0; row < size; ++row) {
            QCOMPARE_NEAR(x[row], (row + 1) * (size - row) / 2.0, 1e-12);
        }
    }

    void slopesAreTheDerivativesOfPositions() {
        CopiedFrame copied{.pelvis = Eigen::AngleAxisd(1, Vector3(0.6, 0, 0.8)).matrix()};
        for (std::size_t joint = 0; joint < jointCount; ++joint) {
            copied.joints[joint] = {std::sin(joint), std::cos(3.0 * joint), 0.1 * joint};
        }
        copied.hinges.fill(Vector3(0, 0.6, 0.8));
        const Correction correction = Correction::LinSpaced(-0.7, 0.9);
        const CorrectedFrame frame(copied, correction);
        const Vector3 direction(0.3, -0.5, 0.8);
        for (const Joint joint : contacts::allJoints) {
            const Slope slope = frame.slope(joint, direction);
            for (int local = 0; local < slope.size(); ++local) {
                const int freedom = local < trunkFreedoms
                                        ? local
                                        : firstFreedomOf(limbOf(joint)) + local - trunkFreedoms;
                const CorrectedFrame nudged(copied, correction + 1e-7 * Correction::Unit(freedom));
                QCOMPARE_NEAR(slope[local], (nudged[joint] - frame[joint]).dot(direction) / 1e-7,
                              1e-5);
            }
        }
    }

    void depthKeepsGrowingAsABonePassesThroughThePole() {
        const contacts::Rod pole;
        const Clearance clearance{&pole, Joint::LeftKnee, Joint::LeftFoot, Vector3::UnitX(), 0.05};
        for (const double x : {0.1, 0.01, -0.01, -0.05}) {
            Joints joints;
            joints[indexOf(Joint::LeftKnee)] = {x, 1, -0.2};
            joints[indexOf(Joint::LeftFoot)] = {x, 0.8, 0.2};
            QCOMPARE_NEAR(separationOf(clearance, joints).distance, x, 1e-12);
        }
    }
};

class RetargetTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const contacts::Routine routine = contacts::poleRoutine({.rate = 30, .noise = 0});
        take_ = contacts::takeFrom(routine.capture, {}, Progress());
        script_ = {.time = {take_.t.front(), take_.t.back()},
                   .props = {.pole = routine.pole},
                   .spans = routine.spans};
        shorter_ = performed(take_, script_, {.arms = 0.9, .legs = 0.93});
    }

    void bonesKeepTheirScaledLengths() {
        const Take& solved = shorter_.solved.take;
        for (std::size_t row = 0; row < solved.size(); row += 7) {
            const auto ratio = [&](Joint a, Joint b) {
                return distanceIn(solved, a, b, row) / distanceIn(take_, a, b, row);
            };
            QCOMPARE_NEAR(ratio(Joint::LeftElbow, Joint::LeftHand), 0.9, 1e-6);
            QCOMPARE_NEAR(ratio(Joint::RightHip, Joint::RightKnee), 0.93, 1e-6);
            QCOMPARE_NEAR(ratio(Joint::LeftShoulder, Joint::RightHip), 1, 1e-6);
        }
    }

    void gripsStayOnThePoleAndPlantsStayPut() {
        const Take& solved = shorter_.solved.take;
        const contacts::Rod& pole = *script_.props.pole;
        for (const contacts::Span& span : script_.spans) {
            if (span.type == ContactType::PoleGrip) {
                const Joint hand = *contacts::jointNamed(span.pairing.effector);
                QVERIFY(worstDuring(span, solved, [&](std::size_t row) {
                            return pole.distanceTo(solved.at(hand, row)) -
                                   pole.distanceTo(take_.at(hand, row));
                        }) < 0.001);
            } else if (span.type == ContactType::FloorPlant) {
                const Joint foot = *contacts::jointNamed(span.pairing.effector);
                const Vector3 place =
                    solved.at(foot, std::ranges::lower_bound(solved.t, span.t0) - solved.t.begin());
                QVERIFY(worstDuring(span, solved, [&](std::size_t row) {
                            return (solved.at(foot, row) - place).norm();
                        }) < 0.001);
            }
        }
        QCOMPARE(std::ranges::count(shorter_.contacts, Status::Kept, &ContactResult::status),
                 std::ssize(script_.spans));
        QVERIFY(std::ranges::max(shorter_.copied.errors.contactM) > 0.02);
    }

    void nothingEntersThePoleOrJerks() {
        QVERIFY(std::ranges::max(shorter_.solved.errors.penetrationM) < 0.001);
        QVERIFY(shorter_.solved.errors.accelerationRatio < 1.2);
    }

    void theResultDoesNotDependOnThreads() {
        const Retargeted alone =
            performed(take_, script_, {.arms = 0.9, .legs = 0.93}, Progress(1));
        QVERIFY(alone.corrections == shorter_.corrections);
    }

    void aGripOutOfReachMovesWithinItsBand() {
        Script script = standingGrip(contacts::HeightRel::HeadShoulder);
        const ContactResult grip = performed(frozen(), script, tiny_).contacts.front();
        QCOMPARE(grip.status, Status::Moved);
        QVERIFY(grip.movedM < -0.2);
        QVERIFY(grip.errorM < 0.001);
    }

    void aGripThatLeavesItsBandIsReported() {
        Script script = standingGrip(contacts::HeightRel::Low);
        const ContactResult grip =
            performed(frozen(), script, {.arms = 0.25, .legs = 0.6}).contacts.front();
        QCOMPARE(grip.status, Status::Unreachable);
        QVERIFY(grip.shortfallM > 0.02);
        QVERIFY(grip.grip.has_value());
        QVERIFY(grip.errorM < toleranceM);
    }

    void skateIsRemovedAcrossALoopsSeam() {
        // The whole body sways by 2 cm, feet and all, and the take has no upper body.
        Take take = frozen();
        for (Track* track : contacts::tracksOf(take)) {
            *track = contacts::trackOf(track->name, take.t, [&](std::size_t row) {
                return Vector3(positionAt(*track, row) +
                               0.02 * std::sin(2 * M_PI * row / take.size()) * Vector3::UnitX());
            });
        }
        take.joints[indexOf(Joint::Head)] = take.joints[indexOf(Joint::LeftHand)] = {};
        const contacts::Span plant{.pairing = {"leftFoot", contacts::Surface::Floor},
                                   .type = ContactType::FloorPlant,
                                   .t0 = take.t[45],
                                   .t1 = take.t[15],
                                   .wraps = true};
        const Retargeted result = performed(take, {.loops = true, .spans = {plant}}, {});
        const Take& solved = result.solved.take;
        QVERIFY(!solved.has(Joint::Head));
        QVERIFY((solved.at(Joint::LeftFoot, 45) - solved.at(Joint::LeftFoot, 15)).norm() < 0.001);
        const auto step = [&](std::size_t from, std::size_t to) -> Correction {
            return result.corrections[to] - result.corrections[from];
        };
        QVERIFY((step(59, 0) - step(58, 59)).norm() < 0.2 * step(58, 59).norm());
    }

    void aTakeWithoutKneesIsRefused() {
        Take take = take_;
        take.joints[indexOf(Joint::LeftKnee)] = {};
        QVERIFY_THROWS_EXCEPTION(InputError, sourceOf(take, Progress()));
    }

    void cancellingStopsIt() {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, retarget(shorter_.body, script_, {}, progress));
    }

private:
    [[nodiscard]] const contacts::Span& firstGrip() const {
        return *std::ranges::find(script_.spans, ContactType::PoleGrip, &contacts::Span::type);
    }

    /// Two seconds of the pose in which the first grip is taken.
    [[nodiscard]] Take frozen() const {
        const std::size_t row = std::ranges::lower_bound(take_.t, firstGrip().t0) - take_.t.begin();
        Take take = take_;
        take.t = take.t.slice(0, 60);
        for (Track* track : contacts::tracksOf(take)) {
            *track = contacts::trackOf(track->name, take.t,
                                       [&](std::size_t) { return positionAt(*track, row); });
        }
        return take;
    }

    [[nodiscard]] Script standingGrip(contacts::HeightRel height) const {
        Script script{.props = script_.props};
        script.spans.push_back({.pairing = firstGrip().pairing,
                                .type = ContactType::PoleGrip,
                                .t1 = 2,
                                .envelope = {.heightRel = height}});
        for (const char* foot : {"leftFoot", "rightFoot"}) {
            script.spans.push_back({.pairing = {foot, contacts::Surface::Floor},
                                    .type = ContactType::FloorPlant,
                                    .t1 = 2});
        }
        return script;
    }

    const Scales tiny_{.arms = 0.5, .legs = 0.5, .trunk = 0.5};
    Take take_;
    Script script_;
    Retargeted shorter_;
};

TACTUS_SUITE(RetargetPartsTest)
TACTUS_SUITE(RetargetTest)

}  // namespace tactus::retarget

#include "retarget_test.moc"
