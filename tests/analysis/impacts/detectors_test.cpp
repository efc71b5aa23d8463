#include <algorithm>

#include "analysis/core/error.h"
#include "analysis/impacts/compare.h"
#include "analysis/impacts/long_spread.h"
#include "analysis/impacts/wavelet.h"
#include "tests/analysis/impacts/motions.h"
#include "tests/support/suite.h"

namespace tactus::impacts::motions {

class DetectorsTest : public QObject {
    Q_OBJECT

    static double exponentAtHit(const Motion& motion) {
        const Track track = filmed(motion, {.noise = 1e-6});
        const WaveletScan scan({track}, 1e-6, Progress(1));
        return std::ranges::max(scan.singularities, {}, &Singularity::sigmas).lipschitz;
    }

private slots:
    void v2TakesItsVelocitiesFromThePublishedRows() {
        // y = |i - 20| on a clock of whole steps: the peak is at row 20.
        const Track track = filmed([](double t) { return xy(0, std::abs(t - 20)); },
                                   {.duration = 41, .fps = 1, .noise = 0});
        auto settings = with(Detector::V2);
        const Kink kink = analysed({track}, settings).events.at(0).jump.kink;
        QCOMPARE(kink.t, 20.0);
        QCOMPARE(kink.statistic, 1.0);
        QCOMPARE(kink.after.velocity.y(), 1.0);
        settings.scan.skip = 0;
        QCOMPARE(analysed({track}, settings).events.at(0).jump.kink.after.velocity.y(), 0.5);
    }

    void v2SuppressesTheLowerOfTwoClosePeaks() {
        const Track track =
            filmed([](double t) { return xy(0, std::abs(t - 0.5) + (2 * std::abs(t - 0.55))); });
        auto settings = with(Detector::V2);
        settings.scan.window = 5;
        QCOMPARE(analysed({track}, settings).events.size(), 2);
        settings.scan.window = 6;
        QCOMPARE(analysed({track}, settings).events.size(), 1);
        QCOMPARE(analysed({track}, settings).events[0].t.value, 0.55);
    }

    void v2FindsNothingInANoiselessThrow() {
        const Track track = filmed(hit(xy(1, 2), xy(1, 2)), {.noise = 0});
        QVERIFY(analysed({track}, with(Detector::V2)).events.empty());
    }

    void v2FindsOnlyTheLandingOfAMostlyRestingBall() {
        const Motion drop = [](double t) { return xy(0, std::max(0.0, 1 - (g * t * t / 2))); };
        const auto result =
            analysed({filmed(drop, {.duration = 5, .noise = 0})}, with(Detector::V2));
        QCOMPARE(result.events.size(), 1);
        QVERIFY(eventAt(result, std::sqrt(2 / g)));
    }

    void v2IgnoresAFlickeringPixel() {
        const Motion flicker = [](double t) {
            return xy(300 + std::round(std::pow(std::max(0.0, t - 250), 2) / 8),
                      t == 100 ? 201 : 200);
        };
        const Track track = filmed(flicker, {.duration = 300, .fps = 1, .noise = 0});
        QVERIFY(analysed({track}, with(Detector::V2)).events.empty());
    }

    void theLongMedianIsExact() {
        std::mt19937 random(1);
        std::exponential_distribution<double> skewed;
        // With a period of three, the sample of 24576 values sees only the large ones.
        for (const std::size_t count : {1, 2, 7, 24576, 100001}) {
            std::vector<double> values(count);
            for (std::size_t i = 0; i < count; ++i) {
                values[i] = skewed(random) + (i % 3 == 0 ? 100 : 0);
            }
            QCOMPARE(longRobustSpread(values).median, robustSpread(values).median);
            QCOMPARE(longRobustSpread(values).sigma, robustSpread(values).sigma);
        }
    }

    void v2BridgesGaps() {
        const Motion bounce = hit(xy(1, -4), xy(1, 3));
        const Motion hidden = [&](double t) -> Vector3 {
            return t < 0.01 || (t > 0.2 && t < 0.21) ? Vector3::Constant(missing) : bounce(t);
        };
        QVERIFY(eventAt(analysed({filmed(hidden)}, with(Detector::V2))));
    }

