#include <algorithm>
#include <set>

#include "analysis/impacts/summary.h"
#include "tests/analysis/impacts/motions.h"
#include "tests/support/suite.h"

namespace tactus::impacts::motions {

class RegimesTest : public QObject {
    Q_OBJECT

    using Types = std::vector<RegimeType>;

    static Types typesOf(const ImpactResult& result) {
        Types types;
        std::ranges::transform(result.regimes, std::back_inserter(types), &Regime::type);
        return types;
    }

private slots:
    void aSkidTurnsIntoRolling() {
        for (const Detector detector : {Detector::Fit, Detector::V2, Detector::Wavelet}) {
            const auto result = analysed({filmed(skidToRoll, {.duration = 2})}, with(detector));
            QCOMPARE(typesOf(result), Types({RegimeType::Slide, RegimeType::Roll}));
            QCOMPARE_NEAR(result.regimes[0].time.to, hitTime, 0.01);
        }
    }

    void aBlockSlidesToRest() {
        const Motion block = [](double t) { return xy(-std::pow(std::max(1 - t, 0.0), 2), 0); };
        const auto result = analysed({filmed(block, {.duration = 2})});
        QCOMPARE(typesOf(result), Types({RegimeType::Slide, RegimeType::Rest}));
        QCOMPARE_NEAR(result.regimes[0].acceleration.x(), -2, 0.01);
    }

    void aBobFallsAndThenSwings() {
        QCOMPARE(typesOf(analysed({filmed(tautString(1.2, 0.7), {.duration = 2.5})})),
                 Types({RegimeType::Flight, RegimeType::Swing}));
    }

    void aHopTooSmallToSeeIsNotADeadBounce() {
        std::ptrdiff_t unresolved = 0;
        for (const double fps : {30.0, 60.0, 240.0}) {
            for (const double e : {0.5, 0.6, 0.7, 0.8}) {
                const Bounces bounces{.e = e};
                const auto result =
                    analysed({filmed(bounces, {.duration = bounces.restTime() + 1, .fps = fps})});
                for (const Event& event : result.events) {
                    const auto [value, sigma] = event.contact.restitution;
                    unresolved += event.contact.doubt == Doubt::Unresolved ? 1 : 0;
                    QVERIFY(!(std::abs(value - e) > std::max(0.1, 5 * sigma)));
                }
            }
        }
        QVERIFY(unresolved > 0);
    }

    void whatAScanRemembersNeverShows() {
        const TrackSet scene{
            .tracks = {filmed(Bounces{.e = 0.85}, {.duration = 7, .noise = 3e-3})}};
        const auto figuresOf = [](const ImpactResult& result) {
            std::vector<double> figures;
            for (const Event& event : result.events) {
                figures.insert(figures.end(), {event.t.value, event.jump.kink.after.velocity.y()});
            }
            for (const Regime& regime : result.regimes) {
                figures.insert(figures.end(), {regime.time.from, regime.time.to,
                                               static_cast<double>(regime.type)});
            }
            return figures;
        };
        const SceneScan remembering = scanScene(scene, {}, Progress());
        std::mt19937 random(1);
        std::set<std::size_t> counts;
        for (int step = 0; step < 40; ++step) {
            const ImpactSettings settings{.k = std::uniform_real_distribution(1.0, 70.0)(random)};
            const ImpactResult dragged = findImpacts(remembering, settings, Progress());
            QCOMPARE(figuresOf(dragged), figuresOf(findImpacts(scene, settings, Progress())));
            counts.insert(dragged.events.size());
        }
        QVERIFY(counts.size() > 5);
    }

    void aBallThatIsStoppedHasNoRestitution() {
        const Bounces bounces{.drift = 0};
        const Motion caught = [&](double t) { return bounces(std::min(t, bounces.timeOf(2))); };
        const auto result = analysed({filmed(caught, {.duration = 3})});
        QCOMPARE(result.events.size(), 3U);
        QCOMPARE_NEAR(result.events.back().contact.restitution.value, 0, 0.01);
    }

    void everSmallerBouncesEndInRest() {
        const Bounces bounces{.e = 0.7, .drift = 0};
        for (const Detector detector : {Detector::Fit, Detector::V2, Detector::Wavelet}) {
            const auto result = analysed({filmed(bounces, {.duration = 4})}, with(detector));
            QVERIFY(result.events.back().t.value < bounces.restTime());
            QCOMPARE(result.regimes.back().type, RegimeType::Rest);
            QCOMPARE_NEAR(result.regimes.back().time.from, bounces.restTime(), 0.15);
            QCOMPARE(std::ranges::count(result.regimes, RegimeType::Flight, &Regime::type),
                     std::ssize(result.regimes) - 1);
        }
    }

    void theSummaryGivesRestitutionGravityAndScale() {
        const Motion inPixels = [](double t) -> Vector3 { return 400 * Bounces()(t); };
        const auto result = analysed({filmed(inPixels, {.duration = 2.5, .noise = 0.3})});
        const TrackSummary& summary = result.summaries[0];
        QCOMPARE_NEAR(summary.restitution.value, 0.8, 4 * summary.restitution.sigma);
        QVERIFY(summary.restitution.sigma < 0.002);
        QCOMPARE_NEAR(summary.flightAcceleration.y(), -400 * g, 4 * summary.gravity.sigma);
        QCOMPARE_NEAR(1 / scaleFromGravity(result.regimes, g).value, 400, 0.5);
    }

    void aLastContactThatLooksDeadStaysOutOfTheMean() {
        ImpactResult result;
        for (const double e : {0.61, 0.6, 0.59, 0.01}) {
            result.events.push_back({.contact = {.restitution = {e, 0.01}}});
        }
        QCOMPARE(summariesOf(result, 1)[0].restitution.value, 0.6);
    }

    void theMeansSigmaGrowsWithUnexplainedScatter() {
        const std::vector<Estimate> agreeing{{1, 1}, {2, 2}};
        QCOMPARE(weightedMean(agreeing).value, 1.2);
        QCOMPARE(weightedMean(agreeing).sigma, std::sqrt(0.8));
        const std::vector<Estimate> scattered{{1, 0.01}, {3, 0.01}};
        QCOMPARE(weightedMean(scattered).sigma, 1.0);
    }
};

TACTUS_SUITE(RegimesTest)

}  // namespace tactus::impacts::motions

#include "regimes_test.moc"
