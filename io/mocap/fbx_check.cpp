#include "io/mocap/fbx_check.h"

#include <zlib.h>

#include <QtEndian>
#include <array>
#include <cmath>
#include <vector>

#include "analysis/core/error.h"
#include "io/input_file.h"

namespace tactus::io {
namespace {

void checkFbxDepth(std::size_t depth, const std::filesystem::path& file) {
    constexpr std::size_t deepest = 64;
    if (depth > deepest) {
        throw InputError(file, tr("The file is nested more than %1 deep.").arg(deepest));
    }
}

void checkFbxText(std::string_view text, const std::filesystem::path& file) {
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' || text[at] == ';') {  // a string or a comment
            at = std::min(text.find_first_of(text[at] == '"' ? "\"" : "\r\n", at + 1), text.size());
        } else if (text[at] == '{') {
            checkFbxDepth(++depth, file);
        } else if (text[at] == '}' && depth > 0) {
            --depth;
        }
    }
}

/// A record is its end, the number and length of its properties, its name, the properties, and
/// perhaps further records, which one of zeros closes.
class FbxRecords {
public:
    FbxRecords(std::string_view bytes, const std::filesystem::path& file)
        : bytes_(bytes), file_(file) {}

    void check() {
        constexpr std::size_t versionAt = 23;
        constexpr quint32 firstWideVersion = 7500;
        take(versionAt);
        const bool isWide = number<quint32>() >= firstWideVersion;
        const auto word = [&] { return isWide ? number<quint64>() : number<quint32>(); };
        std::vector<quint64> ends;
        while (at_ < bytes_.size()) {
            const quint64 end = word();
            if (end == 0 && ends.empty()) {
                return;  // A footer follows.
            }
            const quint64 properties = word();
            word();
            holdsKeys_ = take(number<quint8>()) == "KeyValueFloat";
            for (quint64 i = 0; i < properties; ++i) {
                checkProperty();
            }
            if (end == 0) {
                require(at_ == ends.back());
                ends.pop_back();
            } else if (end != at_) {
                require(end > at_);
                ends.push_back(end);
                checkFbxDepth(ends.size(), file_);
            }
        }
    }

private:
    void require(bool isSound) const {
        if (!isSound) {
            throw InputError(file_, tr("The file is damaged or cut short near byte %1.").arg(at_));
        }
    }

    std::string_view take(std::size_t count) {
        require(count <= bytes_.size() - at_);
        at_ += count;
        return bytes_.substr(at_ - count, count);
    }

    template <class Number>
    Number number() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    void checkProperty() {
        constexpr std::string_view scalars = "CYIFDL";
        constexpr std::string_view arrays = "bcifdl";
        const char type = take(1).front();
        if (type == 'S' || type == 'R') {
            take(number<quint32>());
        } else if (const std::size_t index = scalars.find(type); index != std::string_view::npos) {
            take(std::array{1, 2, 4, 4, 8, 8}.at(index));
        } else {
            require(arrays.find(type) != std::string_view::npos);
            checkArray(std::array{1, 1, 4, 4, 8, 8}.at(arrays.find(type)));
        }
    }

    void checkArray(std::size_t elementSize) {
        constexpr std::size_t bestDeflateRatio = 1032;
        const std::size_t size = elementSize * number<quint32>();
        const bool isCompressed = number<quint32>() != 0;
        const std::string_view data = take(number<quint32>());
        if (isCompressed && size > 0) {
            require(size <= std::min(bestDeflateRatio * data.size(), gibibyte));
            std::vector<Bytef> unpacked(size);
            uLongf length = size;
            const auto* packed = reinterpret_cast<const Bytef*>(data.data());
            require(uncompress(unpacked.data(), &length, packed, data.size()) == Z_OK &&
                    length == size);
        } else if (holdsKeys_) {
            checkKeys(data);
        }
    }

    /// Plain arrays have no checksum, and assimp adds a key for each half turn between two angles.
    void checkKeys(std::string_view floats) const {
        constexpr float largestKey = 1e8;
        for (; floats.size() >= sizeof(float); floats.remove_prefix(sizeof(float))) {
            require(std::abs(qFromLittleEndian<float>(floats.data())) < largestKey);
        }
    }

    std::string_view bytes_;
    const std::filesystem::path& file_;
    std::size_t at_ = 0;
    bool holdsKeys_ = false;  ///< of the record being read
};

}  // namespace

void checkFbx(std::string_view bytes, const std::filesystem::path& file) {
    if (bytes.starts_with("Kaydara FBX Binary")) {
        FbxRecords(bytes, file).check();
    } else {
        checkFbxText(bytes, file);
    }
}

}  // namespace tactus::io