    void v1FollowsTheDirectionOfY() {
        const TrackSet image{.tracks = {filmed(hit(xy(0, 6), xy(0, -5.4), xy(0, 0), xy(0, g)))},
                             .source = {.yDown = true}};
        QVERIFY(eventAt(findImpacts(image, with(Detector::V1), Progress(1))));
        QVERIFY(analysed(image.tracks, with(Detector::V1)).events.empty());
    }

    void exponentsTellAStepAKinkAndAForceApart() {
        constexpr double onSample = 0.5;
        const auto power = [](int exponent) {
            return [exponent](double t) {
                return xy(t, t > onSample ? std::pow(t - onSample, exponent) : 0);
            };
        };
        QCOMPARE_NEAR(exponentAtHit(power(0)), 0, 0.3);
        QCOMPARE_NEAR(exponentAtHit(power(1)), 1, 0.01);
        QCOMPARE_NEAR(exponentAtHit(power(2)), 2, 0.3);
    }

    void waveletRejectsASpikeThatFoolsV2() {
        const Motion bounce = hit(xy(1, -4), xy(1, 3));
        const Track track =
            filmed([&](double t) -> Vector3 { return bounce(t) + xy(t == 0.25 ? 0.05 : 0, 0); });
        QVERIFY(eventAt(analysed({track}, with(Detector::V2)), 0.25));
        const auto result = analysed({track}, with(Detector::Wavelet));
        QCOMPARE(result.events.size(), 1);
        QCOMPARE_NEAR(eventAt(result)->jump.lipschitz, 1, 0.35);
    }

    void waveletSkipsAHugeGapInTheClock() {
        Track track = filmed(hit(xy(1, -4), xy(1, 3)));
        std::vector<double> times(track.t.begin(), track.t.end());
        times.back() = 1e9;
        track.t = std::move(times);
        const Scalogram scalogram = scalogramOf(track, Camera().noise, Progress(1));
        QVERIFY(scalogram.t.size() <= track.size());
        QCOMPARE_NEAR(std::ranges::max(singularitiesOf(scalogram), {}, &Singularity::sigmas).t,
                      hitTime, 1.0 / 120);
    }

    void tooFewSamplesAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, analysed({filmed(skidToRoll, {.duration = 0.05})}));
    }

    void shortAndStillTracksAreSetAside() {
        const TrackSet scene{.tracks = {filmed(skidToRoll, {.duration = 0.02}),
                                        filmed([](double) { return xy(3, 4); })}};
        const SceneScan scans = scanScene(scene, {.detector = Detector::V1}, Progress(1));
        QCOMPARE(scans.tracks[0]->condition, TrackScan::Condition::TooShort);
        QCOMPARE(scans.tracks[1]->condition, TrackScan::Condition::Motionless);
        const auto result = findImpacts(scans, {}, Progress(1));
        QVERIFY(result.events.empty());
        QCOMPARE(result.regimes.at(0).type, RegimeType::Rest);
    }

    void comparisonListsWhatOnlyOneFound() {
        const TrackSet scene{
            .tracks = {filmed(hit(xy(0, -6), xy(0, 5.4)), {}, "floor"),
                       filmed(hit(xy(-2, -6), xy(1.5, -6), xy(5, 0)), {}, "wall")}};
        const SceneScan scans = scanScene(scene, {.detector = Detector::V1}, Progress(1));
        const auto list = compareEvents(findImpacts(scans, {}, Progress(1)),
                                        analysed(scene.tracks, with(Detector::V2)), scans);
        QCOMPARE(list.size(), 2);
        QCOMPARE(std::ranges::count_if(
                     list, [](const Agreement& each) { return each.first && each.second; }),
                 1);
        QCOMPARE(std::ranges::count_if(list, [](const Agreement& each) { return !each.first; }), 1);
    }
};

TACTUS_SUITE(DetectorsTest)

}  // namespace tactus::impacts::motions

#include "detectors_test.moc"
