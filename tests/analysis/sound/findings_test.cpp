#include "tests/analysis/sound/stage.h"
#include "tests/support/suite.h"

namespace tactus::sound {
namespace {

using Kind = Suspect::Kind;

Samples atSpeed(const Samples& sound, double speed) {
    const Resampler audio(audioOf(sound, stageRate), stageRate);
    return audio.read(0.0, static_cast<std::size_t>(static_cast<double>(sound.size()) / speed),
                      speed);
}

bool says(const Examined& found, const char* words) {
    return found.verdict.reason.str().find(words) != std::string::npos;
}

}  // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void anyCutOrInsertionNamesJustItsFile() {
        WhiteNoise random(1);
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            std::vector<Samples> heard =
                inRoom(voice(20, seed), seed, static_cast<float>(between(random, 0.5, 3)));
            Samples& victim = heard[seed % 3];
            const double at = between(random, 7, 12);
            const double size =
                static_cast<double>(sampleAt(between(random, 0.15, 1.2))) / stageRate;
            const Samples earlier = partOf(victim, 2, 2 + size);
            if (seed % 2 == 0) {
                cutOut(victim, stageRate, at, size);
            } else {
                victim.insert(victim.begin() + sampleAt(at), earlier.begin(), earlier.end());
            }
            const Examined found(onPhones(heard));
            QVERIFY(found.accuses({seed % 3}, Kind::Cut));
            const Edit& edit = found.clock(seed % 3).edits.at(0);
            QVERIFY(isNear(edit.removed, seed % 2 == 0 ? size : -size, 30e-6));
            QVERIFY(isNear(edit.at, at, 3 * edit.atSigma));
            QVERIFY(isNear(found.offset(2), offsetInRoom(2), 50e-6));
        }
    }

    void equalCutsStayApart() {
        std::vector<Samples> heard = inRoom(voice(90, 2), 2, 0.3F);
        for (const double at : {60, 30}) {
            cutOut(heard[1], stageRate, at, 0.8);
        }
        const Examined found(onPhones(heard));
        QVERIFY(found.accuses({1, 1}, Kind::Cut));
        const Edits& edits = found.clock(1).edits;
        QVERIFY(isNear(edits[0].at, 30, 0.25) && isNear(edits[1].at, 59.2, 0.25));
        QVERIFY(isNear(edits[0].removed, 0.8, 30e-6) && isNear(edits[1].removed, 0.8, 30e-6));
        QVERIFY(found.alignment.rivals[1].empty());
    }

    void aThirdRecordingIsAskedForOnlyIfThereIsNone() {
        std::vector<Samples> heard = inRoom(voice(30, 3), 3);
        cutOut(heard[1], stageRate, 20, 0.5);
        heard[2] = partOf(heard[2], 0, 10);
        QVERIFY(says(Examined(onPhones(heard)), "No other recording shows which"));
        heard.pop_back();
        QVERIFY(says(Examined(onPhones(heard)), "A third recording would tell"));
    }

    void aDroppedBufferIsOnlyDoubted() {
        std::vector<Samples> heard = inRoom(voice(20, 4), 4);
        cutOut(heard[2], stageRate, 9, 0.093);
        const Examined found(onPhones(heard));
        QVERIFY(found.doubts({2}, Kind::Cut));
        QVERIFY(isNear(found.clock(2).edits.at(0).removed, 0.093, 30e-6));
    }

    void aSecondSpeakerIsNoEditHoweverFarAway() {
        // Two microphones stand as far from both speakers, so that only the third seems to jump.
        for (const double further : {0.0012, 0.2}) {
            Samples first(sampleAt(24));
            Samples second = first;
            mixIn(first, voice(12, 1), 0);
            mixIn(second, voice(12, 2), 12);
            std::vector<Samples> heard;
            for (std::uint64_t i = 0; i < 3; ++i) {
                heard.push_back(Path{i}.carries(first));
                mixIn(heard[i], Path{i + 10, i == 2 ? further : 0}.carries(second), 0);
            }
            const Examined found(onPhones(heard));
            QVERIFY(found.verdict.status != Verdict::Status::Inconsistent);
            QVERIFY(further > shiftIndoors || found.verdict.status == Verdict::Status::Consistent);
        }
    }

    void aChangedSpeedIsNamedAndMeasured() {
        for (const double speed : {0.99, 25.0 / 24, 44.1 / 48}) {
            std::vector<Samples> heard = inRoom(voice(22, 5), 5);
            heard[1] = atSpeed(heard[1], speed);
            const Examined found(onPhones(heard));
            QVERIFY(found.accuses({1}, Kind::Speed));
            QVERIFY(isNear(found.clock(1).pace, 1 / speed, 5e-6));
            QVERIFY(isNear(found.offset(1), offsetInRoom(1) / speed, 100e-6));
        }
    }

    void aChangedSpeedLeavesTheDelayOnOneLine() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const Samples speech = voice(30, seed);
            const Examined found(onPhones({speech, atSpeed(partOf(speech, 1), 48 / 44.1)}));
            QCOMPARE(found.alignment.links.at(0).waveform.line.pieces.size(), 1U);
            QVERIFY(isNear(found.offset(1), -44.1 / 48, 5e-6));
        }
    }

    void aFileWhoseWaveformMatchesNoOtherIsNotInTheLastingSound() {
        const Samples speech = voice(12, 1);
        Samples garbled = speech;
        WhiteNoise random(1);
        std::ranges::transform(speech, garbled.begin(), [&](float one) { return one * random(); });
        const Examined found(onPhones({speech, partOf(speech, 1), partOf(garbled, 2)}));
        QVERIFY(isNear(found.offset(2), -2, 5e-3));
        QCOMPARE(found.overlap->delays.members(), std::vector<std::size_t>({0, 1}));
    }

    void replacedSoundIsNamedWithItsPlace() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            std::vector<Samples> heard = inRoom(voice(22, seed), seed);
            std::ranges::copy(partOf(heard[seed - 1], 3, 6),
                              heard[seed - 1].begin() + sampleAt(11));
            const Examined found(onPhones(heard));
            QVERIFY(found.accuses({seed - 1}, Kind::Replaced));
            const Range stretch = found.alignment.mismatches.at(0).stretch;
            QVERIFY(isNear(stretch.from, 11, 2 * windowSeconds) &&
                    isNear(stretch.to, 14, 2 * windowSeconds));
        }
    }

    void aTalkerOrAHandAtOnePhoneAccusesNobody() {
        for (const auto& [covered, talker] :
             {std::pair{1.0F, 3.0F}, {1.0F, 10.0F}, {0.03F, 0.0F}}) {
            std::vector<Samples> heard = inRoom(voice(22, 6), 6);
            for (float& sample : std::span(heard[1]).subspan(sampleAt(10), sampleAt(4))) {
                sample *= covered;
            }
            mixIn(heard[1], voice(4, 7), 10, talker);
            const Examined found(onPhones(heard));
            QVERIFY(found.verdict.status != Verdict::Status::Inconsistent);
            QVERIFY(isNear(found.offset(1), offsetInRoom(1), 50e-6));
        }
    }

    void phonesSideBySideAreNoCopies() {
        // They share the room and its noise, but for a reflection off the table.
        WhiteNoise random(8);
        Samples room = Path{1}.carries(voice(20, 8));
        mixIn(room, hiss(20, 0.003F, random), 0);
        const Examined found(
            {onPhone(Path{.reverberation = 0, .direct = 1.5F, .echoDelay = 0.0004}.carries(room), 1,
                     0.01F),
             onPhone(Path{.reverberation = 0, .direct = 1.5F, .echoDelay = 0.0011}.carries(room), 2,
                     0.01F)});
        QVERIFY(found.alignment.backgrounds.at(0).coherence > 0.5);
        QCOMPARE(found.verdict.status, Verdict::Status::Consistent);
    }
};

TACTUS_SUITE(FindingsTest)

}  // namespace tactus::sound

#include "findings_test.moc"
