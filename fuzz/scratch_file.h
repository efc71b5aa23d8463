#pragma once

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

namespace tactus::fuzz {

/// A file that holds these bytes until the next call.
inline const std::filesystem::path& scratchFileWith(const std::string& bytes) {
    struct ScratchFile {
        std::filesystem::path path =
            std::filesystem::temp_directory_path() / ("tactus-fuzz-" + std::to_string(getpid()));

        ~ScratchFile() { std::filesystem::remove(path); }
    };
    static const ScratchFile scratch;
    std::filesystem::remove(scratch.path);
    std::ofstream(scratch.path, std::ios::binary) << bytes;
    return scratch.path;
}

}  // namespace tactus::fuzz
