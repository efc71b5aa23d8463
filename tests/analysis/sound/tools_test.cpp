#include <rapidcheck.h>

#include <numbers>

#include "analysis/core/error.h"
#include "analysis/sound/aligned_audio.h"
#include "tests/analysis/sound/rig.h"
#include "tests/support/suite.h"

namespace tactus::sound {
namespace {

double toneAt(double time, double hertz) {
    return std::sin(2 * std::numbers::pi * hertz * time);
}

std::shared_ptr<const AudioSource> secondOfTone(double hertz, int rate) {
    std::vector<float> samples;
    samples.reserve(rate);
    for (int i = 0; i < rate; ++i) {
        samples.push_back(static_cast<float>(toneAt(static_cast<double>(i) / rate, hertz)));
    }
    return audioOf(samples, rate);
}

}  // namespace

class SoundToolsTest : public QObject {
    Q_OBJECT

private slots:
    void resamplerGivesTheSoundAtAnyInstant() {
        const auto tone = secondOfTone(1234, 44100);
        for (const int rate : {16000, 44100, 48000}) {
            const std::vector<float> samples = Resampler(tone, rate).read(0.1234567, 1000, 1.0002);
            for (std::size_t i = 0; i < samples.size(); ++i) {
                QVERIFY(isNear(samples[i],
                               toneAt(0.1234567 + (1.0002 * static_cast<double>(i) / rate), 1234),
                               3e-3));
            }
        }
    }

    void alignedAudioUndoesOffsetDriftAndCut() {
        const Clock clock{.offset = 0.1, .pace = 1.001, .edits = {{0.5, 0.0503}}};
        const std::vector<float> samples =
            allSamplesOf(AlignedAudio({secondOfTone(440, 8000), 8000}, clock, {0, 0.8}));
        QVERIFY(isNear(samples[800], toneAt(0.1 + (1.001 * 0.1), 440), 1e-3));
        QCOMPARE(samples[3400], 0.0F);
        QVERIFY(isNear(samples[4800], toneAt(0.1 + (1.001 * 0.6) - 0.0503, 440), 1e-3));
    }

    void bandPassHasNoSeamsBetweenReads() {
        const BandPassedAudio band(secondOfTone(1050, 8000), 1000, 100);
        std::vector<float> one(1);
        band.read(4001, one);
        QVERIFY(isNear(one[0], toneAt(4001 / 8000.0, 1050) / std::numbers::sqrt2, 1e-3));
    }

    void clockMapsThereAndBack() {
        QVERIFY(rc::check([] {
            Clock clock{.offset = *rc::gen::inRange(-99, 99) / 7.0,
                        .pace = 1 + (*rc::gen::inRange(-999, 999) * 1e-6)};
            for (const double at : {10, 20, 30}) {
                clock.edits.push_back({at, *rc::gen::inRange(-30, 90) / 10.0});
            }
            // None of these times lies in an insertion, which has no place on the timeline.
            const double time = (10 * *rc::gen::inRange(0, 4)) + (*rc::gen::inRange(31, 99) / 10.0);
            RC_ASSERT(std::abs(clock.inRecording(clock.onTimeline(time)) - time) < 1e-9);
        }));
    }

    void globalFitRejectsAPairThatSlippedACycle() {
        const std::vector<double> truth{1, 2.5, 0.25, 4, 3};
        Delays delays({1, 2.5001, 0.2499, 4, 3.0002});
        for (std::size_t i = 0; i < truth.size(); ++i) {
            for (std::size_t j = i + 1; j < truth.size(); ++j) {
                delays.setPair(i, j, {truth[j] - truth[i] + (i == 1 && j == 3 ? 1e-3 : 0), 1e-6});
            }
        }
        delays.fitArrivals(0);
        QVERIFY(delays.pair(3, 1).rejected && !delays.pair(1, 2).rejected);
        for (std::size_t i = 0; i < truth.size(); ++i) {
            QVERIFY(isNear(delays.arrivals()[i], truth[i], 1e-9));
        }
        QCOMPARE(std::ranges::count_if(
                     trianglesOf(delays),
                     [](const Triangle& one) { return std::abs(one.residual) > 1e-4; }),
                 3);
    }

    void phaseWrapsIntoOneTurn() {
        QVERIFY(isNear(phaseDegrees(3.7e-3, 1000), 252, 1e-9));
        QVERIFY(isNear(phaseDegrees(-0.25e-3, 1000), 270, 1e-9));
    }

    void slowWanderIsNoStep() {
        WhiteNoise noise(1);
        std::vector<DelayPoint> points;
        for (int second = 0; second < 7200; second += 4) {
            const double stray = second % 100 == 0 ? 0.05 * noise() : 0;
            points.push_back(
                {static_cast<double>(second),
                 (50e-6 * second) + (2e-3 * std::sin(second / 1000.0)) + (1e-5 * noise()) + stray,
                 1e-5});
        }
        const SteppedLine line = fitSteppedLine(points);
        QVERIFY(line.steady && !line.severalSources);
        QCOMPARE(line.pieces.size(), 1U);
    }

    void oddShortFilesGiveAnOffsetOrNone() {
        WhiteNoise random(3);
        for (int round = 0; round < 60; ++round) {
            AudioSources sources;
            for (int i = 0; i < 3; ++i) {
                const int rate = std::array{1000, 8000, 11025, 44100, 96000}[(round + (i * i)) % 5];
                std::vector<float> samples(1 +
                                           std::lround(rate * std::pow(10, (2 * random()) - 1.4)));
                const auto start =
                    std::lround(static_cast<float>(samples.size()) * (random() + 1) / 2);
                for (std::ptrdiff_t k = 0; k < std::ssize(samples); ++k) {
                    const float bang = k < start ? 0
                                                 : std::exp(static_cast<float>(100 * (start - k)) /
                                                            static_cast<float>(rate));
                    samples[k] = random() * (bang + (round % 2 == 0 ? 0 : 1e-3F));
                }
                sources.push_back(audioOf(samples, rate));
            }
            const Examined found(sources);
            QVERIFY(found.verdict.suspects.empty());
            for (const Clock& clock : found.timeline.clocksFromFirst) {
                QVERIFY(std::abs(clock.offset) < 8 && clock.offsetSigma >= 0);
            }
        }
    }

    void limitsAreRefused() {
        QVERIFY_THROWS_EXCEPTION(
            InputError,
            survey(AudioSources(mostRecordings + 1, secondOfTone(1, 1000)), Progress()));
        QVERIFY_THROWS_EXCEPTION(InputError, survey({secondOfTone(1, 500)}, Progress()));
    }
};

TACTUS_SUITE(SoundToolsTest)

}  // namespace tactus::sound

#include "tools_test.moc"
