#include "analysis/dynamics/tracker.h"

#include <algorithm>

#include "analysis/core/statistics.h"
#include "analysis/dynamics/score.h"
#include "tests/analysis/dynamics/scenes.h"

namespace tactus::dynamics {

class TrackerTest : public QObject {
    Q_OBJECT

private slots:
    void noiseAndLossHaveTheirSizes() {
        const Scene scene{.duration = 10, .fps = 1000, .bodies = {floorBody(), ballAbove(0)}};
        const Simulation truth = run(scene);
        const TrackerSettings tracker{.noise = 0.002, .lostShare = 0.1};
        const BodyTrack seen = observe(scene, truth, tracker, Progress()).front();
        const auto isLost = [](double value) { return std::isnan(value); };
        VERIFY_WITHIN(1.0 * std::ranges::count_if(seen.x, isLost), 1000, 120);
        QVERIFY(std::ranges::equal(seen.x, seen.y, {}, isLost, isLost));
        VERIFY_WITHIN(robustSpread({seen.y.begin(), seen.y.end()}).sigma, 0.002, 1e-4);
    }

    void theSeedDecidesTheNoise() {
        const Scene scene{.bodies = {ballAbove(0)}};
        const auto lastX = [&](std::uint64_t seed) {
            return observe(scene, run(scene), {.noise = 1, .seed = seed}, Progress())[0].x.back();
        };
        QCOMPARE(lastX(3), lastX(3));
        QVERIFY(lastX(3) != lastX(4));
    }

    void detectionsAreScoredAgainstClearImpacts() {
        // Flights of 0.45, 0.23 and 0.11 s follow the first bounces; five frames are 0.167 s.
        const Scene scene{.fps = 30, .bodies = {floorBody(), ballAbove(1, 0.5)}};
        const Simulation truth = run(scene);
        const Score score = scoreDetections(scene, truth,
                                            {{truth.contacts[0].t + 0.01, 1, {}, 0.52},
                                             {truth.contacts[0].t + 0.05, 1},
                                             {truth.contacts[3].t, 1},
                                             {2.5, 1}});
        QCOMPARE(score.found.size(), 1U);
        QCOMPARE(score.missed, std::vector{truth.contacts[1].t});
        QCOMPARE(score.falseAlarms.size(), 2U);
        QCOMPARE(score.f1(), 0.4);
        VERIFY_WITHIN(score.timeError, 0.01, 1e-9);
        VERIFY_WITHIN(score.restitutionError, 0.02, 1e-9);
    }
};

TACTUS_SUITE(TrackerTest)

}  // namespace tactus::dynamics

#include "tracker_test.moc"
