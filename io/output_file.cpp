#include "io/output_file.h"

#include <QSaveFile>

#include "analysis/core/error.h"

namespace tactus::io {
namespace {

/// When the disk fills during one large write, Qt returns a short count, sets no error and
/// commits the stump. Writing on until all is taken brings the error out.
class WholeSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 taken = QSaveFile::writeData(data + done, size - done);
            if (taken <= 0) {
                return -1;
            }
            done += taken;
        }
        return size;
    }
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
    WholeSaveFile file(QString::fromStdU16String(target.u16string()));
    const auto refusal = [&] {
        return InputError(target,
                          tr("Cannot write the file: %1").arg(file.errorString().toStdString()));
    };
    if (!file.open(QIODevice::WriteOnly)) {
        throw refusal();
    }
    write(file);
    // QSaveFile::commit() of Qt 6.4 can overlook a failed last flush (QTBUG-75077).
    if (!file.flush() || !file.commit()) {
        throw refusal();
    }
}

void writeFile(const std::filesystem::path& target,
               const std::vector<std::filesystem::path>& inputs, std::string_view bytes) {
    writeFile(target, inputs, [&](QIODevice& file) {
        file.write(bytes.data(), static_cast<qint64>(bytes.size()));
    });
}

}  // namespace tactus::io
