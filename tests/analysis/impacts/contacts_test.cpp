#include "analysis/impacts/contact.h"
#include "tests/analysis/impacts/motions.h"
#include "tests/support/suite.h"

namespace tactus::impacts::motions {

class ContactsTest : public QObject {
    Q_OBJECT

    static ContactFigures figuresOf(const Motion& motion, const SceneFacts& facts = {}) {
        return analysed({filmed(motion)}, with(Detector::Fit, facts)).events.at(0).contact;
    }

    static Slip slipOf(double kept, std::optional<double> gripLoss) {
        return figuresOf(hit(xy(2, -4), xy(2 * kept, 3)),
                         {.normal = xy(0, 1), .gripLoss = gripLoss})
            .slip;
    }

    /// Five balls of radius 0.05 in a row. The first stops, and the last leaves.
    static std::vector<Track> cradle() {
        std::vector<Track> balls;
        for (unsigned i = 0; i < 5; ++i) {
            const Motion motion =
                hit(xy(i == 0 ? 1 : 0, 0), xy(i == 4 ? 1 : 0, 0), xy(0.1 * i, 0), xy(0, 0));
            balls.push_back(filmed(motion, {.seed = i}, std::to_string(i)));
        }
        return balls;
    }

private slots:
    void aGivenNormalPointsTheWayOfThePush() {
        const auto contact =
            figuresOf(slidingHit(xy(0.6, 0.8), 2, 5, 0.7, 0.25), {.normal = xy(-3, -4)});
        QCOMPARE(contact.normalFrom, NormalSource::Given);
        QCOMPARE_NEAR(contact.normal.x(), 0.6, 1e-12);
        QCOMPARE_NEAR(contact.restitution.value, 0.7, 0.003);
        QCOMPARE_NEAR(contact.friction.value, 0.25, 0.002);
        QCOMPARE_NEAR(contact.tangentialJump.value, 0.25 * 1.7 * 2, 0.005);
    }

    void aFloorsNormalIsNotForcedOnAWall() {
        QCOMPARE(figuresOf(hit(xy(-2, -3), xy(1, -3)), {.normal = xy(0, 1)}).normalFrom,
                 NormalSource::VelocityJump);
    }

    void theNearestDrawnSurfaceGivesTheNormal() {
        const SceneFacts facts{.surfaces = {{xy(-1, 5), xy(1, 5)}, {xy(-0.8, 0.6), xy(0.8, -0.6)}}};
        QCOMPARE_NEAR(figuresOf(slidingHit(xy(0.6, 0.8), 2, 5, 0.7, 0.25), facts).friction.value,
                      0.25, 0.002);
    }

    void frictionCanBeLeftOut() {
        const auto contact =
            figuresOf(hit(xy(2, -4), xy(1.8, 3)), {.normal = xy(0, 1), .friction = false});
        QVERIFY(!contact.friction.known() && !contact.tangentialJump.known());
    }

    void slipIsToldOnlyWhereTheDataCan() {
        QCOMPARE(slipOf(0.9, {}), Slip::Slid);
        QCOMPARE(slipOf(0, {}), Slip::Stuck);
        QCOMPARE(slipOf(1, {}), Slip::Unknown);
        QCOMPARE(slipOf(5.0 / 7, {}), Slip::Unknown);
        QCOMPARE(slipOf(5.0 / 7, 2.0 / 7), Slip::Stuck);
        QCOMPARE(slipOf(5.0 / 7, 1), Slip::Slid);
    }

    void aRacketIsFlaggedUntilItsVelocityIsGiven() {
        const Motion struck = hit(xy(0, -2), xy(0, 5));
        QCOMPARE(figuresOf(struck).doubt, Doubt::AboveOne);
        QCOMPARE_NEAR(figuresOf(struck).restitution.value, 2.5, 0.01);
        const auto contact = figuresOf(struck, {.wallVelocity = xy(0, 2)});
        QCOMPARE(contact.doubt, Doubt::None);
        QCOMPARE_NEAR(contact.restitution.value, 0.75, 0.002);
    }

