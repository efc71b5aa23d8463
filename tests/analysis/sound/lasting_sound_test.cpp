#include "tests/analysis/sound/rig.h"
#include "tests/support/suite.h"

namespace tactus::sound {
namespace {

/// Low, so that an hour takes little time.
constexpr int lowRate = 2000;
constexpr int speechRate = 8000;
using Status = Verdict::Status;

/// Noise whose loudness changes five times a second.
std::vector<float> programme(double seconds, int rate, std::uint64_t seed) {
    WhiteNoise noise(seed);
    std::vector<float> samples(static_cast<std::size_t>(seconds * rate));
    float loudness = 0;
    int left = 0;
    for (float& sample : samples) {
        if (left-- == 0) {
            loudness = 0.25F + (0.2F * noise());
            left = rate / 5;
        }
        sample = loudness * noise();
    }
    return samples;
}

struct Microphone {
    double start = 0;  ///< in the programme
    double seconds = 0;
    double drift = 0;
    int rate = 0;  ///< by default the programme's
    float gain = 1;

    [[nodiscard]] std::vector<float> samplesOf(
        const std::shared_ptr<const AudioSource>& source) const {
        const Resampler audio(source, rate > 0 ? rate : source->rate());
        std::vector<float> samples = audio.read(start, audio.samplesIn(seconds), 1 / (1 + drift));
        WhiteNoise noise(std::llround((1000 * start) + (7919 * seconds)));
        for (float& sample : samples) {
            sample = (gain * sample) + (0.1F * noise());
        }
        return samples;
    }
    [[nodiscard]] std::shared_ptr<const AudioSource> records(
        const std::shared_ptr<const AudioSource>& source) const {
        return audioOf(samplesOf(source), rate > 0 ? rate : source->rate());
    }
};

std::shared_ptr<const AudioSource> concert(double seconds, int rate = speechRate,
                                           std::uint64_t seed = 1) {
    return audioOf(programme(seconds, rate, seed), rate);
}

std::shared_ptr<const AudioSource> withCuts(std::vector<float> samples,
                                            const std::vector<Range>& cuts) {
    for (const Range cut : cuts) {
        cutOut(samples, speechRate, cut.from, cut.length());
    }
    return audioOf(std::move(samples), speechRate);
}

}  // namespace

class LastingSoundTest : public QObject {
    Q_OBJECT

private slots:
    void offsetHasEitherSign() {
        const auto sound = concert(30);
        const Examined found({Microphone{4, 20}.records(sound),
                              Microphone{0.12345, 22}.records(sound),
                              Microphone{7.5, 21, 0, 0, -1}.records(sound)});
        QVERIFY(isNear(found.offset(1), 3.87655, 5e-6));
        QVERIFY(isNear(found.offset(2), -3.5, 5e-6));
        QVERIFY(isNear(found.overlap->delays.pair(1, 2).dt, -7.37655, 5e-6));
        QCOMPARE(found.verdict.status, Status::Consistent);
        QVERIFY(found.verdict.smallestCut < 1e-3);
    }

    void echoAsStrongAsTheSoundWidensTheUncertainty() {
        const auto sound = concert(6);
        std::vector<float> heard = Microphone{0, 5}.samplesOf(sound);
        std::ranges::transform(heard, Microphone{0.004, 5}.samplesOf(sound), heard.begin(),
                               std::plus{});
        const Examined found({sound, audioOf(heard, speechRate)});
        QVERIFY(isNear(found.clock(1).offsetSigma, 0.002, 1e-4));
    }

    void sampleRatesMayDiffer() {
        const auto sound = concert(8, 48000);
        const Examined found({Microphone{0, 6, 0, 44100}.records(sound),
                              Microphone{1.0001, 6, 0, 8000}.records(sound),
                              Microphone{0.5, 7, 0, 96000}.records(sound)});
        QVERIFY(isNear(found.offset(1), -1.0001, 5e-6));
        QVERIFY(isNear(found.offset(2), -0.5, 5e-6));
        QVERIFY(std::isnan(found.clock(1).paceSigma));
    }

    void jingleIsFoundInAnHourOfDigitalSilence() {
        const std::vector<float> jingle = programme(3, lowRate, 5);
        std::vector<float> hour(3600 * lowRate);
        std::ranges::copy(jingle, hour.begin() + (2718 * lowRate) + 1);
        const Examined found(
            {audioOf(hour, lowRate), Microphone{0, 3}.records(audioOf(jingle, lowRate))});
        QVERIFY(isNear(found.offset(1), -2718.0005, 30e-6));
    }

