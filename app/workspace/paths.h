#pragma once

#include <QStandardPaths>
#include <QString>
#include <filesystem>

namespace tactus::app {

inline QString qtPath(const std::filesystem::path& path) {
    return QString::fromStdString(path.string());
}

inline std::filesystem::path stdPath(const QString& path) {
    return path.toStdString();
}

/// A folder of Tactus's own in the user's data, made if need be: presets, examples, recovery.
inline std::filesystem::path userFolder(const char* name) {
    auto folder = stdPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / name;
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(folder, reportedByTheWrite);
    return folder;
}

}  // namespace tactus::app