    void aBallStruckFromBehindHasNoRestitution() {
        const auto contact = figuresOf(hit(xy(1, 0), xy(4, 0)));
        QCOMPARE(contact.doubt, Doubt::NotApproaching);
        QVERIFY(!contact.restitution.known());
    }

    void sigmasMatchTheScatterOfNoisyVelocities() {
        constexpr double noise = 0.02;
        constexpr int trials = 2000;
        std::mt19937 random(1);
        std::normal_distribution<double> gauss(0, noise);
        const auto jittered = [&](double x, double y) {
            return Vector3(x + gauss(random), y + gauss(random), gauss(random));
        };
        double eSquares = 0;
        double muSquares = 0;
        for (int trial = 0; trial < trials; ++trial) {
            RelativeMotion motion{jittered(5, -2), jittered(5, 1),
                                  noise * noise * Kink::VelocityCovariance::Identity()};
            const Estimate e = measureContact(motion, {}, {.friction = false}).restitution;
            motion.after.x() -= 0.9;
            const Estimate mu = measureContact(motion, KnownNormal{xy(0, 1)}, {}).friction;
            eSquares += std::pow((e.value - 0.5) / e.sigma, 2);
            muSquares += std::pow((mu.value - 0.3) / mu.sigma, 2);
        }
        QCOMPARE_NEAR(eSquares / trials, 1, 0.1);
        QCOMPARE_NEAR(muSquares / trials, 1, 0.1);
    }

    void bouncesInALineGiveTheirSurface() {
        for (const std::size_t dimensions : {2, 3}) {
            const auto result =
                analysed({filmed(Bounces(), {.duration = 2.5, .dimensions = dimensions})});
            QCOMPARE(result.surfaces.size(), 1);
            QCOMPARE_NEAR(angleBetween(result.surfaces[0].normal, xy(0, 1)), 0, 0.002);
            QCOMPARE(result.events[0].contact.normalFrom, NormalSource::Surface);
            QCOMPARE_NEAR(result.events[0].contact.friction.value, 0, 0.003);
        }
    }

    void bouncesOnOneSpotGiveNoSurface() {
        QVERIFY(analysed({filmed(Bounces{.drift = 0}, {.duration = 2.5})}).surfaces.empty());
    }

    void aPairWithRadiiAndMassesPassesEveryCriterion() {
        const SceneFacts facts{.radii = {{"a", 0.05}, {"b", 0.05}}, .masses = {{"a", 1}, {"b", 3}}};
        const Event event = analysed(cannon(1.0 / 3, 1), with(Detector::Fit, facts)).events.at(0);
        QCOMPARE(event.contact.normalFrom, NormalSource::Centres);
        QCOMPARE_NEAR(event.contact.normal.y(), 1, 1e-4);
        QCOMPARE_NEAR(event.contact.restitution.value, 1, 0.003);
        QCOMPARE(event.encounter->touching, true);
        QCOMPARE(event.encounter->momentumConserved, true);
        QCOMPARE_NEAR(event.encounter->momentumBalance.value, 0, 0.005);
        QCOMPARE_NEAR(event.encounter->energyKept.value, 1, 0.001);
    }

    void wrongMassesFailOnlyTheMomentumCriterion() {
        const Event event =
            analysed(cannon(1.0 / 3, 1), with(Detector::Fit, {.masses = {{"a", 1}, {"b", 1}}}))
                .events.at(0);
        QCOMPARE(event.kind, EventKind::Pair);
        QCOMPARE(event.encounter->momentumConserved, false);
        QVERIFY(!event.encounter->touching.has_value());
    }

    void bodiesThatDoNotTouchAreNoPair() {
        const auto result =
            analysed(cannon(1, 1), with(Detector::Fit, {.radii = {{"a", 0.02}, {"b", 0.02}}}));
        QCOMPARE(result.events.size(), 2);
        const Event& first = result.events[result.events[0].jump.track];
        QCOMPARE(first.kind, EventKind::Impact);
        QCOMPARE(first.encounter->touching, false);
    }

