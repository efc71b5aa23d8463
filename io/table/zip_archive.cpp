#include "io/table/zip_archive.h"

#include <minizip/unzip.h>

#include <QIODevice>
#include <array>

#include "analysis/core/error.h"
#include "io/table/limits.h"

namespace tactus::io {
namespace {

/// minizip stops at the size that the archive declares.
class ZipMember : public QIODevice {
public:
    explicit ZipMember(unzFile zip) : zip_(zip) { QIODevice::open(ReadOnly); }
    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 size) override {
        const auto wanted = static_cast<unsigned>(std::min<qint64>(size, mebibyte));
        return std::max(-1, unzReadCurrentFile(zip_, data, wanted));
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    unzFile zip_;
};

InputError damagedArchive(const std::filesystem::path& file) {
    return {file, tr("The file is damaged or cut short.")};
}

}  // namespace

ZipArchive::ZipArchive(std::filesystem::path file)
    : file_(std::move(file)), zip_(unzOpen64(file_.string().c_str()), unzClose) {
    if (!zip_) {
        throw damagedArchive(file_);
    }
}

std::vector<std::string> ZipArchive::members() const {
    constexpr std::size_t mostMembers = 100'000;
    std::vector<std::string> names;
    for (int status = unzGoToFirstFile(zip_.get()); status == UNZ_OK && names.size() < mostMembers;
         status = unzGoToNextFile(zip_.get())) {
        std::array<char, 1024> name{};
        unzGetCurrentFileInfo64(zip_.get(), nullptr, name.data(), name.size() - 1, nullptr, 0,
                                nullptr, 0);
        names.emplace_back(name.data());
    }
    return names;
}

std::unique_ptr<QIODevice> ZipArchive::open(const std::string& member) const {
    constexpr int anyLetterCase = 2;
    if (unzGoToFirstFile(zip_.get()) != UNZ_OK ||
        unzLocateFile(zip_.get(), member.c_str(), anyLetterCase) != UNZ_OK) {
        return nullptr;
    }
    unz_file_info64 info{};
    if (unzGetCurrentFileInfo64(zip_.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK ||
        unzOpenCurrentFile(zip_.get()) != UNZ_OK) {
        throw damagedArchive(file_);
    }
    if (info.uncompressed_size > largestHeldText) {
        throw InputError(
            file_,
            tr("A part of the file unpacks to more than %1 MiB.").arg(largestHeldText / mebibyte));
    }
    return std::make_unique<ZipMember>(zip_.get());
}

void ZipArchive::close() const {
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK) {
        throw damagedArchive(file_);
    }
}

}  // namespace tactus::io
