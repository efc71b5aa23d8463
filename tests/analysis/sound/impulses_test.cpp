#include <numbers>

#include "analysis/core/fft.h"
#include "analysis/core/filters.h"
#include "analysis/sound/impulses/snippet.h"
#include "tests/analysis/sound/rig.h"
#include "tests/support/suite.h"

namespace tactus::sound {
namespace {

AudioSources recordAll(const SyntheticScene& scene) {
    AudioSources sources;
    for (std::size_t i = 0; i < scene.phones.size(); ++i) {
        sources.push_back(audioOf(scene.record(i), scene.phones[i].rate));
    }
    return sources;
}

AudioSources playWithCut(std::size_t phone, double seconds) {
    const SyntheticScene play = baseballPlay();
    AudioSources sources = recordAll(play);
    std::vector<float> samples = play.record(phone);
    cutOut(samples, play.phones[phone].rate, play.arrival(0, phone) + 0.12, seconds);
    sources[phone] = audioOf(samples, play.phones[phone].rate);
    return sources;
}

Scene surveyedScene(const SyntheticScene& made) {
    Scene scene;
    for (const SyntheticPhone& phone : made.phones) {
        scene.devices.emplace_back(phone.position);
    }
    for (const SyntheticKnock& knock : made.knocks) {
        scene.sources.emplace_back(knock.position);
    }
    return scene;
}

double worstDelayError(const SyntheticScene& scene, const Timeline& timeline, std::size_t k) {
    double worst = 0;
    for (std::size_t i = 0; i < scene.phones.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const double error = timeline.sounds.at(k).delays.pair(i, j).dt -
                                 (scene.arrival(k, j) - scene.arrival(k, i));
            worst = std::isnan(error) ? 1 : std::max(worst, std::abs(error));
        }
    }
    return worst;
}

Scene ballpark() {
    return {.separation = plateToGloveMetres};
}

/// As AAC may in a short block at 48 kHz: all above 4.5 kHz becomes noise of the same power.
void substituteNoise(std::span<float> block, int seed) {
    const auto highPartOf = [](const std::vector<float>& samples) {
        return zeroPhaseFiltered(
            samples, 0, [](double frequency) { return frequency * 48000 > 4500 ? 1.0 : 0.0; });
    };
    const auto energyOf = [](const std::vector<float>& samples) {
        return std::transform_reduce(samples.begin(), samples.end(), samples.begin(), 0.0F);
    };
    std::vector<float> noise(block.size());
    std::ranges::generate(noise, WhiteNoise(seed));
    noise = highPartOf(noise);
    const std::vector<float> high = highPartOf({block.begin(), block.end()});
    const float gain = std::sqrt(energyOf(high) / energyOf(noise));
    for (std::size_t i = 0; i < block.size(); ++i) {
        block[i] += (gain * noise[i]) - high[i];
    }
}

}  // namespace

class ImpulsesTest : public QObject {
    Q_OBJECT

private slots:
    void honestPlayIsMeasuredToMicroseconds() {
        const SyntheticScene play = baseballPlay();
        const Examined found(recordAll(play), ballpark());
        QCOMPARE(found.timeline.sounds.size(), 2U);
        QVERIFY(isNear(worstDelayError(play, found.timeline, 0), 0, 2e-6));
        QVERIFY(isNear(worstDelayError(play, found.timeline, 1), 0, 3e-6));
        QVERIFY(isNear(found.offset(2), play.arrival(0, 2) - play.arrival(0, 0), 1e-6));
        QVERIFY(isNear(found.timeline.sounds[0].delays.arrivals()[1], play.arrival(0, 1), 1e-4));
        QVERIFY(found.bands[0][0].agreement() < 100e-6);
        QCOMPARE(found.verdict.status, Verdict::Status::Consistent);
        QVERIFY(isNear(found.verdict.smallestCut, 4 * plateToGloveMetres / 344, 0.002));
        QVERIFY(flightOf(found.intervals)->seconds.contains(play.knocks[1].time));
    }

    void aFaintThudIsFoundInEveryFile() {
        for (std::uint32_t seed = 1; seed <= 5; ++seed) {
            SyntheticScene play = baseballPlay();
            play.noise = 6e-4;
            play.seed = seed;
            const Examined found(recordAll(play), ballpark());
            QCOMPARE(found.timeline.sounds.at(1).delays.members().size(), play.phones.size());
        }
    }

