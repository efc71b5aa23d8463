#include "tests/analysis/sound/stage.h"
#include "tests/support/suite.h"

namespace tactus::sound {
namespace {

/// Each sensor hears its own waveform of every shot, with echoes from its own street.
AudioSources shotsInStreets(const std::vector<double>& shots, const std::vector<double>& delays,
                            std::uint64_t seed) {
    AudioSources sensors;
    WhiteNoise random(seed);
    for (const double delay : delays) {
        const std::uint64_t own = (100 * seed) + sensors.size();
        const double echo = between(random, 0.15, 0.6);
        Samples street(sampleAt(8));
        for (const double time : shots) {
            mixIn(street, bang(own), time + delay);
            mixIn(street, bang(own + 50, 0.01), time + delay + echo, 0.3F);
        }
        sensors.push_back(onPhone(Path{own, 0, 1, 0.1}.carries(street), own, 0.3F));
    }
    return sensors;
}

bool coversTruth(const Examined& found, std::size_t i, double truth) {
    return isNear(found.offset(i), truth, (3 * found.clock(i).offsetSigma) + 2e-6);
}

}  // namespace

class OffsetsTest : public QObject {
    Q_OBJECT

private slots:
    void shotsLineUpThoughNoWaveformIsShared() {
        const std::vector<double> delays{0, 0.373, -0.841, 0.161, -0.219};
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const std::vector<double> shots =
                seed % 2 == 0 ? std::vector{3.0} : std::vector{3.0, 4.1, 5.25};
            const Examined found(shotsInStreets(shots, delays, seed));
            for (std::size_t i = 1; i < delays.size(); ++i) {
                QVERIFY(isNear(found.offset(i), delays[i], 0.002));
                QVERIFY(coversTruth(found, i, delays[i]));
            }
            QVERIFY(found.doubts({}, Suspect::Kind::OtherEvent));
            QCOMPARE(trianglesOf(found.timeline.sounds.at(0).delays).size(), 10U);
        }
    }

    void clapsFromChangingPlacesAreAlignedOnTheFirst() {
        WhiteNoise random(5);
        std::vector<Samples> heard(3, Samples(sampleAt(16)));
        for (std::uint64_t clap = 0; clap < 16; ++clap) {
            const double time = 1 + (0.8 * static_cast<double>(clap)) + between(random, 0, 0.3);
            for (std::size_t i = 0; i < heard.size(); ++i) {
                const double travel = clap == 0 ? 0 : between(random, 0, 0.03);
                mixIn(heard[i], bang((10 * clap) + i),
                      time + travel + (0.7 * static_cast<double>(i)));
            }
        }
        for (std::size_t i = 0; i < heard.size(); ++i) {
            heard[i] = Path{i, 0, 2, 0.08}.carries(heard[i]);
        }
        const Examined found(onPhones(heard));
        QVERIFY(isNear(found.offset(1), 0.7, 0.003));
        QVERIFY(isNear(found.offset(2), 1.4, 0.003));
        QVERIFY(found.verdict.suspects.empty());
    }

