#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

class QIODevice;

namespace tactus::io {

/// A zip file whose members are unpacked as they are read. Throws InputError.
class ZipArchive {
public:
    explicit ZipArchive(std::filesystem::path file);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] std::vector<std::string> members() const;
    /// Null if there is no such member. Only one is open at a time.
    [[nodiscard]] std::unique_ptr<QIODevice> open(const std::string& member) const;
    /// Throws unless the member that was read to its end matches its checksum.
    void close() const;

private:
    std::filesystem::path file_;
    std::unique_ptr<void, int (*)(void*)> zip_;
};

}  // namespace tactus::io
