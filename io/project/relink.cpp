#include "io/project/relink.h"

#include <algorithm>

namespace tactus::io {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> nearbyFiles(const fs::path& folder, const Progress& progress) {
    constexpr std::size_t mostEntries = 20'000;
    std::vector<fs::path> files;
    std::error_code unreadable;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                           unreadable);
    for (; entry != fs::end(entry) && files.size() < mostEntries; entry.increment(unreadable)) {
        progress.check();
        files.push_back(entry->path());
    }
    return files;
}

bool relink(FileRecord& lost, const std::vector<fs::path>& files, const Progress& progress) {
    // Renamed files can be told only by reading them, so few are tried.
    constexpr int mostOtherNames = 32;
    int otherNames = 0;
    for (const bool byName : {true, false}) {
        for (const fs::path& file : files) {
            const bool isCandidate = byName ? file.filename() == lost.path.filename()
                                            : file.extension() == lost.path.extension() &&
                                                  ++otherNames <= mostOtherNames;
            if (isCandidate && recordOf(file, progress).sha256 == lost.sha256) {
                lost.path = file;
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::size_t relinkMissing(Project& project, const fs::path& folder, const Progress& progress) {
    std::vector<FileRecord*> lost;
    const auto note = [&](FileRecord& record) {
        std::error_code countsAsMissing;
        if (!record.sha256.empty() && !fs::exists(record.path, countsAsMissing)) {
            lost.push_back(&record);
        }
    };
    for (ProjectItem& item : project.items) {
        std::ranges::for_each(item.files, note);
        for (auto& entry : item.settingFiles) {
            note(entry.second);
        }
    }
    const auto files = lost.empty() ? std::vector<fs::path>() : nearbyFiles(folder, progress);
    return static_cast<std::size_t>(std::ranges::count_if(
        lost, [&](FileRecord* record) { return relink(*record, files, progress); }));
}

}  // namespace tactus::io
