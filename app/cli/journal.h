#pragma once

#include <fstream>
#include <map>
#include <mutex>
#include <optional>

#include "app/run/runner.h"

namespace tactus::app {

/// What a batch keeps of one file.
struct FileResult {
    std::string document;  ///< one line of JSON
    layout::Table table;
    std::vector<io::FileRecord> inputs;
};

/// The finished files of a batch, a line each, so that --skip-done can resume it. A line counts
/// only for the same file content, settings and version. Safe across threads.
class Journal {
public:
    /// Unless `resume`, the first add() starts it afresh.
    Journal(std::filesystem::path file, bool resume);

    [[nodiscard]] std::optional<FileResult> find(const Request& request,
                                                 const Progress& progress) const;
    void add(const Result& result, const FileResult& kept);

private:
    std::filesystem::path file_;
    bool resumes_;
    std::map<std::string, FileResult> earlier_;
    std::mutex mutex_;
    std::ofstream stream_;
};

}  // namespace tactus::app