    void clippingCostsMicroseconds() {
        SyntheticScene play = baseballPlay();
        play.phones[1].peak = 2;
        play.phones[4].peak = -4;
        const Examined found(recordAll(play), ballpark());
        QVERIFY(isNear(worstDelayError(play, found.timeline, 0), 0, 10e-6));
        QCOMPARE(found.verdict.status, Verdict::Status::Consistent);
    }

    void noiseThatACodecPutsAroundAClickIsNoOtherEvent() {
        const SyntheticScene play = baseballPlay();
        AudioSources sources = recordAll(play);
        std::vector<float> samples = play.record(0);
        WhiteNoise noise(4);
        std::vector<float> burst(384);
        std::ranges::generate(burst, [&] { return 0.2F * noise(); });
        burst = zeroPhaseFiltered(
            burst, 0, [](double frequency) { return frequency * 48000 > 4500 ? 1.0 : 0.0; });
        const auto first = samples.begin() + std::lround(48000 * (play.arrival(0, 0) - 0.004));
        std::transform(burst.begin(), burst.end(), first, first, std::plus{});
        sources[0] = audioOf(samples, 48000);
        const Examined found(sources, ballpark());
        QCOMPARE(found.verdict.status, Verdict::Status::Consistent);
        QVERIFY(isNear(worstDelayError(play, found.timeline, 0), 0, 20e-6));
    }

    void noiseThatACodecPutsInPlaceOfAClickIsNoOtherEvent() {
        const SyntheticScene play = baseballPlay();
        AudioSources sources = recordAll(play);
        int seed = 0;
        for (const double lead : {0.0012, 0.0015, 0.0018, 0.0025, 0.004}) {
            std::vector<float> samples = play.record(0);
            for (const std::size_t knock : {0, 1}) {
                const auto first = std::lround(48000 * (play.arrival(knock, 0) - lead));
                substituteNoise(std::span(samples).subspan(first, 256), ++seed);
            }
            sources[0] = audioOf(samples, 48000);
            const Examined found(sources, ballpark());
            QCOMPARE(found.verdict.status, Verdict::Status::Consistent);
            QVERIFY(isNear(worstDelayError(play, found.timeline, 0), 0, 20e-6));
        }
    }

    void aHissThatSwellsGivesItsOffset() {
        for (int seed = 1; seed <= 10; ++seed) {
            const auto hissAt = [&](std::size_t first) {
                WhiteNoise noise(seed);
                std::vector<float> samples(2 * 48000);
                for (std::size_t i = 0; i < 2000; ++i) {
                    const float ms = static_cast<float>(i) / 48;
                    samples[first + i] = noise() * std::min(ms * ms / 16, std::exp((4 - ms) / 5));
                }
                std::adjacent_difference(samples.begin(), samples.end(), samples.begin());
                return audioOf(std::move(samples), 48000);
            };
            QVERIFY(isNear(Examined({hissAt(24000), hissAt(60000)}).offset(1), 0.75, 1e-6));
        }
    }

    void likenessInANarrowBandProvesNothing() {
        constexpr std::size_t bins = 193;
        for (const int clearBins : {5, 50}) {
            Snippet click{1,
                          0.004,
                          48000,
                          Spectrum<float>(bins, 1),
                          std::vector<float>(bins, 1),
                          std::vector<float>(bins),
                          std::vector<float>(bins)};
            std::fill_n(click.trust.begin() + 1, clearBins, 1.0F);
            QCOMPARE(likenessOf(click, click).isConvincing(), clearBins == 50);
        }
    }

    void withoutADistanceNoCutCouldShow() {
        const Examined found(playWithCut(3, 0.24));
        QCOMPARE(found.verdict.status, Verdict::Status::Inconclusive);
        QVERIFY(std::isnan(found.verdict.smallestCut));
    }

    void cutIsNamedThoughTrianglesClose() {
        const Examined found(playWithCut(0, 0.24), ballpark());
        QVERIFY(found.accuses({0}, Suspect::Kind::Cut));
        QCOMPARE(found.verdict.checks.back().result, Check::Result::Passed);
    }

    void twoDevicesNameNoCulprit() {
        AudioSources sources = playWithCut(1, 0.24);
        sources.resize(2);
        QVERIFY(Examined(sources, ballpark()).accuses({}, Suspect::Kind::Cut));
    }

