#include "tests/analysis/sound/rig.h"
#include "tests/support/suite.h"

namespace tactus::sound {
namespace {

/// Exact arrivals, give or take a microsecond, with clocks that are tied by the first sound.
Located locateIn(const SyntheticScene& made, const Scene& known) {
    WhiteNoise noise(3);
    std::vector<Delays> sounds;
    for (std::size_t k = 0; k < made.knocks.size(); ++k) {
        std::vector<double> arrivals(made.phones.size());
        for (std::size_t i = 0; i < made.phones.size(); ++i) {
            arrivals[i] = made.arrival(k, i) + (1e-6 * noise());
        }
        sounds.emplace_back(arrivals);
    }
    Clocks clocks;
    for (std::size_t i = 0; i < made.phones.size(); ++i) {
        clocks.push_back({.offset = made.arrival(0, i) - made.arrival(0, 0)});
    }
    return locate(sounds, clocks, 0, known, Progress());
}

Scene withKnownPhones(const SyntheticScene& made) {
    Scene scene;
    for (const SyntheticPhone& phone : made.phones) {
        scene.devices.emplace_back(phone.position);
    }
    return scene;
}

}  // namespace

class LocateTest : public QObject {
    Q_OBJECT

private slots:
    void clapsGiveDistancesOffsetsAndDrifts() {
        const SyntheticScene hall = clapsInHall(24);
        const Located located = locateIn(hall, {});
        QCOMPARE(located.refusal.str(), "");
        const SyntheticPhone& first = hall.phones[0];
        for (std::size_t i = 1; i < hall.phones.size(); ++i) {
            const Placed& placed = *located.devices[i];
            QVERIFY(placed.error() < 0.01);
            QVERIFY(isNear(distanceBetween(placed.position, located.devices[0]->position),
                           distanceBetween(hall.phones[i].position, first.position),
                           4 * (placed.error() + located.devices[0]->error())));
            const TrueClock& clock = located.clocks[i];
            QVERIFY(isNear(clock.drift, hall.phones[i].drift - first.drift, 4 * clock.driftSigma));
            QVERIFY(
                isNear(clock.offset, hall.phones[i].clockAt(first.start), 4 * clock.offsetSigma));
        }
    }

    void tooFewSoundsSayHowManyMore() {
        const Located located = locateIn(clapsInHall(2), {});
        QVERIFY(!located.devices[0]);
        QCOMPARE(located.soundsNeeded, 9U);
        QVERIFY(!locateIn(clapsInHall(11), {}).soundsNeeded);
    }

    void fourDevicesCanPlaceNothing() {
        SyntheticScene hall = clapsInHall(30);
        hall.phones.resize(4);
        const Located located = locateIn(hall, {});
        QVERIFY(!located.refusal.empty() && !located.soundsNeeded);
    }

    void soundsFromOnePlaceAreRefused() {
        SyntheticScene hall = clapsInHall(16);
        for (SyntheticKnock& knock : hall.knocks) {
            knock.position = {3, 3, 1};
        }
        QVERIFY(!locateIn(hall, {}).devices[0]);
    }

    void knownMicrophonesPlaceTheSounds() {
        const SyntheticScene hall = clapsInHall(10);
        const Located located = locateIn(hall, withKnownPhones(hall));
        QVERIFY(!located.freeFrame);
        for (std::size_t k = 0; k < hall.knocks.size(); ++k) {
            QVERIFY(isNear(
                distanceBetween(located.sources[k].value().position, hall.knocks[k].position), 0,
                0.02));
        }
    }

    void sharedClockPlacesASingleSound() {
        SyntheticScene hall = clapsInHall(1);
        for (SyntheticPhone& phone : hall.phones) {
            phone.start = phone.drift = 0;
        }
        Scene scene = withKnownPhones(hall);
        scene.sharedClock = true;
        QVERIFY(isNear(distanceBetween(locateIn(hall, scene).sources[0].value().position,
                                       hall.knocks[0].position),
                       0, 0.01));
    }

    void ellipseFollowsTheCovariance() {
        const Placed placed{.sigma = {2, 1, 0}, .covarianceXy = 1};
        for (const auto [x, y, z] : placed.ellipse()) {
            QVERIFY(isNear(((x * x) - (2 * x * y) + (4 * y * y)) / 3, 5.991, 1e-9));
        }
    }

    void soundIsFasterInWarmAir() { QVERIFY(isNear(speedOfSoundAt(20), 343.2, 0.05)); }
};

TACTUS_SUITE(LocateTest)

}  // namespace tactus::sound

#include "locate_test.moc"
