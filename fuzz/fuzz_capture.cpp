#include <cstdint>

#include "analysis/core/error.h"
#include "fuzz/check_tracks.h"
#include "io/mocap/formats.h"

/// PARSE_CAPTURE names the parser.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tactus;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    try {
        fuzz::checkTracks(io::PARSE_CAPTURE(bytes, "input", Progress(1)).points);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
        // A refusal is the right answer to nearly all of these inputs.
    }
    return 0;
}
