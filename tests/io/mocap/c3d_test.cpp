#include <bit>

#include "io/mocap/c3d_parameters.h"
#include "tests/io/mocap/refusal.h"
#include "tests/support/suite.h"

namespace tactus::io {
namespace {

using Processor = C3dNumbers::Processor;

/// Two markers, LHEE at (frame % 100, 2, -3) and RHEE, which the second frame hides, and two
/// analog values a frame.
struct C3dSample {
    Processor processor = Processor::Intel;
    bool real = false;
    unsigned first = 1;
    unsigned frames = 3;
    std::string longCountIn;

    [[nodiscard]] std::string word(unsigned value) const {
        const char low = static_cast<char>(value);
        const char high = static_cast<char>(value >> 8U);
        return processor == Processor::Mips ? std::string{high, low} : std::string{low, high};
    }

    [[nodiscard]] std::string number(float value) const {
        const auto bits = std::bit_cast<unsigned>(processor == Processor::Dec ? 4 * value : value);
        return processor == Processor::Intel ? word(bits) + word(bits >> 16U)
                                             : word(bits >> 16U) + word(bits);
    }

    [[nodiscard]] std::string record(char group, const std::string& name,
                                     const std::string& body) const {
        return std::string{static_cast<char>(name.size()), group} + name + word(body.size() + 3) +
               body + '\0';
    }

    [[nodiscard]] std::string parameters() const {
        std::string bytes = std::string{1, 0x50, 1, static_cast<char>(processor)} +
                            record(-1, "POINT", "") + record(-2, "TRIAL", "") +
                            record(1, "LABELS", std::string{-1, 2, 5, 2} + "LHEE RHEE ") +
                            record(1, "UNITS", std::string{-1, 1, 2} + "mm");
        const auto field = [&](unsigned frame) {
            return std::string{2, 1, 2} + word(frame) + word(frame >> 16U);
        };
        if (longCountIn == "TRIAL") {
            bytes += record(2, "ACTUAL_START_FIELD", field(first)) +
                     record(2, "ACTUAL_END_FIELD", field(first + frames - 1));
        } else if (longCountIn == "POINT") {
            bytes += record(1, "LONG_FRAMES", std::string{4, 0} + number(frames));
        }
        bytes.resize(512);
        return bytes;
    }

    [[nodiscard]] std::string bytes() const {
        constexpr float scale = 0.5;
        std::string bytes = std::string{2, 0x50} + word(2) + word(2) + word(first) +
                            word(std::min(65535U, first + frames - 1)) + word(0) +
                            number(real ? -scale : scale) + word(3) + word(1) + number(50);
        bytes.resize(512);
        bytes += parameters();
        for (unsigned frame = 0; frame < frames; ++frame) {
            const int residual = frame == 1 ? -1 : 1;
            for (const int value :
                 {static_cast<int>(frame % 100), 2, -3, 1, 7, 8, 9, residual, 5, 5}) {
                bytes += real ? number(value) : word(static_cast<int>(value / scale));
            }
        }
        return bytes;
    }
};

}  // namespace

class C3dTest : public QObject {
    Q_OBJECT

private slots:
    void realsAreReadAsEachProcessorStoresThem() {
        QCOMPARE(C3dNumbers(Processor::Intel).real("\x00\x00\x80\x3f"), 1.0F);
        QCOMPARE(C3dNumbers(Processor::Mips).real("\x3f\x80\x00\x00"), 1.0F);
        QCOMPARE(C3dNumbers(Processor::Dec).real("\x80\x40\x00\x00"), 1.0F);
    }

    void everyStorageGivesTheSameMarkers() {
        for (const Processor processor : {Processor::Intel, Processor::Dec, Processor::Mips}) {
            for (const bool real : {false, true}) {
                const C3dSample sample{.processor = processor, .real = real, .first = 101};
                const Capture capture = parseC3d(sample.bytes(), "take", Progress(1));
                QCOMPARE(capture.points.source.unit, "mm");
                QCOMPARE(capture.points.tracks[1].name, "RHEE");
                QCOMPARE(capture.points.tracks[1].t.front(), 2.0);
                QVERIFY(!capture.points.tracks[1].isSeen(1));
                QCOMPARE(distanceAt(capture, 0, 2, {2, 2, -3}), 0.0);
            }
        }
    }

    void aTakeMayOutgrowTheHeader() {
        for (const char* place : {"TRIAL", "POINT", "nowhere"}) {
            const C3dSample sample{.frames = 70'001, .longCountIn = place};
            const Capture capture = parseC3d(sample.bytes(), "take", Progress(1));
            QCOMPARE(capture.points.tracks[0].size(), 70'001U);
            QCOMPARE(distanceAt(capture, 0, 69'999, {99, 2, -3}), 0.0);
        }
    }

    void everyCutIsRefused() {
        const std::string bytes = C3dSample().bytes();
        for (std::size_t length = 2; length < bytes.size(); ++length) {
            QVERIFY_SAYS(refusalOf(parseC3d, bytes.substr(0, length)), "cut short");
        }
    }
};

TACTUS_SUITE(C3dTest)

}  // namespace tactus::io

#include "c3d_test.moc"