    void clipStartsAnHourIntoTheOther() {
        const auto sound = concert(3650, lowRate);
        const Examined found({sound, Microphone{3601.25, 9}.records(sound)});
        QVERIFY(isNear(found.offset(1), -3601.25, 30e-6));
    }

    void driftOf145PpmOver44Minutes() {
        const auto sound = concert(2660, lowRate);
        const Examined found(
            {Microphone{0, 2640}.records(sound), Microphone{10, 2640, 145e-6}.records(sound)});
        QVERIFY(isNear(found.clock(1).pace, 1 + 145e-6, 0.01e-6));
        QVERIFY(isNear(found.offset(1), -10 * (1 + 145e-6), 20e-6));
        QVERIFY(found.clock(1).edits.empty());
    }

    void soundSlowedForNtscIsFollowed() {
        const auto sound = concert(40);
        const Examined found(
            {Microphone{0, 35}.records(sound), Microphone{2, 36, 1000e-6}.records(sound)});
        QVERIFY(isNear(found.clock(1).pace, 1.001, 0.3e-6));
    }

    void repeatingMusicHasRivalsAndNoVerdict() {
        const std::vector<float> bar = programme(4, speechRate, 2);
        std::vector<float> loop;
        for (int i = 0; i < 8; ++i) {
            loop.insert(loop.end(), bar.begin(), bar.end());
        }
        const auto sound = audioOf(loop, speechRate);
        const Examined found({Microphone{0, 30}.records(sound), Microphone{9, 10}.records(sound)});
        QCOMPARE(found.verdict.status, Status::Inconclusive);
        QVERIFY(isNear(std::remainder(found.offset(1) + 9, 4), 0, 1e-4));
        QVERIFY(found.alignment.links[0].rhythm.isAmbiguous());
        for (const Rival& rival : found.alignment.links[0].rhythm.rivals) {
            QVERIFY(isNear(std::remainder(rival.shift, 4), 0, 1e-3));
        }
    }

    void chorusThatReturnsIsNoEdit() {
        std::vector<float> song = programme(60, speechRate, 3);
        std::copy_n(song.begin() + (4 * speechRate), 12 * speechRate,
                    song.begin() + (35 * speechRate));
        const auto sound = audioOf(song, speechRate);
        const Examined found({Microphone{0, 50}.records(sound), Microphone{3, 57}.records(sound)});
        QVERIFY(isNear(found.offset(1), -3, 1e-5));
        QCOMPARE(found.verdict.status, Status::Consistent);
    }

    void insertionOf250MsBetweenTwoFilesNamesNoCulprit() {
        const auto sound = concert(45);
        std::vector<float> edited = Microphone{2, 40}.samplesOf(sound);
        const std::vector<float> foreign = programme(0.25, speechRate, 9);
        edited.insert(edited.begin() + (19 * speechRate), foreign.begin(), foreign.end());
        const Examined found({Microphone{0, 41}.records(sound), audioOf(edited, speechRate)});
        QCOMPARE(found.clock(1).edits.size(), 1U);
        QVERIFY(isNear(found.clock(1).edits[0].at, 19, 3 * found.clock(1).edits[0].atSigma));
        QVERIFY(found.clock(1).edits[0].atSigma < 0.1);
        QVERIFY(isNear(found.clock(1).edits[0].removed, -0.25, 10e-6));
        QVERIFY(isNear(found.offset(1), -2, 10e-6));
        QVERIFY(found.accuses({}, Suspect::Kind::Cut));
    }

    void everyCutIsFoundAlsoInTheFirstFile() {
        const auto sound = concert(100);
        const Examined found(
            {withCuts(Microphone{1, 95}.samplesOf(sound), {{15, 15.002}, {35, 55}, {55, 55.5}}),
             Microphone{0, 98, 40e-6}.records(sound), Microphone{3, 96}.records(sound)});
        const Edits& edits = found.clock(0).edits;
        QCOMPARE(edits.size(), 3U);
        const std::array<Edit, 3> made{{{15, 0.002}, {35, 20}, {55, 0.5}}};
        for (std::size_t k = 0; k < made.size(); ++k) {
            QVERIFY(isNear(edits[k].at, made[k].at, 0.1));
            QVERIFY(isNear(edits[k].removed, made[k].removed, 20e-6));
        }
        QVERIFY(isNear(found.offset(2), -2, 20e-6));
        QVERIFY(found.accuses({0, 0}, Suspect::Kind::Cut));
        QCOMPARE(found.verdict.doubts.size(), 1U);
    }

