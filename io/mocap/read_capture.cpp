#include "io/mocap/read_capture.h"

#include <algorithm>
#include <map>

#include "io/input_file.h"
#include "io/mocap/formats.h"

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

/// In a long table each track has its own times. It gets gaps at those of the others.
TrackSet onOneClock(TrackSet set, const std::filesystem::path& file) {
    if (std::ranges::all_of(set.tracks, [&](const Track& track) {
            return std::ranges::equal(track.t, set.tracks.front().t);
        })) {
        return set;
    }
    std::vector<double> times;
    for (const Track& track : set.tracks) {
        times.insert(times.end(), track.t.begin(), track.t.end());
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    checkCaptureSize(set.tracks.size(), times.size(), file);
    const Series clock = std::move(times);
    for (Track& track : set.tracks) {
        for (Series& axis : track.axes) {
            std::vector<double> values(clock.size(), missing);
            for (std::size_t row = 0; row < track.size(); ++row) {
                values[std::ranges::lower_bound(clock, track.t[row]) - clock.begin()] = axis[row];
            }
            axis = std::move(values);
        }
        track.t = clock;
    }
    return set;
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
