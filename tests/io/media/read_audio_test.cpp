#include "io/media/read_audio.h"

#include <QDir>
#include <QScopeGuard>
#include <algorithm>
#include <numeric>

#include "io/media/write_wav.h"
#include "io/output_file.h"
#include "tests/io/media/media_files.h"
#include "tests/support/suite.h"

namespace tactus::io {
namespace {

constexpr int sweepRate = 48000;

/// A second of a rising tone, on the grid of 16-bit samples. No stretch is like another.
std::vector<float> sweep() {
    std::vector<float> samples(sweepRate);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double t = static_cast<double>(i) / sweepRate;
        samples[i] =
            static_cast<float>(std::round(16384 * std::sin(2000 * t * (1 + 5 * t))) / 32768);
    }
    return samples;
}

std::vector<float> samplesOf(const OpenedAudio& audio, std::int64_t first, std::size_t count) {
    std::vector<float> samples(count, 9);
    audio.source->read(first, samples);
    return samples;
}

/// How many samples later than `delay` a stretch of the sweep is found.
std::int64_t lagOf(const OpenedAudio& audio, std::int64_t from, std::int64_t delay = 0) {
    constexpr std::int64_t reach = 100;
    constexpr std::int64_t count = 3000;
    const std::vector<float> wanted = sweep();
    const std::vector<float> found = samplesOf(audio, from + delay - reach, count + (2 * reach));
    std::vector<double> match;
    for (std::int64_t lag = 0; lag <= 2 * reach; ++lag) {
        match.push_back(std::inner_product(&wanted[from], &wanted[from + count], &found[lag], 0.0));
    }
    const auto best = std::ranges::max_element(match);
    return *best > 0.1 * count ? best - match.begin() - reach : reach;
}

}  // namespace

class ReadAudioTest : public QObject {
    Q_OBJECT

    MediaFiles files_;

    [[nodiscard]] OpenedAudio open(const QString& name, std::optional<int> channel = {}) const {
        return openAudio(files_.path(name), Progress(), channel);
    }

    [[nodiscard]] QString refusal(const QString& name) const {
        return refusalOf([&] { (void)open(name); });
    }

private slots:
    void initTestCase() {
        writeWav(files_.path("float.wav"), {}, sound::MemoryAudio(sweep(), sweepRate), Progress());
        const QString picture = " -f lavfi -i color=s=32x32:r=25:d=2 ";
        files_.ffmpeg(
            "-i float.wav 16.wav -c:a pcm_s24le 24.wav -c:a pcm_s32le 32.w64 -c:a pcm_f64le 64.wav "
            "-rf64 always rf64.wav 16.aiff -c:a pcm_s24be 24.aiff a.caf a.flac -c:a alac alac.m4a "
            "a.mp3 a.m4a a.ogg a.opus a.webm "
            "-af pan=stereo|c0=c0|c1=-1*c0 opposed.wav -af pan=stereo|c0=c0|c1=-1*c0 opposed.flac "
            "-af pan=stereo|c0=0*c0|c1=c0 right.wav "
            "-af pan=5.1|c2=c0 centre.wav -af pan=5.1|c2=c0 centre.flac "
            "-af asetnsamples=480,aselect='not(between(n,40,59))' -c:a pcm_s16le gap.mka");
        files_.ffmpeg("-i float.wav" + picture + "clip.mp4 clip.mov -an mute.mp4");
        files_.ffmpeg("-itsoffset 0.5 -i float.wav" + picture +
                      "late.mp4 -c:a pcm_s16le late.mkv -c:a aac late.ts");
    }

