#include <cstdint>
#include <functional>

#include "analysis/core/error.h"
#include "fuzz/scratch_file.h"
#include "io/project/project_file.h"
#include "io/project/settings_json.h"
#include "io/scene/scene_file.h"
#include "io/script/script_file.h"
#include "io/script/style_file.h"

/// Offers the input to each reader of a JSON document of ours.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tactus;
    const std::filesystem::path& file = fuzz::scratchFileWith({data, data + size});
    for (const auto& read : std::initializer_list<std::function<void()>>{
             [&] { io::readScene(file); }, [&] { io::readScript(file, {}); },
             [&] { io::readStyle(file, Progress(1)); }, [&] { io::readProject(file); },
             [&] { io::readPreset(file, "impacts"); }}) {
        try {
            read();
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
            // A document is of one kind at most.
        }
    }
    return 0;
}
