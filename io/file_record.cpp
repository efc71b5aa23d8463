#include "io/file_record.h"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <fstream>
#include <memory>
#include <vector>

namespace tactus::io {

FileRecord recordOf(const std::filesystem::path& file, const Progress& progress) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(file, unreadable)) {
        return {.path = file};
    }
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> hash(EVP_MD_CTX_new(),
                                                                       EVP_MD_CTX_free);
    EVP_DigestInit_ex(hash.get(), EVP_sha256(), nullptr);

    constexpr std::size_t blockBytes = 1U << 18U;
    std::vector<char> block(blockBytes);
    std::ifstream stream(file, std::ios::binary);
    while (stream.read(block.data(), blockBytes).gcount() > 0) {
        progress.check();
        EVP_DigestUpdate(hash.get(), block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (!stream.eof()) {
        return {.path = file};
    }
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    EVP_DigestFinal_ex(hash.get(), digest.data(), nullptr);
    return {.path = file, .sha256 = fmt::format("{:02x}", fmt::join(digest, ""))};
}

}  // namespace tactus::io
