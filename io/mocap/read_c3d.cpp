#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/core/error.h"
#include "io/mocap/c3d_parameters.h"
#include "io/mocap/formats.h"

namespace tactus::io {
namespace {

constexpr std::size_t c3dBlock = 512;
constexpr char c3dSignature = 0x50;
/// The header's frame numbers are 16 bits wide, and stop here in a longer take.
constexpr double lastShortFrame = 65535;

struct C3dHeader {
    std::size_t points = 0;
    std::size_t analogValues = 0;  ///< after the points of each frame
    double firstFrame = 1;
    double lastFrame = 0;
    double scale = 1;  ///< of integers; negative when values are stored as reals
    std::size_t dataAt = 0;
    double rate = 0;

    [[nodiscard]] std::size_t valueSize() const { return scale < 0 ? 4 : 2; }
    [[nodiscard]] std::size_t frameSize() const {
        return (4 * points + analogValues) * valueSize();
    }
};

/// Blocks count from 1. Block 0 gives an offset past any file.
std::size_t startOfBlock(std::size_t block) {
    return (block - 1) * c3dBlock;
}

C3dHeader readC3dHeader(std::string_view bytes, const C3dNumbers& numbers) {
    const auto wordAt = [&](std::size_t number) { return &bytes[2 * (number - 1)]; };
    return {.points = numbers.word(wordAt(2)),
            .analogValues = numbers.word(wordAt(3)),
            .firstFrame = static_cast<double>(numbers.word(wordAt(4))),
            .lastFrame = static_cast<double>(numbers.word(wordAt(5))),
            .scale = numbers.real(wordAt(7)),
            .dataAt = startOfBlock(numbers.word(wordAt(9))),
            .rate = numbers.real(wordAt(11))};
}

/// Systems record frame numbers that outgrow the header in one of three parameters, or nowhere.
void findLongFrames(C3dHeader& header, const C3dParameters& parameters, double framesHeld) {
    const auto start = parameters.numbers("TRIAL:ACTUAL_START_FIELD");
    const auto end = parameters.numbers("TRIAL:ACTUAL_END_FIELD");
    const auto joined = [](const std::vector<double>& words) {
        return words[0] + (lastShortFrame + 1) * words[1];
    };
    if (start.size() == 2 && end.size() == 2 && joined(end) > lastShortFrame) {
        header.firstFrame = joined(start);
        header.lastFrame = joined(end);
        return;
    }
    for (const char* name : {"POINT:LONG_FRAMES", "POINT:FRAMES"}) {
        const auto count = parameters.numbers(name);
        if (!count.empty() && header.firstFrame + count[0] - 1 > lastShortFrame &&
            count[0] != lastShortFrame) {
            header.lastFrame = header.firstFrame + std::floor(count[0]) - 1;
            return;
        }
    }
    if (header.lastFrame == lastShortFrame) {
        header.lastFrame = std::max(lastShortFrame, header.firstFrame + framesHeld - 1);
    }
}

/// Angles, forces and the like are stored as points too. They get no name, and so no track.
std::vector<std::string> pointNames(const C3dParameters& parameters, std::size_t count) {
    std::set<std::string> others;
    for (const std::string kind : {"ANGLES", "FORCES", "MOMENTS", "POWERS", "SCALARS"}) {
        const std::vector<std::string> listed = parameters.texts("POINT:" + kind);
        others.insert(listed.begin(), listed.end());
    }
    std::vector<std::string> names = parameters.texts("POINT:LABELS");
    names.resize(count);
    for (std::size_t point = 0; point < count; ++point) {
        if (names[point].empty()) {
            names[point] = "point" + std::to_string(point + 1);
        } else if (others.contains(names[point])) {
            names[point].clear();
        }
    }
    return names;
}

void readC3dFrame(const char* frame, const C3dHeader& header, const C3dNumbers& numbers,
                  MarkerColumns& markers) {
    const auto value = [&](std::size_t index) -> double {
        const char* at = frame + index * header.valueSize();
        return header.scale < 0 ? numbers.real(at) : header.scale * numbers.integer(at);
    };
    for (std::size_t point = 0; point < header.points; ++point) {
        const bool seen = value(4 * point + 3) >= 0;
        markers.add(point, seen ? value(4 * point) : missing, value(4 * point + 1),
                    value(4 * point + 2));
    }
}

void checkC3dHeader(const C3dHeader& header, std::size_t fileSize,
                    const std::filesystem::path& file) {
    if (header.dataAt >= fileSize) {
        throw InputError(file, tr("The file is cut short: it ends before its first frame."));
    }
    if (header.points == 0) {
        throw InputError(file, tr("It holds no markers."));
    }
    if (!isFrameRate(header.rate) || !std::isnormal(header.scale)) {
        throw InputError(file, tr("Its header is damaged: the frame rate is %1 and the scale %2.")
                                   .arg(header.rate)
                                   .arg(header.scale));
    }
}

}  // namespace

Capture parseC3d(std::string_view bytes, const std::filesystem::path& file,
                 const Progress& progress) {
    if (bytes.size() < 2 || bytes[1] != c3dSignature) {
        throw InputError(file, tr("This is not a C3D file: its signature is missing."));
    }
    constexpr std::size_t sectionHead = 4;
    const std::size_t parametersAt = startOfBlock(static_cast<unsigned char>(bytes[0]));
    if (bytes.size() < c3dBlock || parametersAt > bytes.size() - sectionHead) {
        throw InputError(file, tr("The file is cut short: it ends before its parameters."));
    }
    const auto processor = static_cast<C3dNumbers::Processor>(bytes[parametersAt + 3]);
    if (processor < C3dNumbers::Processor::Intel || processor > C3dNumbers::Processor::Mips) {
        throw InputError(file, tr("Its processor type is not Intel, DEC or MIPS."));
    }
    const C3dNumbers numbers(processor);
    C3dHeader header = readC3dHeader(bytes, numbers);
    checkC3dHeader(header, bytes.size(), file);

    constexpr std::size_t longestSection = 255 * c3dBlock;
    const std::size_t recordsAt = parametersAt + sectionHead;
    const C3dParameters parameters(
        bytes.substr(recordsAt, std::min(header.dataAt - recordsAt, longestSection)), numbers);
    const std::size_t held = (bytes.size() - header.dataAt) / header.frameSize();
    findLongFrames(header, parameters, held);
    const double declared = header.lastFrame - header.firstFrame + 1;
    if (!(declared >= 1)) {
        throw InputError(file, tr("It holds no frames."));
    }
    checkCaptureSize(header.points, declared, file);
    if (held < declared) {
        throw InputError(file, tr("The file is cut short: it declares %1 frames and holds %2.")
                                   .arg(declared, 10)
                                   .arg(held));
    }

    std::vector<double> times(static_cast<std::size_t>(declared));
    MarkerColumns markers(pointNames(parameters, header.points), times.size());
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        times[frame] = (std::max(header.firstFrame, 1.0) - 1 + frame) / header.rate;
        readC3dFrame(&bytes[header.dataAt + frame * header.frameSize()], header, numbers, markers);
        progress.report(frame / declared);
    }
    const auto units = parameters.texts("POINT:UNITS");
    return std::move(markers).finish(
        std::move(times), {.format = "C3D", .unit = units.empty() ? "" : unitSymbolOf(units[0])});
}

}  // namespace tactus::io
