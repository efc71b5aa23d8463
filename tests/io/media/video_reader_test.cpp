#include "io/media/video_reader.h"

#include <algorithm>
#include <numeric>
#include <random>

#include "tests/io/media/media_files.h"
#include "tests/support/suite.h"

namespace tactus::io {
namespace {

constexpr int clipFrames = 120;
constexpr double clipRate = 30;

/// Each frame shows its number in binary, as eight stripes of eight pixels.
int numberOn(const VideoFrame& frame) {
    int number = 0;
    for (int bit = 0; bit < 8; ++bit) {
        const std::uint32_t pixel = frame.pixels->at((8 * frame.width) + (8 * bit) + 4);
        number |= (pixel & 0xffU) > 128 ? 1 << bit : 0;
    }
    return number;
}

}  // namespace

class VideoReaderTest : public QObject {
    Q_OBJECT

    MediaFiles files_;

private slots:
    void initTestCase() {
        files_.ffmpeg(
            "-f lavfi -i color=s=64x16:r=30:d=4,geq=lum='16+219*mod(floor(N/pow(2,floor(X/8))),2)'"
            ":cb=128:cr=128 "
            "-g 25 -bf 3 -x264-params b-adapt=0:scenecut=0 b.mp4 "
            "-g 25 -x264-params open-gop=1:b-adapt=0:scenecut=0 open.mkv "
            "-g 25 -c:v libx264 b.ts -g 12 -bf 2 -q:v 2 -c:v mpeg2video "
            "-vf pad=160:96,noise=alls=20:allf=t b.mpg "
            "-q:v 2 plain.avi -g 40 -deadline realtime -c:v libvpx a.webm "
            "-vf select='lt(n,30)+not(mod(n,10))' -fps_mode vfr -g 10 uneven.mp4");
        files_.ffmpeg("-i b.mp4 -c copy -metadata:s:v rotate=270 phone.mp4");
        files_.ffmpeg("-ss 1.2 -i b.mp4 -c copy trimmed.mp4");
        files_.ffmpeg(
            "-f lavfi -i color=0xc82814:s=34x18:d=0.1 -f lavfi -i sine=d=0.1 -map 0 red.mp4 "
            "-map 1 tone.wav");
    }

    void everyFrameIsFoundInAnyOrder_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"b.mp4", "open.mkv", "b.ts", "b.mpg", "plain.avi", "a.webm"}) {
            QTest::newRow(name) << name;
        }
    }

    void everyFrameIsFoundInAnyOrder() {
        QFETCH(QString, name);
        VideoReader reader(files_.path(name));
        std::vector<int> order(clipFrames);
        std::iota(order.begin(), order.end(), 0);
        for (const double intoFrame : {0.0, 0.9}) {
            for (const int number : order) {
                const VideoFrame frame =
                    reader.frameAt((number + intoFrame) / clipRate, Progress());
                QCOMPARE(numberOn(frame), number);
                QCOMPARE_NEAR(frame.time, number / clipRate, 1e-3);
            }
            std::ranges::shuffle(order, std::mt19937(1));
        }
        QCOMPARE(numberOn(reader.frameAt(1e30, Progress())), clipFrames - 1);
        QCOMPARE(numberOn(reader.frameAt(-1, Progress())), 0);
    }

    void aFrameStaysUntilTheNextAtAVariableRate() {
        VideoReader reader(files_.path("uneven.mp4"));
        for (const int number : {95, 12, 59, 60, 29, 39, 101}) {
            QCOMPARE(numberOn(reader.frameAt(number / clipRate, Progress())),
                     number < 30 ? number : number / 10 * 10);
        }
    }

    void anEditListHidesTheFramesBeforeIt() {
        VideoReader reader(files_.path("trimmed.mp4"));
        for (const int number : {0, 70, 3, 20}) {
            QCOMPARE(numberOn(reader.frameAt(number / clipRate, Progress())), number + 36);
        }
    }

    void aPhoneHeldUprightIsTurnedClockwise() {
        QCOMPARE(VideoReader(files_.path("phone.mp4")).frameAt(0, Progress()).rotation, 90);
        QCOMPARE(VideoReader(files_.path("b.mp4")).frameAt(0, Progress()).rotation, 0);
    }

    void pixelsAreOpaqueRgb() {
        const VideoFrame frame = VideoReader(files_.path("red.mp4")).frameAt(0, Progress());
        QCOMPARE(frame.pixels->size(), 34 * 18);
        const std::uint32_t last = frame.pixels->back();
        QCOMPARE(last >> 24U, 0xff);
        QCOMPARE_NEAR((last >> 16U) & 0xffU, 0xc8, 5);
        QCOMPARE_NEAR((last >> 8U) & 0xffU, 0x28, 5);
        QCOMPARE_NEAR(last & 0xffU, 0x14, 5);
    }

    void theReaderSurvivesCancelling() {
        VideoReader reader(files_.path("b.mp4"));
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, reader.frameAt(3, cancelled));
        QCOMPARE(numberOn(reader.frameAt(0.5, Progress())), 15);
    }

    void soundAloneIsRefused() {
        QVERIFY(refusalOf([&] { VideoReader(files_.path("tone.wav")); }).contains("no picture"));
    }
};

TACTUS_SUITE(VideoReaderTest)

}  // namespace tactus::io

#include "video_reader_test.moc"
