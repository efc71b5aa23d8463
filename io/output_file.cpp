#include "io/output_file.h"

#include <QFile>
#include <QSaveFile>
#include <cerrno>

#include "analysis/core/error.h"
#include "io/output_checks.h"

namespace tactus::io {
namespace {

/// When the disk fills, Qt may return a short count and set no error, or clear the error at the
/// next call. This writes on until all is taken, and keeps the system's first reason.
template <class File>
class WholeFile : public File {
public:
    explicit WholeFile(const std::filesystem::path& target)
        : File(QString::fromStdU16String(target.u16string())), target_(target) {}

    void fill(const std::function<void(QIODevice&)>& content) {
        if (!File::open(QIODevice::WriteOnly)) {
            throw refusal();
        }
        content(*this);
        // QSaveFile::commit() of Qt 6.4 can overlook a failed last flush (QTBUG-75077).
        errno = 0;
        if (!File::flush()) {
            noteFailure();
        }
        if (!reason_.empty()) {
            throw refusal();
        }
    }

    [[nodiscard]] InputError refusal() const {
        const std::string reason = reason_.empty() ? File::errorString().toStdString() : reason_;
        return {target_, tr("Cannot write the file: %1").arg(reason)};
    }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            errno = 0;
            const qint64 taken = File::writeData(data + done, size - done);
            if (taken <= 0) {
                noteFailure();
                return -1;
            }
            done += taken;
        }
        return size;
    }

private:
    void noteFailure() {
        if (reason_.empty()) {
            reason_ = errno != 0 ? std::generic_category().message(errno)
                                 : File::errorString().toStdString();
        }
    }

    std::filesystem::path target_;
    std::string reason_;
};

}  // namespace

void refuseToReplace(const std::filesystem::path& target,
                     const std::vector<std::filesystem::path>& inputs) {
    for (const auto& input : inputs) {
        std::error_code eitherIsAbsent;
        if (std::filesystem::equivalent(target, input, eitherIsAbsent)) {
            throw InputError(target, tr("This is one of the inputs. Choose another name."));
        }
    }
}

void writeFile(const std::filesystem::path& target,
               const std::vector<std::filesystem::path>& inputs,
               const std::function<void(QIODevice&)>& write) {
    refuseToReplace(target, inputs);
    if (isStream(target)) {
        WholeFile<QFile>(target).fill(write);
        return;
    }
    WholeFile<QSaveFile> file(target);
    file.fill(write);
    if (!file.commit()) {
        throw file.refusal();
    }
}

void writeFile(const std::filesystem::path& target,
               const std::vector<std::filesystem::path>& inputs, std::string_view bytes) {
    writeFile(target, inputs, [&](QIODevice& file) {
        file.write(bytes.data(), static_cast<qint64>(bytes.size()));
    });
}

}  // namespace tactus::io
