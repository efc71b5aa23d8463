#include "analysis/impacts/fit/detector.h"

#include <Eigen/Geometry>
#include <algorithm>
#include <numbers>

#include "analysis/core/error.h"
#include "tests/analysis/impacts/motions.h"
#include "tests/support/suite.h"

namespace tactus::impacts {
namespace {

using motions::filmed;
using motions::g;
using motions::hitTime;
using motions::Motion;
using motions::xy;

const Vector3 incoming = xy(1.5, -3);
const Vector3 outgoing = xy(1.2, 2.4);

Vector3 oneBounce(double t) {
    const double s = t - hitTime;
    return s * (s < 0 ? incoming : outgoing) + xy(0, -g * s * s / 2);
}

/// A ball dropped from 1 m that keeps 0.75 of its speed, until it rests.
Vector3 bouncesToRest(double t) {
    double speed = std::sqrt(2 * g);
    double s = t + (speed / g);
    for (; s > 2 * speed / g; speed *= 0.75) {
        s -= 2 * speed / g;
        if (speed < 1e-3) {
            return xy(0.2 * t, 0);
        }
    }
    return xy(0.2 * t, s * (speed - g * s / 2));
}

std::vector<Kink> kinksOf(const Track& track, unsigned threads = 1) {
    const Progress progress(threads);
    return acceptKinks(scanTrack(track, progress), defaultFitThreshold, progress);
}

/// The track with each position replaced by what `change` makes of its row and position.
Track altered(Track track, const std::function<Vector3(std::size_t, const Vector3&)>& change) {
    std::vector<std::vector<double>> axes(track.dimensions());
    for (std::size_t row = 0; row < track.size(); ++row) {
        const Vector3 position = change(row, positionAt(track, row));
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            axes[axis].push_back(position[static_cast<Eigen::Index>(axis)]);
        }
    }
    track.axes.assign(axes.begin(), axes.end());
    return track;
}

/// The largest error of the two velocities of oneBounce(), filmed at this scale.
double velocityError(const Kink& kink, double scale = 1) {
    return std::max((kink.before.velocity / scale - incoming).norm(),
                    (kink.after.velocity / scale - outgoing).norm());
}

}  // namespace

class FitDetectorTest : public QObject {
    Q_OBJECT

private slots:
    void noiselessBounceIsExactAtAnyRate() {
        for (const double fps : {25, 120, 2000}) {
            const auto kinks = kinksOf(filmed(oneBounce, {.fps = fps, .noise = 0}));
            QCOMPARE(kinks.size(), 1U);
            QVERIFY(std::abs(kinks[0].t - hitTime) < 1e-6);
            QVERIFY(velocityError(kinks[0]) < 1e-5);
            QVERIFY((kinks[0].after.acceleration - xy(0, -g)).norm() < 1e-4);
            QCOMPARE(kinks[0].duration, 0.0);
        }
    }

    void noiseIsMeasured() {
        const FitScan scan = scanTrack(filmed(oneBounce, {.fps = 500, .noise = 1e-3}), Progress(1));
        QVERIFY(std::abs((scan.noise / 1e-3) - 1) < 0.1);
    }

    void uncertaintiesMatchTheScatter() {
        constexpr unsigned trials = 200;
        double time = 0;
        double velocity = 0;
        std::size_t falseAlarms = 0;
        for (unsigned seed = 0; seed < trials; ++seed) {
            const auto kinks = kinksOf(filmed(oneBounce, {.fps = 60, .noise = 2e-3, .seed = seed}));
            QVERIFY(!kinks.empty());
            falseAlarms += kinks.size() - 1;
            const Kink kink = std::ranges::max(kinks, {}, &Kink::statistic);
            time += std::pow((kink.t - hitTime) / kink.tSigma, 2) / trials;
            velocity += std::pow(kink.after.velocity.y() - outgoing.y(), 2) /
                        kink.covariance(4, 4) / trials;
        }
        QVERIFY(falseAlarms <= trials / 100);
        QVERIFY(time > 0.7 && time < 1.4);
        QVERIFY(velocity > 0.7 && velocity < 1.4);
    }

