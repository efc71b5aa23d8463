#pragma once

#include <QProcess>
#include <QTemporaryDir>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>

#include "analysis/core/error.h"

namespace tactus::io {

/// A temporary folder in which the `ffmpeg` command makes small files.
class MediaFiles {
public:
    [[nodiscard]] std::filesystem::path path(const QString& name) const {
        return folder_.filePath(name).toStdString();
    }

    /// One run may make several files: starting the command takes longer than they do.
    void ffmpeg(const QString& arguments) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start("ffmpeg", QProcess::splitCommand("-v error -nostdin -y " + arguments));
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            throw std::runtime_error("ffmpeg: " + process.readAllStandardError().toStdString());
        }
    }

private:
    QTemporaryDir folder_;
};

/// The message of the InputError that `attempt` throws; empty if it throws none.
inline QString refusalOf(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

}  // namespace tactus::io
