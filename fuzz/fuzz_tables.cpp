#include <cstdint>
#include <sstream>

#include "analysis/core/error.h"
#include "fuzz/check_tracks.h"
#include "fuzz/scratch_file.h"
#include "io/table/channel_stream.h"

namespace {

using namespace tactus;

void readInOneWay(std::size_t way, const std::string& bytes, const std::filesystem::path& file) {
    switch (way) {
        case 0:
            fuzz::checkChannels(io::readChannels(file, {}, Progress(1)));
            break;
        case 1:
            io::outlineOf(file);
            io::previewOf(file, {});
            break;
        case 2: {
            std::istringstream input(bytes);
            for (io::ChannelStream rows(input, file, {}); rows.next();) {
            }
            break;
        }
        case 3:
            fuzz::checkTracks(io::readTracks(file, {.fps = 30, .minLikelihood = 0.5}, Progress(1)));
            break;
        default:
            fuzz::checkTracks(io::readTracks(file, {}, Progress(1)));
    }
}

}  // namespace

/// The length of the input picks the way to read it, so that every seed stays an ordinary file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::size_t ways = 7;
    const std::string bytes(data, data + size);
    try {
        readInOneWay(size % ways, bytes, fuzz::scratchFileWith(bytes));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
        // A refusal is the right answer to nearly all of these inputs.
    }
    return 0;
}
