#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/layout/settings.h"
#include "io/file_record.h"

namespace tactus::io {

/// Where the user was in one item.
struct ViewState {
    std::string selection;
    std::optional<double> cursor;
    std::optional<double> secondCursor;
    std::optional<Range> time;
    std::vector<int> pages;  ///< the open tab of each panel

    bool operator==(const ViewState&) const = default;
};

/// One analysis of one set of files.
struct ProjectItem {
    std::string analysis;
    std::vector<FileRecord> files;
    Settings settings;  ///< with the import choices and the corrections, but no paths
    std::map<std::string, FileRecord> settingFiles;  ///< the settings that name a file
    ViewState view;

    bool operator==(const ProjectItem&) const = default;
};

struct Project {
    std::vector<ProjectItem> items;
    int current = 0;
    std::map<std::string, std::vector<int>> panelSizes;
    std::filesystem::path recoveryOf;  ///< in a recovery file: the project that was being edited

    bool operator==(const Project&) const = default;
};

inline constexpr const char* projectExtension = ".tactus";

/// Paths are absolute in memory, and relative to the project in its file.
/// Throws InputError, also for a project from a newer version.
Project readProject(const std::filesystem::path& file);
void writeProject(const std::filesystem::path& file, const Project& project);

}  // namespace tactus::io
