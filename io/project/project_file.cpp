#include "io/project/project_file.h"

#include <charconv>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "io/json_file.h"
#include "io/output_file.h"
#include "io/project/settings_json.h"

namespace tactus::io {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr std::string_view schemaStem = "tactus.project/";
constexpr int formatVersion = 1;

/// With links resolved, so that ".." in a relative path means the same to every reader.
fs::path folderOf(const fs::path& project) {
    return fs::weakly_canonical(fs::absolute(project)).parent_path();
}

Json recordJson(const FileRecord& record, const fs::path& folder) {
    const fs::path relative =
        folderOf(record.path.parent_path() / "file").lexically_proximate(folder);
    return {{"path", (relative / record.path.filename()).lexically_normal().generic_string()},
            {"sha256", record.sha256}};
}

FileRecord recordFrom(const Json& json, const fs::path& folder) {
    return {.path = (folder / json.at("path").get<std::string>()).lexically_normal(),
            .sha256 = json.at("sha256")};
}

Json viewJson(const ViewState& view) {
    Json json{{"selection", view.selection}, {"pages", view.pages}};
    if (view.cursor) {
        json["cursor"] = *view.cursor;
    }
    if (view.secondCursor) {
        json["second_cursor"] = *view.secondCursor;
    }
    if (view.time) {
        json["time"] = {view.time->from, view.time->to};
    }
    return json;
}

ViewState viewFrom(const Json& json) {
    ViewState view{.selection = json.value("selection", ""),
                   .pages = json.value("pages", std::vector<int>())};
    if (json.contains("cursor")) {
        view.cursor = json["cursor"].get<double>();
    }
    if (json.contains("second_cursor")) {
        view.secondCursor = json["second_cursor"].get<double>();
    }
    if (json.contains("time")) {
        view.time = Range{.from = json["time"].at(0), .to = json["time"].at(1)};
    }
    return view;
}

Json itemJson(const ProjectItem& item, const fs::path& folder) {
    Json json{{"analysis", item.analysis},
              {"files", Json::array()},
              {"settings", jsonOf(item.settings)},
              {"setting_files", Json::object()},
              {"view", viewJson(item.view)}};
    for (const FileRecord& record : item.files) {
        json["files"].push_back(recordJson(record, folder));
    }
    for (const auto& [name, record] : item.settingFiles) {
        json["setting_files"][name] = recordJson(record, folder);
    }
    return json;
}

ProjectItem itemFrom(const Json& json, const fs::path& folder) {
    ProjectItem item{.analysis = json.at("analysis"),
                     .settings = settingsFrom(json.at("settings")),
                     .view = viewFrom(json.at("view"))};
    for (const Json& record : json.at("files")) {
        item.files.push_back(recordFrom(record, folder));
    }
    for (const auto& [name, record] : json.at("setting_files").items()) {
        item.settingFiles[name] = recordFrom(record, folder);
    }
    return item;
}

void checkVersion(const fs::path& file, const std::string& schema) {
    int version = 0;
    if (schema.starts_with(schemaStem)) {
        std::from_chars(schema.data() + schemaStem.size(), schema.data() + schema.size(), version);
    }
    if (version < 1) {
        throw InputError(file, tr("This is not a Tactus project."));
    }
    if (version > formatVersion) {
        throw InputError(file, tr("A newer version of Tactus saved this project (format %1; this "
                                  "version reads up to %2). Update Tactus to open it.")
                                   .arg(version)
                                   .arg(formatVersion));
    }
}

}  // namespace

Project readProject(const fs::path& file) {
    const Json json = readJson(file);
    try {
        checkVersion(file, json.value("schema", ""));
        Project project{.current = json.value("current", 0),
                        .panelSizes = json.value("panel_sizes", decltype(Project::panelSizes)()),
                        .recoveryOf = json.value("recovery_of", "")};
        for (const Json& item : json.at("items")) {
            project.items.push_back(itemFrom(item, folderOf(file)));
        }
        return project;
    } catch (const Json::exception& failure) {
        throw InputError(file, tr("The project is damaged: %1").arg(std::string(failure.what())));
    }
}

void writeProject(const fs::path& file, const Project& project) {
    Json json{{"schema", std::string(schemaStem) + std::to_string(formatVersion)},
              {"items", Json::array()},
              {"current", project.current},
              {"panel_sizes", project.panelSizes}};
    if (!project.recoveryOf.empty()) {
        json["recovery_of"] = project.recoveryOf.string();
    }
    std::vector<fs::path> inputs;
    for (const ProjectItem& item : project.items) {
        json["items"].push_back(itemJson(item, folderOf(file)));
        for (const FileRecord& record : item.files) {
            inputs.push_back(record.path);
        }
        for (const auto& entry : item.settingFiles) {
            inputs.push_back(entry.second.path);
        }
    }
    writeFile(file, inputs, jsonText(json, 2) + '\n');
}

}  // namespace tactus::io
