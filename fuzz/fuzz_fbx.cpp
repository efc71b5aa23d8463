#include <cstdint>

#include "analysis/core/error.h"
#include "io/mocap/fbx_check.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        tactus::io::checkFbx({reinterpret_cast<const char*>(data), size}, "take.fbx");
    } catch (const tactus::InputError&) {  // NOLINT(bugprone-empty-catch)
        // A refusal is what the check is for.
    }
    return 0;
}