    void glitchesAndGapsAreLeftOut() {
        const std::vector<std::size_t> glitches{0, 20, 21, 58, 90};
        const Track track =
            altered(filmed(oneBounce), [&](std::size_t row, const Vector3& r) -> Vector3 {
                if (row >= 60 && row < 63) {
                    return Vector3::Constant(missing);
                }
                return std::ranges::binary_search(glitches, row)
                           ? r + xy(row % 2 == 0 ? 0.05 : -0.02, 0.03)
                           : r;
            });
        QVERIFY(std::ranges::includes(scanTrack(track, Progress(1)).glitches, glitches));
        const auto kinks = kinksOf(track);
        QCOMPARE(kinks.size(), 1U);
        QVERIFY(velocityError(kinks[0]) < 0.005);
    }

    void followingAnotherObjectIsNoKink() {
        const Track track = altered(filmed(oneBounce), [](std::size_t row, const Vector3& r) {
            return row >= 62 && row < 69 ? xy(2, 2) : r;
        });
        const auto kinks = kinksOf(track);
        QCOMPARE(kinks.size(), 1U);
        QVERIFY(velocityError(kinks[0]) < 0.01);
    }

    void aBriefLeapAtABounceAddsNoKink() {
        for (const std::size_t length : {1U, 2U}) {
            const Track track = altered(filmed(oneBounce, {.fps = 24, .noise = 3e-3}),
                                        [&](std::size_t row, const Vector3& r) {
                                            return row >= 12 && row < 12 + length ? xy(-2, 3) : r;
                                        });
            const auto kinks = kinksOf(track);
            QCOMPARE(kinks.size(), 1U);
            QVERIFY(velocityError(kinks[0]) < 0.1);
        }
    }

    void droppedFrameIsNoKink() {
        const Motion skipping = [](double t) { return oneBounce(t < 0.8 ? t : t + (1.0 / 120)); };
        QCOMPARE(kinksOf(filmed(skipping, {.duration = 1.2})).size(), 1U);
    }

    void repeatedFramesAreRetimed() {
        // 100 frames a second, shown at 120 by repeating every fifth.
        const Motion converted = [](double t) {
            return oneBounce(std::floor((t * 100) + 1e-6) / 100);
        };
        const auto kinks = kinksOf(filmed(converted));
        QCOMPARE(kinks.size(), 1U);
        QVERIFY(std::abs(kinks[0].t - hitTime) < 1.0 / 120);
        QVERIFY(velocityError(kinks[0]) < 0.05);
    }

    void unevenClockIsUsedAsGiven() {
        const auto clock = [](double t) { return t + (0.003 * std::sin(1e3 * t * t)); };
        Track track = filmed([&](double t) { return oneBounce(clock(t)); });
        std::vector<double> times(track.size());
        std::ranges::transform(track.t, times.begin(), clock);
        track.t = times;
        const auto kinks = kinksOf(track);
        QCOMPARE(kinks.size(), 1U);
        QVERIFY(velocityError(kinks[0]) < 0.005);
    }

    void longPauseEndsAFlight() {
        Track track = filmed(oneBounce);
        std::vector<double> times(track.t.begin(), track.t.end());
        times.back() = 1e9;
        track.t = times;
        const auto kinks = kinksOf(track);
        QCOMPARE(kinks.size(), 1U);
        QVERIFY(velocityError(kinks[0]) < 0.005);
    }

    void wholePixelsShowNoStairs() {
        const auto rounded = [](std::size_t, const Vector3& r) -> Vector3 {
            return (300 * r).array().round();
        };
        const auto kinks = kinksOf(altered(filmed(oneBounce, {.noise = 0}), rounded));
        QCOMPARE(kinks.size(), 1U);
        QVERIFY(velocityError(kinks[0], 300) < 0.02);
        const Motion creeping = [](double t) { return xy(0.02 * t, 0.41 * t); };
        QVERIFY(kinksOf(altered(filmed(creeping, {.duration = 5, .noise = 0}), rounded)).empty());
    }

