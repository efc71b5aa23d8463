#include "io/input_file.h"

#include <QFile>
#include <algorithm>

#include "analysis/core/error.h"

namespace tactus::io {
namespace {

InputError unreadable(const std::filesystem::path& file, const QFile& input) {
    return {file, tr("Cannot read the file: %1").arg(input.errorString().toStdString())};
}

/// Opening a pipe or a device could wait for ever, so its kind is looked at first.
void openOrdinaryFile(const std::filesystem::path& file, QFile& input) {
    std::error_code absent;
    const auto status = std::filesystem::status(file, absent);
    if (status.type() == std::filesystem::file_type::not_found) {
        throw InputError(file, tr("There is no such file."));
    }
    if (std::filesystem::is_directory(status)) {
        throw InputError(file, tr("This is a folder, not a file."));
    }
    if (std::filesystem::is_other(status)) {
        throw InputError(file, tr("This is a pipe or a device. Use - to read standard input."));
    }
    // To Qt, a relative name that starts with a colon is a resource.
    input.setFileName(std::filesystem::absolute(file));
    if (!input.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw unreadable(file, input);
    }
}

}  // namespace

std::size_t checkedFileSize(const std::filesystem::path& file, std::size_t limit) {
    QFile input;
    openOrdinaryFile(file, input);
    const auto size = static_cast<std::size_t>(input.size());
    if (size == 0) {
        throw InputError(file, tr("The file is empty."));
    }
    if (size > limit) {
        throw InputError(file, tr("The file has %1 MiB, and the limit for its kind is %2 MiB.")
                                   .arg((size + mebibyte - 1) / mebibyte)
                                   .arg(limit / mebibyte));
    }
    return size;
}

std::string readFile(const std::filesystem::path& file, std::size_t limit) {
    return readFilePart(file, 0, checkedFileSize(file, limit));
}

std::string readFilePart(const std::filesystem::path& file, std::size_t offset, std::size_t count) {
    QFile input;
    openOrdinaryFile(file, input);
    const auto size = static_cast<std::size_t>(input.size());
    std::string bytes(offset < size ? std::min(count, size - offset) : 0, '\0');
    const qint64 got = input.seek(static_cast<qint64>(offset))
                           ? input.read(bytes.data(), static_cast<qint64>(bytes.size()))
                           : -1;
    if (got < 0) {
        throw unreadable(file, input);
    }
    bytes.resize(static_cast<std::size_t>(got));
    return bytes;
}

}  // namespace tactus::io
