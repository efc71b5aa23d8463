#include "io/mocap/read_capture.h"

#include <map>

#include "io/input_file.h"
#include "io/mocap/formats.h"
#include "io/table/one_clock.h"

namespace tactus::io {
namespace {

struct CaptureFormat {
    Capture (*parse)(std::string_view, const std::filesystem::path&, const Progress&);
    std::size_t maxBytes;
};

const CaptureFormat* formatOf(const std::filesystem::path& file) {
    static const std::map<std::string, CaptureFormat> formats{
        {".bvh", {parseBvh, 2 * gibibyte}},   {".trc", {parseTrc, 2 * gibibyte}},
        {".c3d", {parseC3d, 2 * gibibyte}},   {".fbx", {parseFbx, gibibyte}},
        {".gltf", {parseGltf, gibibyte / 4}}, {".glb", {parseGltf, gibibyte}}};
    const auto found = formats.find(lowerCase(file.extension().string()));
    return found == formats.end() ? nullptr : &found->second;
}

}  // namespace

bool isCaptureFile(const std::filesystem::path& file) {
    return formatOf(file) != nullptr;
}

Capture readCapture(const std::filesystem::path& file, const ImportOptions& options,
                    const Progress& progress) {
    const CaptureFormat* format = formatOf(file);
    if (format == nullptr) {
        return {.points = onOneClock(readTracks(file, options, progress), file)};
    }
    Capture capture = format->parse(readFile(file, format->maxBytes), file, progress);
    if (!options.unit.empty()) {
        capture.points.source.unit = options.unit;
    }
    return capture;
}

}  // namespace tactus::io