    void losslessFilesAreExact_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"float.wav", "16.wav", "24.wav", "32.w64", "64.wav", "rf64.wav",
                                 "16.aiff", "24.aiff", "a.caf", "a.flac", "alac.m4a"}) {
            QTest::newRow(name) << name;
        }
    }

    void losslessFilesAreExact() {
        QFETCH(QString, name);
        const OpenedAudio audio = open(name);
        QCOMPARE(audio.source->rate(), sweepRate);
        QCOMPARE(audio.source->length(), sweepRate);
        QVERIFY(audio.warnings.empty());
        std::vector<float> padded = sweep();
        padded.insert(padded.begin(), 7, 0);
        padded.insert(padded.end(), 5, 0);
        QVERIFY(samplesOf(audio, -7, padded.size()) == padded);
        QCOMPARE(samplesOf(audio, 12345, 1)[0], sweep()[12345]);
        QCOMPARE(samplesOf(audio, 2 * sweepRate, 1)[0], 0);
    }

    void codecDelayIsTakenOut_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("delay");
        for (const char* name :
             {"a.mp3", "a.m4a", "a.ogg", "a.opus", "a.webm", "clip.mp4", "clip.mov"}) {
            QTest::newRow(name) << name << 0;
        }
        for (const char* name : {"late.mkv", "late.ts"}) {
            QTest::newRow(name) << name << sweepRate / 2;
        }
    }

    void codecDelayIsTakenOut() {
        QFETCH(QString, name);
        QFETCH(int, delay);
        const OpenedAudio audio = open(name);
        QCOMPARE(lagOf(audio, 5000, delay), 0);
        QCOMPARE(lagOf(audio, 40000, delay), 0);
        QVERIFY(audio.warnings.empty());
    }

    void anEditListDelaysTheSoundToWithinItsMillisecond() {
        QCOMPARE_NEAR(lagOf(open("late.mp4"), 20000, sweepRate / 2), 0, sweepRate / 1000.0);
    }

    void aGapInTheTimestampsIsSilent() {
        const OpenedAudio audio = open("gap.mka");
        std::vector<float> expected = sweep();
        std::fill(&expected[40 * 480], &expected[60 * 480], 0);
        QVERIFY(samplesOf(audio, 0, sweepRate) == expected);
        QCOMPARE(audio.warnings.size(), 1);
    }

    void channelsThatWouldCancelOrSmearAreNotMixed() {
        for (const char* name : {"opposed.wav", "opposed.flac", "centre.wav", "centre.flac"}) {
            const OpenedAudio audio = open(name);
            QVERIFY2(samplesOf(audio, 0, sweepRate) == sweep(), name);
            QCOMPARE(audio.warnings.size(), 1);
        }
    }

    void stereoIsAveragedUnlessAChannelIsGiven() {
        QCOMPARE(samplesOf(open("right.wav"), 100, 1)[0], sweep()[100] / 2);
        QCOMPARE(samplesOf(open("right.wav", 1), 100, 1)[0], sweep()[100]);
        QVERIFY(refusalOf([&] { (void)open("right.wav", 2); }).contains("no channel 3"));
    }

    void theProbeTellsWhatIsInside() {
        const MediaInfo info = probeMedia(files_.path("clip.mp4"));
        QCOMPARE_NEAR(info.duration.value(), 2, 1e-3);
        QCOMPARE(info.sound.value().rate, sweepRate);
        QCOMPARE(info.sound.value().channels, 1);
        QCOMPARE(info.picture.value().frameRate.value(), 25);
        QVERIFY(!probeMedia(files_.path("a.mp3")).picture);
        QVERIFY(!probeMedia(files_.path("mute.mp4")).sound);
        QVERIFY(isMediaFile("A.MOV") && !isMediaFile("a.csv") && !isMediaFile("wav"));
    }

    void aVideoWithoutSoundSaysSo() { QVERIFY(refusal("mute.mp4").contains("no sound track")); }

    void anUnfinishedFileGivesWhatItHas() {
        for (const char* name : {"16.wav", "16.aiff", "a.flac"}) {
            const std::filesystem::path cut = files_.path(QString("cut-") + name);
            std::filesystem::copy_file(files_.path(name), cut);
            std::filesystem::resize_file(cut, std::filesystem::file_size(cut) * 3 / 4);
            const OpenedAudio audio = openAudio(cut, Progress());
            QVERIFY(audio.source->length() < sweepRate);
            QCOMPARE(lagOf(audio, 5000), 0);
            QVERIFY2(!audio.warnings.empty(), name);
        }
    }

    void damagedFilesAreRefusedByName() {
        writeFile(files_.path("empty.wav"), {}, "");
        std::filesystem::copy_file(files_.path("clip.mp4"), files_.path("unfinished.mp4"));
        std::filesystem::resize_file(files_.path("unfinished.mp4"), 3000);
        for (const char* name : {"text.wav", "text.mp3", "text.flac", "text.aac"}) {
            writeFile(files_.path(name), {}, "t,x,y\n0,1,2\n");
        }
        for (const char* name : {"absent.wav", "empty.wav", "unfinished.mp4", "text.wav",
                                 "text.mp3", "text.flac", "text.aac"}) {
            QVERIFY2(refusal(name).contains(name), name);
        }
    }

    void listsOfOtherFilesAreNotFollowed() {
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        std::filesystem::current_path(files_.path("."));
        writeFile("concat.wav", {}, "ffconcat version 1.0\nfile 16.wav\n");
        writeFile("list.m3u8", {},
                  "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nlate.ts\n#EXT-X-ENDLIST\n");
        QVERIFY(refusal("concat.wav").contains("Playlists are not followed"));
        QVERIFY(refusal("list.m3u8").contains("Playlists are not followed"));
    }

    void aNameLikeAnAddressIsALocalFile() {
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        std::filesystem::current_path(files_.path("."));
        for (const char* name : {"http:x.wav", "concat:a.mp3"}) {
            std::filesystem::copy_file("16.wav", name);
            QVERIFY(samplesOf(openAudio(name, Progress()), 0, sweepRate) == sweep());
        }
    }

    void decodingCanBeCancelled() {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, openAudio(files_.path("a.mp3"), progress));
    }
};

TACTUS_SUITE(ReadAudioTest)

}  // namespace tactus::io

#include "read_audio_test.moc"
