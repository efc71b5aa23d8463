#include <algorithm>
#include <map>
#include <numeric>

#include "tests/analysis/impacts/circumstances.h"
#include "tests/support/suite.h"

namespace tactus::impacts::motions {

class RealTracksTest : public QObject {
    Q_OBJECT

    using Circumstance = std::function<Track(const Motion&, Camera)>;

    static std::map<std::string, Circumstance> circumstances() {
        const auto at = [](double fps, const Motion& motion, Camera camera) {
            camera.fps = fps;
            return filmed(motion, camera);
        };
        const auto after = [](const std::function<Track(const Track&)>& change) {
            return
                [=](const Motion& motion, Camera camera) { return change(filmed(motion, camera)); };
        };
        return {
            {"as it is", after([](const Track& track) { return track; })},
            {"median", after([](const Track& track) { return medianFiltered(track); })},
            {"low-pass", after(lowPassed)},
            {"lines", after([](const Track& track) { return filledByLines(track, 23, 3); })},
            {"whole pixels", after([](const Track& track) {
                 return filtered(track, 0,
                                 [](const Values& own) { return std::round(1e3 * own[0]) / 1e3; });
             })},
            {"held", after([](const Track& track) {
                 return reframed(track, 120, [](std::size_t row) {
                     return row % 29 > 24 ? row - (row % 29) + 24 : row;
                 });
             })},
            {"wander",
             [](const Motion& motion, Camera camera) {
                 return wandering(filmed(motion, camera), 5e-4, camera.seed);
             }},
            {"24 as 30", [=](const Motion& motion,
                             Camera camera) { return converted(at(24, motion, camera), 24, 30); }},
            {"50 as 60", [=](const Motion& motion,
                             Camera camera) { return converted(at(50, motion, camera), 50, 60); }},
            {"60 as 50", [=](const Motion& motion, Camera camera) {
                 return converted(at(60, motion, camera), 60, 50);
             }}};
    }

    static Vector3 pendulum(double t) {
        const double angle = 0.8 * std::exp(-t / 30) * std::sin(3 * t);
        return xy(std::sin(angle), -std::cos(angle));
    }

    /// Faster by 3.4 times at one end than at the other.
    static Vector3 comet(double t) {
        double anomaly = 0;
        for (int round = 0; round < 50; ++round) {
            anomaly = (2 * t) + (0.55 * std::sin(anomaly));
        }
        return 0.6 * xy(std::cos(anomaly), 0.835 * std::sin(anomaly));
    }

    static Vector3 overHumps(double t) {
        const double x = (0.5 * t) + (0.4 * t * t);
        return xy(x, (0.03 * std::cos(12 * x)) - (0.1 * x));
    }

    static bool flies(const ImpactResult& result) {
        return std::ranges::count(result.regimes, RegimeType::Flight, &Regime::type) > 0;
    }

private slots:
    void circumstancesChangeNoBounceAndIntervalsCoverTheTruth() {
        for (const auto& [name, circumstance] : circumstances()) {
            for (unsigned seed = 0; seed < 6; ++seed) {
                const Bounces drop{.e = 0.78 + (0.013 * seed), .drift = 0.1 * seed};
                const ImpactResult result = analysed({circumstance(
                    drop, {.duration = drop.timeOf(4) - 0.05, .noise = 5e-4, .seed = seed})});
                const std::string label = name + ", seed " + std::to_string(seed);
                const auto covers = [](Estimate found, double truth, double harmless) {
                    return std::abs(found.value - truth) < std::max(4 * found.sigma, harmless);
                };
                QVERIFY2(result.events.size() == 4, label.c_str());
                for (int bounce = 0; bounce < 4; ++bounce) {
                    const Event& event = result.events[bounce];
                    QVERIFY2(std::abs(event.t.value - drop.timeOf(bounce)) < 0.02, label.c_str());
                    QVERIFY2(covers(event.contact.restitution, drop.e, 0.01), label.c_str());
                }
                QVERIFY2(covers(result.summaries[0].restitution, drop.e, 0.003), label.c_str());
                QVERIFY2(covers(result.summaries[0].gravity, g, 0.05), label.c_str());
                QVERIFY2(result.summaries[0].gravity.sigma < 0.2, label.c_str());
            }
        }
    }

    void circumstancesInventNothingInSmoothMotion() {
        const Motion spring = [](double t) { return xy(0, 0.1 * std::sin(24 * t)); };
        for (const auto& [name, circumstance] : circumstances()) {
            unsigned seed = 0;
            for (const Motion& motion : {Motion(pendulum), Motion(comet), spring}) {
                const Track track =
                    circumstance(motion, {.duration = 7, .noise = 1e-3, .seed = ++seed});
                QVERIFY2(analysed({track}).events.empty(), name.c_str());
            }
        }
    }