    void smoothMotionHasNoKink() {
        const Motion circle = [](double t) { return xy(std::cos(5 * t), std::sin(5 * t)); };
        const Motion spring = [](double t) { return xy(0.2 * std::sin(6 * t), 0); };
        const Motion skidThenRoll = [](double t) {
            const double skid = std::min(t, hitTime);
            return xy((4 * t) - (3 * skid * (t - skid / 2)), 0);
        };
        for (const Motion& motion : {circle, spring, skidThenRoll}) {
            for (const double fps : {30, 240}) {
                for (const double noise : {0.0, 1e-4, 2e-3}) {
                    QVERIFY(kinksOf(filmed(motion, {.duration = 3, .fps = fps, .noise = noise}))
                                .empty());
                }
            }
        }
    }

    void bouncesEndInRest() {
        int lastOnItsHop = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            const auto kinks =
                kinksOf(filmed(bouncesToRest, {.duration = 5, .noise = 5e-4, .seed = seed}));
            QVERIFY(kinks.size() >= 8 && kinks.size() <= 12);
            const auto isRight = [&](std::size_t i) {
                const double speed = std::sqrt(2 * g) * std::pow(0.75, i + 1);
                return std::abs(kinks[i].after.velocity.y() - speed) <
                       5 * std::sqrt(kinks[i].covariance(4, 4));
            };
            for (std::size_t i = 0; i + 1 < kinks.size(); ++i) {
                QVERIFY(isRight(i));
            }
            // The last may stand for all the hops that remain.
            lastOnItsHop += isRight(kinks.size() - 1) ? 1 : 0;
        }
        QVERIFY(lastOnItsHop >= 15);
    }

    void longContactIsOneKink() {
        constexpr double duration = 0.04;
        const Motion bumper = [](double t) {
            const double s = t - 1;
            const double rate = std::numbers::pi / duration;
            const double sharp = std::abs(s) - (duration / 2);
            return xy(0.1 * (sharp > 0 ? sharp : -std::cos(rate * s) / rate), 0.01 * t);
        };
        const auto kinks = kinksOf(filmed(bumper, {.duration = 2, .fps = 500, .noise = 2e-5}));
        QCOMPARE(kinks.size(), 1U);
        QVERIFY(std::abs(kinks[0].t - 1) < 1e-3);
        QVERIFY(std::abs(kinks[0].duration - duration) < 0.008);
        QVERIFY(std::abs(kinks[0].velocityJump().x() - 0.2) < 0.002);
    }

    void ringingBelongsToItsKink() {
        const Motion ringing = [](double t) {
            const double s = t - 1;
            return xy(
                s < 0 ? 0.15 * s : (0.07 * s) - (5e-4 * std::exp(-s / 0.04) * std::sin(100 * s)),
                0);
        };
        const auto kinks = kinksOf(filmed(ringing, {.duration = 2, .fps = 500, .noise = 2e-5}));
        QCOMPARE(kinks.size(), 1U);
        QVERIFY(std::abs(kinks[0].after.velocity.x() - 0.07) < 0.002);
    }

    void turningScalingAndMovingChangeNothing() {
        const Track track = filmed(bouncesToRest, {.duration = 4, .dimensions = 3});
        const Eigen::Matrix3d turn = Eigen::AngleAxisd(1.1, Vector3(1, 2, 3).normalized()).matrix();
        const auto plain = kinksOf(track);
        const auto moved = kinksOf(altered(track, [&](std::size_t, const Vector3& r) -> Vector3 {
            return 37 * turn * r + Vector3::Constant(500);
        }));
        QVERIFY(plain.size() > 5);
        QCOMPARE(moved.size(), plain.size());
        for (std::size_t i = 0; i < plain.size(); ++i) {
            QVERIFY(std::abs(moved[i].t - plain[i].t) < 1e-6);
            QVERIFY(moved[i].velocityJump().isApprox(37 * turn * plain[i].velocityJump(), 1e-4));
        }
    }

    void clockMayCountFramesOrStartLate() {
        const Track seconds = filmed(oneBounce);
        for (const auto& [rate, start] : {std::pair(120.0, 0.0), std::pair(1.0, 1.7e9)}) {
            std::vector<double> times;
            for (const double t : seconds.t) {
                times.push_back(start + (rate * t));
            }
            const auto kinks = kinksOf({.t = times, .axes = seconds.axes});
            QCOMPARE(kinks.size(), 1U);
            QVERIFY(std::abs(((kinks[0].t - start) / rate) - hitTime) < 1e-4);
            QVERIFY(velocityError(kinks[0], 1 / rate) < 0.005);
        }
    }

    void longTrackGivesTheSameOnAnyThreads() {
        constexpr double period = 0.9137;
        const Motion dribble = [](double t) {
            const double s = std::fmod(t + 0.4, period);
            return xy(0.1 * t, g / 2 * s * (period - s));
        };
        const Track track = filmed(dribble, {.duration = 200 * period, .fps = 240});
        const auto one = kinksOf(track, 1);
        QCOMPARE(one.size(), 200U);
        QVERIFY(std::ranges::equal(one, kinksOf(track, 3), {}, &Kink::t, &Kink::t));
    }

    void candidatesCountTheKinksAtAThreshold() {
        const FitScan scan = scanTrack(filmed(bouncesToRest, {.duration = 4}), Progress(1));
        for (const double threshold : {defaultFitThreshold, 20.0, 1e9}) {
            const auto reaches = [&](const KinkCandidate& one) {
                return one.statistic >= threshold;
            };
            QCOMPARE(std::ssize(acceptKinks(scan, threshold, Progress(1))),
                     std::ranges::count_if(scan.candidates, reaches));
        }
    }

    void requestedKinksAreFitted() {
        const FitScan scan = scanTrack(filmed(oneBounce), Progress(1));
        const std::vector<KinkRequest> requests{
            {.t = 0.25}, {.t = hitTime + 0.01, .holdTime = false}, {.t = 5}};
        const auto kinks = fitKinksAt(scan, requests, Progress(1));
        QCOMPARE(kinks[0]->t, 0.25);
        QVERIFY(kinks[0]->velocityJump().norm() < 0.01);
        QVERIFY(std::abs(kinks[1]->t - hitTime) < 1e-4);
        QVERIFY(!kinks[2]);
    }

    void shortOrStillTracksHaveNoKink() {
        for (int samples = 0; samples < 7; ++samples) {
            QVERIFY(kinksOf(filmed(oneBounce, {.duration = samples / 8.0, .fps = 8})).empty());
        }
        const Track still = filmed([](double) { return xy(3, 4); }, {.noise = 0});
        QVERIFY(std::isnan(scanTrack(still, Progress(1)).noise));
        QVERIFY(kinksOf(still).empty());
    }

    void cancellingStopsTheScan() {
        const Progress progress(1);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, scanTrack(filmed(oneBounce), progress));
    }

    void wildTracksGiveFiniteKinksInOrder() {
        std::mt19937 random(1);
        std::cauchy_distribution<double> kick(0, 0.01);
        std::size_t found = 0;
        for (int trial = 0; trial < 100; ++trial) {
            Vector3 position = Vector3::Zero();
            Vector3 velocity = Vector3::Zero();
            const Motion kicked = [&](double) -> Vector3 {
                velocity += xy(kick(random), kick(random));
                position += velocity;
                return random() % 8 == 0 ? Vector3::Constant(missing) : position;
            };
            const FitScan scan =
                scanTrack(filmed(kicked, {.noise = 0.01 * (trial % 3)}), Progress(1));
            const auto kinks = acceptKinks(scan, trial % 4, Progress(1));
            QVERIFY(std::ranges::is_sorted(kinks, {}, &Kink::t));
            for (const Kink& kink : kinks) {
                QVERIFY(kink.tSigma > 0 && kink.velocityJump().allFinite());
                QVERIFY(kink.covariance.allFinite() && kink.covariance.diagonal().minCoeff() >= 0);
            }
            found += kinks.size();
        }
        QVERIFY(found > 100);
    }
};

TACTUS_SUITE(FitDetectorTest)

}  // namespace tactus::impacts

#include "detector_test.moc"
