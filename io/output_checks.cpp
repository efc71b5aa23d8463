#include "io/output_checks.h"

#include <QSaveFile>
#include <QTemporaryFile>

#include "analysis/core/error.h"

namespace tactus::io {
namespace {

/// Also follows a link to a file that is yet to be written, which weakly_canonical() does not.
std::filesystem::path destinationOf(const std::filesystem::path& name) {
    constexpr int mostLinks = 40;
    std::error_code failure;
    std::filesystem::path file = std::filesystem::absolute(name, failure);
    for (int links = 0; links < mostLinks && std::filesystem::is_symlink(file, failure); ++links) {
        file = file.parent_path() / std::filesystem::read_symlink(file, failure);
    }
    const std::filesystem::path canonical = std::filesystem::weakly_canonical(file, failure);
    // The last separator makes "out" and "out/" equal.
    return (failure ? file : canonical) / "";
}

}  // namespace

bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other) {
    std::error_code eitherIsAbsent;
    return std::filesystem::equivalent(one, other, eitherIsAbsent) ||
           destinationOf(one) == destinationOf(other);
}

bool isStream(const std::filesystem::path& target) {
    std::error_code absent;
    const auto status = std::filesystem::status(target, absent);
    return std::filesystem::is_character_file(status) || std::filesystem::is_fifo(status);
}

void checkWritableFile(const std::filesystem::path& target) {
    // Without a commit, this leaves the target as it is.
    QSaveFile trial(QString::fromStdU16String(target.u16string()));
    if (!isStream(target) && !trial.open(QIODevice::WriteOnly)) {
        throw InputError(target,
                         tr("Cannot write the file: %1").arg(trial.errorString().toStdString()));
    }
}

void checkWritableFolder(const std::filesystem::path& folder) {
    std::error_code absent;
    std::filesystem::path nearest = std::filesystem::absolute(folder, absent);
    while (nearest.has_relative_path() && !std::filesystem::exists(nearest, absent)) {
        nearest = nearest.parent_path();
    }
    QTemporaryFile trial(QString::fromStdU16String((nearest / ".tactus-XXXXXX").u16string()));
    if (!trial.open()) {
        throw InputError(
            folder, tr("Cannot write in this folder: %1").arg(trial.errorString().toStdString()));
    }
}

}  // namespace tactus::io