    void keyFramesAndFilteredNoiseHoldNoImpact() {
        const Track keyed = filledByLines(filmed(pendulum, {.duration = 10, .fps = 30}), 5, 4);
        const Track still = lowPassed(filmed([](double) { return xy(1, 1); }, {.duration = 10}));
        QVERIFY(analysed({keyed, still}).events.empty());
        QVERIFY(analysed({keyed}, with(Detector::Wavelet)).events.empty());
    }

    void aBallOnARailNeitherBouncesNorFlies() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const ImpactResult result = analysed(
                {filmed(overHumps, {.duration = 1.4, .fps = 30, .noise = 1e-3, .seed = seed})});
            QVERIFY(result.events.empty() && !flies(result));
            QVERIFY(!result.summaries[0].gravity.known());
        }
    }

    void aPuckOnATiltedTableGlides() {
        const Motion glide = hit(xy(0.1, 0), xy(-0.05, 0.06), xy(0, 0), xy(0.012, -0.016));
        const ImpactResult result = analysed({filmed(glide, {.duration = 3, .noise = 1e-4})});
        QCOMPARE(result.events.size(), 1U);
        QVERIFY(!flies(result));
    }

    void aBallThatIsHeldFirstBouncesOnTime() {
        const Bounces drop{.drift = 0};
        const Motion held = [&](double t) { return drop(std::max(t - 3, 0.0)); };
        for (const double fps : {30, 60, 120}) {
            const Event first =
                analysed({filmed(held, {.duration = 5, .fps = fps, .noise = 5e-4})}).events.at(0);
            QCOMPARE_NEAR(first.t.value, 3 + drop.timeOf(0), 1e-3);
            QCOMPARE_NEAR(first.contact.normal.y(), 1, 1e-4);
            QCOMPARE_NEAR(first.contact.restitution.value, drop.e, 0.005);
        }
    }

    void theUncertaintyCoversANormalThatFrictionTilted() {
        for (const double along : {0.5, 1.5, 4.0}) {
            const double gripped = 2 * along / 7 / (1.7 * 4);
            const Estimate e = analysed({filmed(slidingHit(xy(0, 1), 4, along, 0.7, gripped))})
                                   .events.at(0)
                                   .contact.restitution;
            QCOMPARE_NEAR(e.value, 0.7, 2 * e.sigma);
            QVERIFY(std::abs(e.value - 0.7) > e.sigma / 2);
        }
    }

    void twoLevelContactsMakeAFloor() {
        const Bounces drop{.drift = 1};
        const Motion rough = [&](double t) -> Vector3 {
            return drop(t) - xy(0.25 * std::max(t - drop.timeOf(0), 0.0), 0);
        };
        const Event first = analysed({filmed(rough, {.duration = 1.6})}).events.at(0);
        QCOMPARE(first.contact.normalFrom, NormalSource::Surface);
        QCOMPARE_NEAR(first.contact.restitution.value, drop.e, 0.001);
    }

    void twoContactsInOneGapAreNoEvent() {
        const Motion returned = [](double t) -> Vector3 {
            return hit(xy(2, -3), xy(2, 2))(t) + std::max(t - 0.7, 0.0) * xy(-5, 1);
        };
        std::vector<std::size_t> lost(70);
        std::iota(lost.begin(), lost.end(), 25);
        QVERIFY(analysed({withGapsAt(filmed(returned, {.noise = 1e-3}), lost)}).events.empty());
    }

    void aBallThatIsSeenOnlyOnceItMovesMakesAPair() {
        const Vector3 none = xy(0, 0);
        const Track cue = filmed(hit(xy(2, 0), xy(1, 1), none, none), {}, "cue");
        const Track red = filmed(hit(none, xy(1, -1), xy(0.04, -0.04), none), {.seed = 2}, "red");
        std::vector<std::size_t> resting(61);
        std::iota(resting.begin(), resting.end(), 0);
        const ImpactResult result = analysed({cue, withGapsAt(red, resting)});
        QCOMPARE(result.events.size(), 1U);
        QCOMPARE(result.events[0].kind, EventKind::Pair);
        QVERIFY(result.events[0].encounter->unseenBefore);
        QCOMPARE_NEAR(result.events[0].encounter->massRatio.value, 1, 0.03);
    }

    void v2TakesNoSteadyForceForAContactOnExactData() {
        // Most of the track creeps under a small, changing force, which sets the published
        // threshold.
        const Bounces drop{.e = 0.6, .drift = 0};
        const Motion creeping = [&](double t) -> Vector3 {
            return drop(t) + xy(0.01 * t * t * t, 0);
        };
        const ImpactResult result =
            analysed({filmed(creeping, {.duration = 6, .noise = 0})}, with(Detector::V2));
        QVERIFY(result.events.size() >= 5 && result.events.size() <= 8);
        QCOMPARE_NEAR(result.events[0].t.value, drop.timeOf(0), 1.0 / 120);
    }
};

TACTUS_SUITE(RealTracksTest)

}  // namespace tactus::impacts::motions

#include "real_tracks_test.moc"
