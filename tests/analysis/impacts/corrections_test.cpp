#include "analysis/impacts/corrections.h"

#include <rapidcheck.h>

#include "analysis/core/error.h"
#include "tests/analysis/impacts/motions.h"
#include "tests/support/suite.h"

namespace tactus::impacts::motions {

class CorrectionsTest : public QObject {
    Q_OBJECT

    static ImpactResult corrected(const std::vector<std::string>& entries,
                                  ImpactSettings settings = {}) {
        for (const std::string& entry : entries) {
            settings.corrections.push_back(parseCorrection(entry));
        }
        return analysed({filmed(Bounces(), {.duration = 2})}, settings);
    }

private slots:
    void anyNameAndNoteSurviveBeingWritten() {
        QVERIFY(rc::check([](const std::string& track, const std::string& note) {
            const Correction read = parseCorrection(toString(
                {.kind = Correction::Kind::Note, .track = track, .t = -1.5, .note = note}));
            RC_ASSERT(read.track == track && read.note == note && read.t == -1.5);
        }));
    }

    void malformedEntriesAreRefused() {
        for (const char* entry :
             {"", "drop ball 1", "add ball", "add ball 1 2", "move ball 1", "add ball nan"}) {
            QVERIFY_THROWS_EXCEPTION(UsageError, parseCorrection(entry));
        }
    }

    void aRejectionHoldsForEveryDetector() {
        for (const Detector detector :
             {Detector::Fit, Detector::V1, Detector::V2, Detector::Wavelet}) {
            const auto result = corrected({"reject ball 1.174"}, with(detector));
            QCOMPARE(result.events.size(), 2);
            QCOMPARE(result.rejected.size(), 1);
            QCOMPARE(result.summaries[0].restitutionCount, 2);
        }
    }

    void aRejectionLeavesItsNeighboursAlone() {
        const Estimate e = corrected({"reject ball 1.174"}).events[0].contact.restitution;
        QCOMPARE_NEAR(e.value, 0.8, 0.001);
    }

    void anAddedEventFindsTheKinkNearby() {
        const auto result =
            corrected({"add ball 0.46", "add ball 1.17", "add ball 1.75"}, {.k = 1e9});
        QCOMPARE(result.events.size(), 3);
        QVERIFY(result.events[1].jump.manual);
        QCOMPARE_NEAR(result.events[1].t.value, Bounces().timeOf(1), 2e-4);
        QCOMPARE_NEAR(result.events[1].contact.restitution.value, 0.8, 0.002);
    }

    void aMovedEventKeepsItsNoteAndItsNewTime() {
        const Event event =
            corrected({"note ball 1.174 \"on the edge\"", "move ball 1.174 1.25"}).events.at(1);
        QCOMPARE(event.t.value, 1.25);
        QCOMPARE(event.jump.note, "on the edge");
        QVERIFY(event.jump.manual);
    }

    void correctionsThatMeetNothingAreReported() {
        const auto result = corrected(
            {"reject ball 0.8", "reject ball 1.174", "add cube 1", "add ball 7", "add ball 0"});
        QCOMPARE(result.unusedCorrections, std::vector<std::size_t>({0, 2, 3, 4}));
    }

    void regimesTileAnyTrack() {
        QVERIFY(rc::check([](unsigned seed) {
            const auto detector = static_cast<Detector>(seed % 4);
            std::mt19937 random(seed);
            std::cauchy_distribution<double> wild;
            Vector3 place = xy(0, 0);
            const Motion wander = [&](double t) -> Vector3 {
                place += xy(wild(random), wild(random));
                return t > 0.1 && random() % 5 == 0 ? Vector3::Constant(missing) : place;
            };
            double reached = 0;
            for (const Regime& regime :
                 analysed({filmed(wander, {.duration = 0.1 + (seed % 7 * 0.1)})}, with(detector))
                     .regimes) {
                RC_ASSERT(regime.time.from == reached && regime.time.to > reached);
                reached = regime.time.to;
            }
            RC_ASSERT(reached > 0);
        }));
    }
};

TACTUS_SUITE(CorrectionsTest)

}  // namespace tactus::impacts::motions

#include "corrections_test.moc"