    void speechInAnyRoomIsConsistentAndItsUncertaintyHolds() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Examined found(
                onPhones(inRoom(voice(16, seed), seed, 0.6F * static_cast<float>(seed))));
            QCOMPARE(found.verdict.status, Verdict::Status::Consistent);
            QVERIFY(found.verdict.reason.str().find("Not checked: the picture") !=
                    std::string::npos);
            for (const int i : {1, 2}) {
                QVERIFY(isNear(found.offset(i), offsetInRoom(i), 50e-6));
                QVERIFY(coversTruth(found, i, offsetInRoom(i)));
            }
        }
    }

    void aWeakDirectSoundIsToldFromItsLouderEcho() {
        const Samples speech = voice(20, 3);
        std::vector<Samples> heard = inRoom(speech, 3);
        heard[0] = Path{.seed = 9, .direct = 0.65F, .echoDelay = 0.025}.carries(speech);
        const Examined found(onPhones(heard));
        QVERIFY(isNear(found.offset(1), offsetInRoom(1), 0.001));
        QVERIFY(isNear(found.offset(2), offsetInRoom(2), 0.001));
    }

    void anEchoThatMayBeTheDirectSoundIsCovered() {
        const Samples speech = voice(16, 4);
        for (const float direct : {0.4F, 0.6F, 0.9F}) {
            std::vector<Samples> heard = inRoom(speech, 4);
            heard[0] = Path{.seed = 9, .direct = direct, .echoDelay = 0.014}.carries(speech);
            QVERIFY(coversTruth(Examined(onPhones(heard)), 1, offsetInRoom(1)));
        }
    }

    void ticksThatRecordersShareFixNoOffset() {
        for (const std::size_t period : {700, 900, 1067, 1300, 1500}) {
            Samples speech(sampleAt(6));
            mixIn(speech, voice(1.8, period), 2);
            AudioSources sources;
            for (const double delay : {0.0, 0.055}) {
                Samples heard = Path{sources.size(), delay, 0.3F}.carries(speech);
                WhiteNoise random(period + sources.size());
                mixIn(heard, hiss(6, 0.01F, random), 0);
                for (std::size_t i = 0; i < heard.size(); i += period) {
                    heard[i] += 0.2F;
                }
                sources.push_back(audioOf(heard, stageRate));
            }
            const Examined found(sources);
            QVERIFY(isNear(found.offset(1), 0.055, 50e-6));
            QVERIFY(found.verdict.suspects.empty());
        }
    }

    void oneKnockOutweighsALoopedHiss() {
        WhiteNoise random(2);
        const Samples loop = hiss(1.1, 1e-3F, random);
        AudioSources sources;
        for (const double time : {31.3, 7.55}) {
            Samples heard(sampleAt(40));
            for (int i = 0; i < 37; ++i) {
                mixIn(heard, loop, 1.1 * i);
            }
            mixIn(heard, bang(1, 0.01), time, 0.5F);
            sources.push_back(audioOf(heard, stageRate));
        }
        QVERIFY(isNear(Examined(sources).offset(1), 7.55 - 31.3, 50e-6));
    }

    void aMetronomeHasRivalsAndNoVerdict() {
        Samples beats(sampleAt(62));
        for (int i = 0; i < 124; ++i) {
            mixIn(beats, bang(1), 0.5 * i);
        }
        const Examined found(onPhones({partOf(beats, 0.1, 60), partOf(beats, 0.8, 60.7)}));
        QVERIFY(isNear(std::remainder(found.offset(1) + 0.7, 0.5), 0, 50e-6));
        QVERIFY(!found.alignment.rivals[1].empty());
        QCOMPARE(found.verdict.status, Verdict::Status::Inconclusive);
    }

    void otherLinksSettleAPairThatRepeats() {
        // The short clip holds only a phrase that the first file has twice, and the third once.
        Samples speech = voice(40, 6);
        std::ranges::copy(partOf(speech, 4, 10), speech.begin() + sampleAt(28));
        const Samples other = voice(40, 7);
        std::vector<Samples> heard{Path{1}.carries(speech), speech, speech};
        for (const std::uint64_t i : {1, 2}) {
            mixIn(heard[i], other, 0);
            heard[i] = Path{i + 1}.carries(heard[i]);
        }
        const Examined found(
            onPhones({heard[0], partOf(heard[1], 28.5, 33.5), partOf(heard[2], 15)}));
        QVERIFY(isNear(found.offset(1), -28.5, 50e-6));
    }

    void aHighCallIsHeardOverInsects() {
        constexpr int rate = 48000;
        AudioSources sources;
        for (const double time : {2.0, 2.4321}) {
            WhiteNoise random(sources.size() + 1);
            Samples heard = hiss(18, 0.05F, random);
            resonate(heard, 1500, 0.95);
            for (int i = 0; i < rate / 4; ++i) {
                const double t =
                    (i + static_cast<double>(sampleAt(time, rate)) - (time * rate)) / rate;
                heard[sampleAt(time, rate) + i] +=
                    static_cast<float>(0.2 * std::sin(4 * std::numbers::pi * t) *
                                       std::sin(2 * std::numbers::pi * (8500 + (5000 * t)) * t));
            }
            sources.push_back(audioOf(heard, rate));
        }
        QVERIFY(isNear(Examined(sources).offset(1), 0.4321, 100e-6));
    }

    void aClipOfOneClapIsEnough() {
        AudioSources sources;
        for (const double time : {0.037, 0.033}) {
            Samples heard(sampleAt(0.2));
            mixIn(heard, bang(sources.size()), time);
            sources.push_back(onPhone(Path{sources.size()}.carries(heard), sources.size()));
        }
        QVERIFY(isNear(Examined(sources).offset(1), -0.004, 0.001));
    }

    void theEdgesOfFilesAreNoSharedSound() {
        AudioSources sources;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            WhiteNoise random(seed);
            Samples street = hiss(3, 0.01F, random);
            resonate(street, 200, 0.9);
            Samples padded(sampleAt(6));
            mixIn(padded, street, static_cast<double>(seed));
            sources.push_back(audioOf(padded, stageRate));
        }
        QVERIFY(Examined(sources).alignment.links.empty());
    }

    void theEndOfPaddingRisesNoMoreThanTheBackground() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            WhiteNoise random(seed);
            Samples engine = hiss(7, 0.02F, random);
            for (int beat = 0; beat < 23; ++beat) {
                mixIn(engine, hiss(0.1, 0.3F, random), 0.3 * beat);
            }
            Samples padded(sampleAt(8));
            mixIn(padded, engine, 1);
            const Recording heard = survey({audioOf(padded, stageRate)}, Progress()).at(0);
            const Eigen::ArrayXi rises = heard.rises.cast<int>().colwise().sum();
            QVERIFY(rises.head(110).maxCoeff() <= rises.tail(500).maxCoeff());
        }
    }

    void bothOfTwoKnocksInDigitalSilenceAreHeard() {
        Samples knocks(sampleAt(5));
        mixIn(knocks, bang(1), 1);
        mixIn(knocks, bang(2), 2.1);
        const Examined found({audioOf(knocks, stageRate), audioOf(partOf(knocks, 0.5), stageRate)});
        QCOMPARE(found.timeline.sounds.size(), 2U);
        QVERIFY(isNear(found.offset(1), -0.5, 2e-6));
    }

    void unrelatedSpeechIsNotAligned() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            std::vector<Samples> clips;
            for (const double seconds : {4, 7, 12, 30}) {
                clips.push_back(Path{seed}.carries(voice(seconds, (10 * seed) + clips.size())));
            }
            QVERIFY(Examined(onPhones(clips)).alignment.links.empty());
        }
    }
};

TACTUS_SUITE(OffsetsTest)

}  // namespace tactus::sound

#include "offsets_test.moc"