    void smallStepBetweenTwoFilesIsInconclusive() {
        const auto sound = concert(30);
        const Examined found({Microphone{0, 28}.records(sound),
                              withCuts(Microphone{1, 28}.samplesOf(sound), {{14, 14.01}})});
        QCOMPARE(found.verdict.status, Status::Inconclusive);
        QVERIFY(!found.clock(1).edits.at(0).certain);
    }

    void soundFromAnotherPlaceIsNoCut() {
        const auto sound = concert(30);
        const Examined found({Microphone{0, 28}.records(sound),
                              withCuts(Microphone{1, 28}.samplesOf(sound), {{14, 14.01}}),
                              withCuts(Microphone{2, 27}.samplesOf(sound), {{13, 13.025}})});
        QCOMPARE(found.verdict.status, Status::Consistent);
        QCOMPARE(found.verdict.smallestCut, shiftIndoors);
    }

    void anEchoAtTheOldDelayDoesNotHideAStep() {
        std::vector<DelayPoint> points;
        for (int i = 0; i < 300; ++i) {
            const bool isOld = i < 162 && i != 150 && i != 157;
            points.push_back(
                {.time = i / 2.0, .lag = (isOld ? 0 : 0.05) + (1e-6 * (i % 3)), .sigma = 1e-6});
        }
        const SteppedLine line = fitSteppedLine(points);
        QVERIFY(line.steady && !line.severalSources);
        QCOMPARE(line.pieces.size(), 2U);
        QVERIFY(line.pieces[0].span().to < 75 && line.pieces[1].span().from > 80.5);
    }

    void aDelayThatWandersComesFromSeveralPlaces() {
        WhiteNoise random(1);
        std::vector<DelayPoint> points(40);
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] = {static_cast<double>(i) / 2, (i < 20 ? 0 : 4e-3) + (5e-4 * random()), 1e-6};
        }
        QVERIFY(fitSteppedLine(points).severalSources);
    }

    void speakersWhoTakeTurnsAreNoCut() {
        const auto sound = concert(40);
        std::vector<float> turns = Microphone{1, 36}.samplesOf(sound);
        const std::vector<float> other = Microphone{1.008, 36}.samplesOf(sound);
        for (const int second : {4, 13, 25}) {
            std::copy_n(other.begin() + (second * speechRate), 4 * speechRate,
                        turns.begin() + (second * speechRate));
        }
        const Examined found({Microphone{0, 38}.records(sound), audioOf(turns, speechRate)});
        QVERIFY(found.clock(1).edits.empty());
        QVERIFY(isNear(found.offset(1), -1, 20e-6));
        QVERIFY(found.verdict.smallestCut > 0.008);
    }

    void filesAreGroupedAndPlacedThroughAThird() {
        const auto sound = concert(50);
        const auto elsewhere = concert(12, speechRate, 7);
        const Examined found({Microphone{0, 15}.records(sound), Microphone{30, 16}.records(sound),
                              Microphone{0, 10}.records(elsewhere),
                              Microphone{9, 28}.records(sound),
                              Microphone{1, 11}.records(elsewhere), concert(10, speechRate, 8)});
        QVERIFY(isNear(found.offset(1), -30, 30e-6));
        QVERIFY(std::isnan(found.offset(2)));
        const std::vector<std::vector<std::size_t>> groups{{0, 1, 3}, {2, 4}, {5}};
        QCOMPARE(groupsOf(found.timeline.clocks), groups);
        QCOMPARE(found.verdict.status, Status::Inconclusive);
    }

    void silenceAndSingleSamplesShareNothing() {
        const Examined found(
            {audioOf(std::vector<float>(speechRate), speechRate),
             audioOf(std::vector<float>(speechRate), speechRate), audioOf({0.5F}, speechRate),
             audioOf(std::vector<float>(speechRate, 0.5F), speechRate), concert(3)});
        QCOMPARE(found.verdict.reason.str(), "The recordings share no sound.");
    }

    void steadyTonesAreNoSharedSound() {
        std::vector<float> hum(20 * speechRate);
        for (std::size_t i = 0; i < hum.size(); ++i) {
            hum[i] = static_cast<float>(std::sin(0.3 * static_cast<double>(i)) +
                                        std::sin(0.9 * static_cast<double>(i))) /
                     3;
        }
        const auto sound = audioOf(hum, speechRate);
        QVERIFY(std::isnan(
            Examined({Microphone{0, 10}.records(sound), Microphone{11, 8}.records(sound)})
                .offset(1)));
    }
};

TACTUS_SUITE(LastingSoundTest)

}  // namespace tactus::sound

#include "lasting_sound_test.moc"
