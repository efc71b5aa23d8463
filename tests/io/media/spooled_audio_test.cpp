#include "io/media/spooled_audio.h"

#include <QTemporaryDir>
#include <algorithm>
#include <atomic>
#include <random>

#include "analysis/core/progress.h"
#include "io/media/sound_timeline.h"
#include "tests/support/suite.h"

namespace tactus::io {
namespace {

constexpr int frameLength = 1000;
constexpr int timelineRate = 50000;

/// Lays down 100 frames of 20 ms, each holding its own number, stamped `lead(frame)` late.
/// Gives the number that is found at the start of every 20 ms.
std::vector<float> laidFrames(const std::function<double(int)>& lead, std::size_t warnings) {
    SpooledAudio spool(timelineRate);
    SoundTimeline timeline(spool, false);
    for (int frame = 0; frame < 100; ++frame) {
        timeline.add(std::vector<float>(frameLength, frame + 1), (0.02 * frame) + lead(frame));
    }
    if (timeline.finish().size() != warnings || spool.length() % frameLength != 0) {
        return {};
    }
    std::vector<float> numbers(spool.length() / frameLength);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        spool.read(static_cast<std::int64_t>(i) * frameLength, {&numbers[i], 1});
    }
    return numbers;
}

}  // namespace

class SpooledAudioTest : public QObject {
    Q_OBJECT

private slots:
    void whatSpillsToTheDiskReadsBackOnAnyThread() {
        const QTemporaryDir cache;
        qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
        std::mt19937 random(1);
        std::vector<float> expected;
        SpooledAudio spool(8000, 10000);
        for (int piece = 0; piece < 40; ++piece) {
            std::vector<float> samples(random() % 9000);
            if (piece % 3 == 0) {
                spool.appendSilence(std::ssize(samples));
            } else {
                std::ranges::generate(samples, [&] { return (random() % 65536) / 32768.0F - 1; });
                spool.append(samples);
            }
            expected.insert(expected.end(), samples.begin(), samples.end());
        }
        QCOMPARE(spool.length(), std::ssize(expected));
        std::atomic<int> wrong = 0;
        parallelFor((expected.size() - 5000) / 777, Progress(4), [&](std::size_t index) {
            std::vector<float> found(5000);
            spool.read(static_cast<std::int64_t>(index) * 777, found);
            wrong += std::equal(found.begin(), found.end(), &expected[index * 777]) ? 0 : 1;
        });
        QCOMPARE(wrong.load(), 0);
    }

    void faintSoundKeepsItsDetail() {
        SpooledAudio spool(8000);
        spool.append(std::vector<float>(10000, 1.2345e-7F));
        float found = 0;
        spool.read(100, {&found, 1});
        QCOMPARE_NEAR(found / 1.2345e-7, 1, 1e-4);
    }

    void jitterAndDriftOfTimestampsMoveNothing() {
        const auto jitter = [](int frame) { return (frame % 7 == 3 ? 0.02 : 0) + (2e-4 * frame); };
        QCOMPARE(laidFrames(jitter, 0).size(), 100);
    }

    void gapsCloseTogetherAreEachFilled() {
        const auto lead = [](int frame) {
            return (frame >= 30 ? 0.04 : 0) + (frame >= 33 ? 0.02 : 0);
        };
        const std::vector<float> numbers = laidFrames(lead, 1);
        QCOMPARE(numbers.size(), 103);
        QCOMPARE(std::vector(&numbers[29], &numbers[37]),
                 (std::vector<float>{30, 0, 0, 31, 32, 33, 0, 34}));
    }

    void anOverlapIsDroppedAndARestartIsJoined() {
        QCOMPARE(laidFrames([](int frame) { return frame >= 50 ? -0.04 : 0; }, 1).size(), 98);
        QCOMPARE(laidFrames([](int frame) { return frame >= 50 ? -1 : 0; }, 1).size(), 100);
    }
};

TACTUS_SUITE(SpooledAudioTest)

}  // namespace tactus::io

#include "spooled_audio_test.moc"