    void bouncesOffOppositeWallsAreNoPair() {
        const auto result = analysed({filmed(hit(xy(-2, 0), xy(2, 0), xy(-1, 0)), {}, "left"),
                                      filmed(hit(xy(2, 0), xy(-2, 0), xy(1, 0)), {}, "right")});
        QCOMPARE(result.events.size(), 2);
    }

    void aHeavyPartnerIsFoundBelowTheThreshold() {
        ImpactSettings settings;
        const auto tracks = cannon(0.02, 0.9, {.noise = 1e-3});
        settings.k = analysed({tracks[0]}).events.at(0).jump.kink.statistic * 0.9;
        QVERIFY(analysed({tracks[1]}, settings).events.empty());
        const Event event = analysed(tracks, settings).events.at(0);
        QCOMPARE(event.kind, EventKind::Pair);
        QVERIFY(event.encounter->faint);
        QCOMPARE_NEAR(event.encounter->massRatio.value, 0.02, 0.001);
    }

    void aCollisionThatLastsIsMeasuredClearOfIt() {
        // Gliders whose speeds change by 0.18 m/s along a tanh, which has no sharp ends.
        const auto glider = [](double side) {
            return [side](double t) {
                constexpr double softness = 0.012;
                const double s = t - hitTime;
                return xy(side * (0.1 - (0.01 * s) +
                                  (0.09 * softness * std::log(std::cosh(s / softness)))),
                          0);
            };
        };
        const Event event =
            analysed({filmed(glider(1), {.fps = 500, .noise = 2e-5}, "a"),
                      filmed(glider(-1), {.fps = 500, .noise = 2e-5, .seed = 2}, "b")})
                .events.at(0);
        QCOMPARE(event.kind, EventKind::Pair);
        QCOMPARE_NEAR(event.contact.restitution.value, 0.8, 0.005);
    }

    void aBlowPassesThroughNewtonsCradle() {
        SceneFacts facts;
        for (const Track& ball : cradle()) {
            facts.radii[ball.name] = 0.05;
        }
        for (const Detector detector : {Detector::Fit, Detector::V2}) {
            const auto result = analysed(cradle(), with(detector, facts));
            QCOMPARE(result.events.size(), 1);
            QCOMPARE(result.events[0].encounter->other.track, 4);
            QCOMPARE(result.events[0].encounter->via, std::vector<std::size_t>({1, 2, 3}));
            QCOMPARE_NEAR(result.events[0].encounter->massRatio.value, 1, 0.05);
        }
        QCOMPARE(analysed(cradle()).events.at(0).kind, EventKind::Pair);
    }

    void simultaneousCollisionsPairEachBodyWithItsNeighbour() {
        std::vector<Track> pucks;
        for (unsigned i = 0; i < 20; ++i) {
            const double side = i % 2 == 0 ? -1 : 1;
            const Vector3 place = xy((i - (i % 2)) + (0.05 * side), 0);
            pucks.push_back(filmed(hit(xy(-side, 0), xy(side, 0), place, xy(0, 0)), {.seed = i},
                                   std::to_string(i)));
        }
        const auto result = analysed(pucks);
        QCOMPARE(result.events.size(), 10);
        for (const Event& event : result.events) {
            QCOMPARE(event.encounter->other.track, event.jump.track + 1);
        }
    }

    void aStringIsFoundInSpace() {
        const Motion inPlane = tautString(1.2, 0.7);
        const Motion turned = [&](double t) {
            const Vector3 flat = inPlane(t);
            return Vector3(1 + (0.6 * flat.x()), 0.8 * flat.x(), 2 + flat.y());
        };
        const Event event =
            analysed({filmed(turned, {.duration = 2.5, .dimensions = 3})}).events.at(0);
        QCOMPARE(event.kind, EventKind::Taut);
        QCOMPARE_NEAR((event.tether->pivot - Vector3(1, 0, 2)).norm(), 0, 0.002);
    }
};

TACTUS_SUITE(ContactsTest)

}  // namespace tactus::impacts::motions

#include "contacts_test.moc"