    void positionsShowACutOfThreeMilliseconds() {
        const SyntheticScene play = baseballPlay();
        const Examined found(playWithCut(2, 0.003), surveyedScene(play));
        QVERIFY(found.accuses({2}, Suspect::Kind::Cut));
        QVERIFY(isNear(found.intervals[0].culpritShortBy, 0.003, 1e-4));
        QVERIFY(isNear(flightOf(found.intervals)->time(), play.knocks[1].time, 1e-4));
    }

    void copyNamesBothFiles() {
        const SyntheticScene play = baseballPlay();
        AudioSources sources = recordAll(play);
        const Resampler original(sources[0], 44100);
        sources[4] = audioOf(original.read(0.2, original.samplesIn(3)), 44100);
        QVERIFY(Examined(sources, ballpark()).accuses({0, 4}, Suspect::Kind::Copy));
    }

    void anotherPlayIsDoubted() {
        SyntheticScene play = baseballPlay();
        AudioSources sources = recordAll(play);
        for (int seed = 11; seed < 31; seed += 2) {
            play.knocks[0].seed = seed;
            play.knocks[1].seed = seed + 1;
            sources[3] = audioOf(play.record(3), play.phones[3].rate);
            const Verdict verdict = Examined(sources, ballpark()).verdict;
            QCOMPARE(verdict.status, Verdict::Status::Inconclusive);
            QCOMPARE(verdict.doubts.at(0).kind, Suspect::Kind::OtherEvent);
            // Another knock may also have its bands at other times.
            for (const Suspect& doubt : verdict.doubts) {
                QCOMPARE(doubt.recording, 3U);
            }
        }
    }

    void bandMovedByWholeCyclesIsDoubted() {
        const SyntheticScene play = baseballPlay();
        AudioSources sources = recordAll(play);
        const int rate = play.phones[5].rate;
        const std::size_t size = sources[5]->length();
        Spectrum<float> spectrum = fft(play.record(5), size);
        for (std::size_t bin = 850 * size / rate; bin < 1150 * size / rate; ++bin) {
            const double hertz = static_cast<double>(bin * rate) / static_cast<double>(size);
            spectrum[bin] *=
                std::polar(1.0F, static_cast<float>(-2 * std::numbers::pi * hertz * 0.012));
        }
        sources[5] = audioOf(inverseFft(spectrum, size), rate);
        QVERIFY(Examined(sources, ballpark()).doubts({5}, Suspect::Kind::BandDisagreement));
    }

    void hitAtTheFirstSampleOfDigitalSilence() {
        const SyntheticScene scene{
            .phones = {{{1, 0, 0}, 48000, 1 / 344.0, 2}, {{1, 0, 0}, 48000, (1 / 344.0) - 1.5, 2}},
            .knocks = {{}},
            .noise = 0};
        const Examined found(recordAll(scene));
        QVERIFY(isNear(found.offset(1), 1.5, 1e-6));
        QCOMPARE(found.verdict.status, Verdict::Status::Inconclusive);
    }

    void soundsCanBeDroppedAddedAndMoved() {
        using Kind = Correction::Kind;
        const SyntheticScene play = baseballPlay();
        const AudioSources sources = recordAll(play);
        const Moment thud{2, play.arrival(1, 2) + 0.02};
        TimelineSettings settings{.corrections = {{Kind::Drop, thud}, {Kind::Drop, thud}}};
        const Timeline dropped = Examined(sources, {}, settings).timeline;
        QCOMPARE(dropped.sounds.size(), 1U);
        QCOMPARE(dropped.unappliedCorrections, std::vector<std::size_t>{1});

        settings.corrections.push_back({Kind::Add, thud});
        const Timeline added = Examined(sources, {}, settings).timeline;
        QVERIFY(isNear(worstDelayError(play, added, 1), 0, 3e-6));
        QVERIFY(added.sounds[1].isManual() && !added.sounds[0].isManual());

        settings.corrections.push_back({Kind::Move, thud, {4, 0.5}});
        QVERIFY(isNear(Examined(sources, {}, settings).timeline.sounds[1].delays.arrivals()[4], 0.5,
                       0.01));
    }

    void timeRangeLeavesSoundsOut() {
        const SyntheticScene play = baseballPlay();
        const Examined found(recordAll(play), {},
                             {.reference = 0, .range = {.from = play.arrival(0, 0) + 0.1}});
        QCOMPARE(found.timeline.sounds.size(), 1U);
        QVERIFY(isNear(found.offset(1), play.arrival(1, 1) - play.arrival(1, 0), 3e-6));
    }
};

TACTUS_SUITE(ImpulsesTest)

}  // namespace tactus::sound

#include "impulses_test.moc"
